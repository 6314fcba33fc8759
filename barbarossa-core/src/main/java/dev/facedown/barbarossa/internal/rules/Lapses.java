package dev.facedown.barbarossa.internal.rules;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.internal.state.Inquiry.Asked;
import dev.facedown.barbarossa.internal.state.Inquiry.Waiting;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.barbarossa.internal.state.TurnState;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.table.Seat;
import java.util.function.Predicate;

/** Closes waiting questions and guesses that can get no reply, in a curse and in the turn alike. */
final class Lapses {
    private Lapses() {}

    /** Those whose sculpture has left the stage, or whose sender has resigned. */
    static void closeOrphaned(Transition move) {
        lapseEach(move, move.board()::waitsOnAbsentPlayerOrSculpture);
    }

    static void closeAll(Transition move) {
        lapseEach(move, turnOrCurse -> true);
    }

    private static void lapseEach(Transition move, Predicate<TurnState> due) {
        TurnState now = move.board().turnState();
        lapse(move, now, due);
        if (now instanceof Cursed cursed) {
            lapse(move, cursed.frozen(), due);
        }
    }

    private static void lapse(Transition move, TurnState turnOrCurse, Predicate<TurnState> due) {
        if (turnOrCurse.inquiry() instanceof Waiting waiting && due.test(turnOrCurse)) {
            Seat sender = requireNonNull(turnOrCurse.actor());
            move.emit(
                    waiting instanceof Asked
                            ? new QuestionLapsed(sender, waiting.sculpture())
                            : new GuessLapsed(sender, waiting.sculpture()));
        }
    }
}
