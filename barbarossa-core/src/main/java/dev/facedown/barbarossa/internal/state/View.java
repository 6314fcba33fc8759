package dev.facedown.barbarossa.internal.state;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.internal.state.Inquiry.Asked;
import dev.facedown.barbarossa.internal.state.Inquiry.Guessed;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one viewer knows: the public board, and their own secrets. It has no reference to anyone else's. */
public final class View {
    private final Board board;
    private final Viewer viewer;
    private final Secrets secrets;

    View(Board board, Viewer viewer, Secrets secrets) {
        this.board = board;
        this.viewer = viewer;
        this.secrets = secrets;
    }

    public Board board() {
        return board;
    }

    public Viewer viewer() {
        return viewer;
    }

    public Secrets secrets() {
        return secrets;
    }

    public int sculpturesLeft() {
        return board.phase() == Phase.SCULPTING && viewer instanceof Seat seat && board.awaits(seat)
                ? board.sculpturesEach() - secrets.riddles().size()
                : 0;
    }

    public List<Integer> targets() {
        return viewer instanceof Seat seat && board.seat(seat).isIn() ? board.targets(seat) : List.of();
    }

    public Optional<QuestionData> waitingQuestion() {
        return questionIn(board.turnState());
    }

    public Optional<QuestionData> frozenQuestion() {
        return board.turnState() instanceof Cursed cursed ? questionIn(cursed.frozen()) : Optional.empty();
    }

    private static Optional<QuestionData> questionIn(TurnState turnOrCurse) {
        if (!(turnOrCurse.inquiry() instanceof Asked asked)) {
            return Optional.empty();
        }
        Seat asker = requireNonNull(turnOrCurse.actor());
        return Optional.of(
                new QuestionData(asker, asked.sculpture(), asked.text(), Question.Status.WAITING, Optional.empty()));
    }

    public Optional<AttemptData> waitingGuess() {
        if (!(board.turnState().inquiry() instanceof Guessed guess)) {
            return Optional.empty();
        }
        return Optional.of(
                new AttemptData(board.actor(), guess.sculpture(), secrets.waitingGuess(), Attempt.Status.WAITING));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof View that
                && viewer.equals(that.viewer)
                && board.equals(that.board)
                && secrets.equals(that.secrets);
    }

    /** Leaves out the secrets, since trying topics against a hash would find the right one. */
    @Override
    public int hashCode() {
        return 31 * board.hashCode() + (viewer instanceof Seat seat ? seat.index() : -1);
    }
}
