package dev.facedown.barbarossa.internal.state;

import static dev.facedown.barbarossa.internal.state.EventChecks.require;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.internal.state.Inquiry.Asked;
import dev.facedown.barbarossa.internal.state.Inquiry.Guessed;
import dev.facedown.barbarossa.internal.state.Inquiry.Ready;
import dev.facedown.barbarossa.internal.state.Interruption.Choosing;
import dev.facedown.barbarossa.internal.state.Interruption.Inquiring;
import dev.facedown.barbarossa.internal.state.Interruption.UsedUp;
import dev.facedown.barbarossa.internal.state.TurnState.AtDwarf;
import dev.facedown.barbarossa.internal.state.TurnState.BeforePlay;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.barbarossa.internal.state.TurnState.Interruptible;
import dev.facedown.barbarossa.internal.state.TurnState.Moving;
import dev.facedown.barbarossa.internal.state.TurnState.Over;
import dev.facedown.barbarossa.internal.state.TurnState.StepOne;
import dev.facedown.barbarossa.internal.state.TurnState.StepTwo;
import dev.facedown.barbarossa.internal.state.TurnState.Turn;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.Optional;

/** A view's {@link TurnState} laid flat for JSON. Putting it together again refuses parts that no board could hold. */
public record ViewParts(
        Optional<Progress> turn,
        Optional<Progress> curse,
        Optional<QuestionData> waitingQuestion,
        Optional<QuestionData> frozenQuestion,
        Optional<AttemptData> waitingGuess,
        Optional<Outcome> outcome) {

    /** A turn or a curse: whose it is, how far it has come, and the questions put in this step or for this stone. */
    public record Progress(Seat seat, Phase stage, int asked) {
        static Progress of(TurnState turnOrCurse) {
            Inquiry inquiry = turnOrCurse.inquiry();
            return new Progress(
                    requireNonNull(turnOrCurse.actor()),
                    Board.stage(turnOrCurse),
                    inquiry == null ? 0 : inquiry.asked());
        }
    }

    public static Optional<Progress> turnOf(View view) {
        return Optional.ofNullable(view.board().turn()).map(Progress::of);
    }

    public static Optional<Progress> curseOf(View view) {
        return view.board().turnState() instanceof Cursed cursed ? Optional.of(Progress.of(cursed)) : Optional.empty();
    }

    public TurnState turnState() {
        if (turn.isEmpty()) {
            return outcome.isPresent() ? new Over(outcome.get()) : new BeforePlay();
        } else if (curse.isEmpty()) {
            return waiting(begun(turn.get()), waitingQuestion, waitingGuess);
        } else if (waiting(begun(turn.get()), frozenQuestion, Optional.empty()) instanceof Interruptible frozen) {
            return waiting(new Cursed(frozen, interruption(curse.get())), waitingQuestion, waitingGuess);
        }
        throw new IllegalArgumentException("step 2 cannot be cursed");
    }

    private static Turn begun(Progress turn) {
        return switch (turn.stage()) {
            case MOVING -> new Moving(turn.seat());
            case LETTER -> new AtDwarf(turn.seat());
            case STEP_ONE -> new StepOne(turn.seat(), new Ready(turn.asked()));
            case STEP_TWO -> new StepTwo(turn.seat(), new Ready(turn.asked()));
            default -> throw new IllegalArgumentException("a turn has no such stage");
        };
    }

    private static Interruption interruption(Progress curse) {
        return switch (curse.stage()) {
            case CURSING -> new Choosing(curse.seat());
            case STEP_TWO -> new Inquiring(curse.seat(), new Ready(curse.asked()));
            case CURSE_AGAIN -> new UsedUp(curse.seat());
            default -> throw new IllegalArgumentException("a curse has no such stage");
        };
    }

    private static TurnState waiting(
            TurnState turnOrCurse, Optional<QuestionData> question, Optional<AttemptData> guess) {
        int asked = Progress.of(turnOrCurse).asked();
        require(asked >= 0, "a count of questions is negative");
        return question.<Inquiry>map(put -> new Asked(asked, put.sculpture(), put.text()))
                .or(() -> guess.map(made -> new Guessed(asked, made.sculpture())))
                .map(turnOrCurse::with)
                .orElse(turnOrCurse);
    }

    public View assemble(Board board, Optional<Seat> viewer, Secrets secrets) {
        BoardChecks.requirePiecesInRange(board);
        viewer.ifPresent(board::requireSeat);
        View view = new View(board, viewer.isPresent() ? viewer.get() : Viewer.spectator(), secrets);
        ViewParts again = new ViewParts(
                turnOf(view),
                curseOf(view),
                view.waitingQuestion(),
                view.frozenQuestion(),
                view.waitingGuess(),
                board.outcome());
        require(equals(again), "the turn, the curse, what waits and the outcome do not fit together");
        require(BoardChecks.isPlayable(board), "no game could go on from this view");
        return view;
    }
}
