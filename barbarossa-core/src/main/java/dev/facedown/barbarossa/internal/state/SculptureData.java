package dev.facedown.barbarossa.internal.state;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What everyone knows of one sculpture. The public {@code Sculpture} wraps it. */
public record SculptureData(
        int number,
        Seat maker,
        Optional<String> shape,
        boolean isOnStage,
        List<Seat> pegs,
        Notes notes,
        Optional<Solution> solution) {
    public static final int MAX_PEGS = 2;

    /** The questions, letters and guesses about it that no longer wait. */
    public record Notes(
            AppendOnlyList<QuestionData> questions,
            AppendOnlyList<ClueData> clues,
            AppendOnlyList<AttemptData> attempts) {
        static final Notes NONE = new Notes(AppendOnlyList.empty(), AppendOnlyList.empty(), AppendOnlyList.empty());

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Notes that
                    && questions.equals(that.questions)
                    && clues.equals(that.clues)
                    && attempts.equals(that.attempts);
        }

        /** Hashes the lengths and not the entries, so that it takes no longer late in a game. */
        @Override
        public int hashCode() {
            return Objects.hash(questions.size(), clues.size(), attempts.size());
        }
    }

    /** What the end of the game reveals. */
    public record Solution(String topic, String reading) {}

    public SculptureData {
        pegs = List.copyOf(pegs);
    }

    /** Returns whether a seat may ask about it and guess at it. */
    public boolean isTargetOf(Seat seat) {
        return isOnStage && !maker.equals(seat) && !pegs.contains(seat);
    }

    public Optional<String> topic() {
        return solution.map(Solution::topic);
    }

    public Optional<String> reading() {
        return solution.map(Solution::reading);
    }

    SculptureData noting(QuestionData question) {
        return with(new Notes(notes.questions().plus(question), notes.clues(), notes.attempts()));
    }

    SculptureData noting(ClueData clue) {
        return with(new Notes(notes.questions(), notes.clues().plus(clue), notes.attempts()));
    }

    SculptureData noting(AttemptData attempt) {
        return with(new Notes(notes.questions(), notes.clues(), notes.attempts().plus(attempt)));
    }

    private SculptureData with(Notes more) {
        return new SculptureData(number, maker, shape, isOnStage, pegs, more, solution);
    }

    SculptureData peggedBy(Seat guesser) {
        return new SculptureData(number, maker, shape, isOnStage, Lists.plus(pegs, guesser), notes, solution);
    }

    SculptureData offStage() {
        return new SculptureData(number, maker, shape, false, pegs, notes, solution);
    }

    SculptureData revealedAs(Solution revealed) {
        return new SculptureData(number, maker, shape, isOnStage, pegs, notes, Optional.of(revealed));
    }

    @Override
    public String toString() {
        return "Sculpture[" + number + " by " + maker + ", pegs=" + pegs + (isOnStage ? "]" : ", off the stage]");
    }
}
