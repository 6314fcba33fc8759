package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Fold.require;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Inquiry.Asked;
import dev.facedown.barbarossa.Inquiry.Guessed;
import dev.facedown.barbarossa.Inquiry.Ready;
import dev.facedown.barbarossa.Interruption.Choosing;
import dev.facedown.barbarossa.Interruption.Inquiring;
import dev.facedown.barbarossa.Interruption.UsedUp;
import dev.facedown.barbarossa.Situation.AtDwarf;
import dev.facedown.barbarossa.Situation.Cursed;
import dev.facedown.barbarossa.Situation.Interruptible;
import dev.facedown.barbarossa.Situation.Moving;
import dev.facedown.barbarossa.Situation.Over;
import dev.facedown.barbarossa.Situation.StepOne;
import dev.facedown.barbarossa.Situation.StepTwo;
import dev.facedown.barbarossa.Situation.Turn;
import dev.facedown.barbarossa.Situation.Unbegun;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.Optional;

/** A view's {@link Situation} laid flat for JSON. Putting it together again refuses parts that no board could hold. */
record ViewParts(
        Optional<Progress> turn,
        Optional<Progress> curse,
        Optional<Question> waitingQuestion,
        Optional<Question> frozenQuestion,
        Optional<Attempt> waitingGuess,
        Optional<Outcome> outcome) {

    /** A turn or a curse: whose it is, how far it has come, and the questions put in this step or for this stone. */
    record Progress(Seat seat, Phase stage, int asked) {
        static Progress of(Situation going) {
            Inquiry inquiry = going.inquiry();
            return new Progress(
                    requireNonNull(going.actor()), Board.stage(going), inquiry == null ? 0 : inquiry.asked());
        }
    }

    static Optional<Progress> turnOf(BarbarossaView view) {
        return Optional.ofNullable(view.board().turn()).map(Progress::of);
    }

    static Optional<Progress> curseOf(BarbarossaView view) {
        return view.board().situation() instanceof Cursed cursed ? Optional.of(Progress.of(cursed)) : Optional.empty();
    }

    Situation situation() {
        if (turn.isEmpty()) {
            return outcome.isPresent() ? new Over(outcome.get()) : new Unbegun();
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

    private static Situation waiting(Situation going, Optional<Question> question, Optional<Attempt> guess) {
        int asked = Progress.of(going).asked();
        require(asked >= 0, "a count of questions is negative");
        return question.<Inquiry>map(put -> new Asked(asked, put.sculpture(), put.text()))
                .or(() -> guess.map(made -> new Guessed(asked, made.sculpture())))
                .map(going::with)
                .orElse(going);
    }

    BarbarossaView assemble(Board board, Optional<Seat> viewer, Secrets secrets) {
        requireSound(board);
        viewer.ifPresent(board::seat);
        BarbarossaView view =
                new BarbarossaView(board, viewer.isPresent() ? viewer.get() : Viewer.spectator(), secrets);
        ViewParts again = new ViewParts(
                turnOf(view),
                curseOf(view),
                view.waitingQuestion(),
                view.frozenQuestion(),
                view.waitingGuess(),
                view.outcome());
        require(equals(again), "the turn, the curse, what waits and the outcome do not fit together");
        require(board.isAtRest(), "no game could go on from this view");
        return view;
    }

    private static void requireSound(Board board) {
        Board.requirePlayers(board.players());
        for (int seat = 0; seat < board.players(); seat++) {
            Standing player = board.seats().get(seat);
            require(player.seat().index() == seat, "the seats are out of order");
            require(player.tile() >= 1 && player.tile() <= board.rules().ring().size(), "a pawn is off the ring");
            require(player.gems() >= 0 && player.stones() >= 0, "a count of gems or stones is negative");
        }
        require(board.sculptures().size() <= board.players() * board.sculpturesEach(), "there are too many sculptures");
        for (int number = 0; number < board.sculptures().size(); number++) {
            Sculpture sculpture = board.sculpture(number);
            require(sculpture.number() == number, "the sculptures are out of order");
            board.seat(sculpture.maker());
            sculpture.pegs().forEach(board::seat);
        }
        require(board.pegsUsed() >= 0 && board.pegsUsed() <= board.pegTable().size(), "the pegs are out of range");
        Optional.ofNullable(board.turn()).map(Turn::actor).ifPresent(board::seat);
    }
}
