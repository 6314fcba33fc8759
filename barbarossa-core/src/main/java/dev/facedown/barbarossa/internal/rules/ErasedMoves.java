package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.state.View;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.game.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays again, for an audit, the moves that an {@link Erasure} has put beyond the rules. It believes two things: that
 * an erased sculpture was a legal one, and that an erased guess matched if the engine said so. Every other move with a
 * placeholder comes out as it was recorded.
 */
public final class ErasedMoves {
    private static final Sculpt ERASED_SCULPTURE = new Sculpt(Placeholders.TEXT);
    private static final Sculpt LEGAL_SCULPTURE = new Sculpt("a");
    private static final Judge RIGHT = new Judge(true);

    private ErasedMoves() {}

    /** Returns the events of such a move, or nothing for any other. The view is that of the seat. */
    public static Optional<List<BarbarossaEvent>> replay(
            GameState<BarbarossaCommand, BarbarossaEvent, ?> state,
            Seat seat,
            View view,
            @Nullable BarbarossaCommand command,
            List<BarbarossaEvent> recorded,
            RandomSource random,
            RiddleFactory riddles) {
        if (ERASED_SCULPTURE.equals(command)
                && state.check(seat, LEGAL_SCULPTURE).isEmpty()) {
            List<BarbarossaEvent> events = eventsOf(state, seat, LEGAL_SCULPTURE, random);
            int number = view.board().sculptures().size();
            Riddle standIn = Placeholders.riddle(
                    number, lettersIn(recorded), view.board().rules().language(), riddles);
            events.set(0, new SculptureMade(seat, number, Optional.empty(), Optional.of(standIn)));
            return Optional.of(events);
        } else if (recorded.stream().noneMatch(event -> event instanceof GuessJudged e && e.correct())) {
            return Optional.empty();
        } else if (command == null
                && view.secrets().waitingGuess().equals(Optional.of(Placeholders.TEXT))
                && state.check(seat, RIGHT).isEmpty()) {
            return Optional.of(eventsOf(state, seat, RIGHT, random));
        } else if (command instanceof Guess guess
                && guess.text().equals(Placeholders.TEXT)
                && view.board().rules().judging() == Judging.AUTOMATIC
                && state.check(seat, guess).isEmpty()) {
            Seat maker = view.board().makerOf(guess.sculpture());
            GuessMade made = new GuessMade(seat, maker, guess.sculpture(), Optional.of(Placeholders.TEXT));
            List<BarbarossaEvent> events = eventsOf(state.apply(made), maker, RIGHT, random);
            events.add(0, made);
            return Optional.of(events);
        }
        return Optional.empty();
    }

    /** A stand-in has as many letters as were later asked for, which decides nothing. */
    private static int lettersIn(List<BarbarossaEvent> recorded) {
        return !recorded.isEmpty() && recorded.get(0) instanceof SculptureMade made
                ? made.riddle().map(riddle -> riddle.letters().size()).orElse(1)
                : 1;
    }

    private static List<BarbarossaEvent> eventsOf(
            GameState<BarbarossaCommand, BarbarossaEvent, ?> state,
            Seat seat,
            BarbarossaCommand command,
            RandomSource random) {
        return new ArrayList<>(state.play(seat, command, random).orThrow().events());
    }
}
