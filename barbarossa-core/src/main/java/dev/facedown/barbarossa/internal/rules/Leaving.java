package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaEvent.PlayerResigned;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureLeft;
import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.barbarossa.internal.state.TurnState.BeforePlay;
import dev.facedown.table.Seat;

/** Resigning. It takes effect at once, except that a turn frozen by a curse passes on only when the curse ends. */
final class Leaving {
    private Leaving() {}

    static void resign(Transition move, Seat seat) {
        move.emit(new PlayerResigned(seat));
        for (SculptureData sculpture : move.board().sculptures()) {
            if (sculpture.isOnStage() && sculpture.maker().equals(seat)) {
                move.emit(new SculptureLeft(sculpture.number()));
            }
        }
        Lapses.closeOrphaned(move);
        if (Ending.endIfDue(move)) {
            return;
        }
        if (move.board().turnState() instanceof BeforePlay) {
            Sculpting.beginPlayIfReady(move);
        } else {
            Turns.endIfStuck(move);
        }
    }
}
