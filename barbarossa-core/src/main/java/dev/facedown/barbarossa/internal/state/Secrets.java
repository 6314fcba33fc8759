package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.Riddle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What one seat knows beyond the board.
 *
 * @param waitingGuess the text of the guess that waits for its verdict, if this seat made it or is to judge it
 */
public record Secrets(
        List<Riddle> riddles,
        AppendOnlyList<ClueData> letters,
        AppendOnlyList<AttemptData> guesses,
        AppendOnlyList<AttemptData> guessesReceived,
        Optional<String> waitingGuess) {
    static final Secrets NONE = new Secrets(
            List.of(), AppendOnlyList.empty(), AppendOnlyList.empty(), AppendOnlyList.empty(), Optional.empty());

    public Optional<Riddle> riddle(int sculpture) {
        for (Riddle riddle : riddles) {
            if (riddle.sculpture() == sculpture) {
                return Optional.of(riddle);
            }
        }
        return Optional.empty();
    }

    /** Whether the waiting guess matches this seat's riddle for the sculpture that it aims at. */
    public boolean waitingGuessMatches(int sculpture) {
        return waitingGuessPasses(sculpture, Riddle::matches);
    }

    public boolean mustAcceptWaitingGuess(int sculpture) {
        return waitingGuessPasses(sculpture, Riddle::mustAccept);
    }

    private boolean waitingGuessPasses(int sculpture, BiPredicate<Riddle, String> test) {
        return waitingGuess
                .flatMap(guess -> riddle(sculpture).filter(riddle -> test.test(riddle, guess)))
                .isPresent();
    }

    Secrets with(Riddle riddle) {
        return new Secrets(Lists.plus(riddles, riddle), letters, guesses, guessesReceived, waitingGuess);
    }

    Secrets with(ClueData clue) {
        return new Secrets(riddles, letters.plus(clue), guesses, guessesReceived, waitingGuess);
    }

    Secrets withWaitingGuess(Optional<String> guess) {
        return new Secrets(riddles, letters, guesses, guessesReceived, guess);
    }

    Secrets withGuessMade(AttemptData settled) {
        return new Secrets(riddles, letters, guesses.plus(settled), guessesReceived, Optional.empty());
    }

    Secrets withGuessReceived(AttemptData settled) {
        return new Secrets(riddles, letters, guesses, guessesReceived.plus(settled), Optional.empty());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Secrets that
                && riddles.equals(that.riddles)
                && letters.equals(that.letters)
                && guesses.equals(that.guesses)
                && guessesReceived.equals(that.guessesReceived)
                && waitingGuess.equals(that.waitingGuess);
    }

    /** Leaves out the lists that grow with the game. The board's hash counts their entries. */
    @Override
    public int hashCode() {
        return Objects.hash(riddles, waitingGuess);
    }

    @Override
    public String toString() {
        return "Secrets";
    }
}
