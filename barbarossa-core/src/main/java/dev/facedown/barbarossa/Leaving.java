package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaEvent.PlayerResigned;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureLeft;
import dev.facedown.barbarossa.Situation.Unbegun;
import dev.facedown.table.Seat;

/** Resigning. It acts at once; only the passing of a frozen turn waits, for the curse to end. */
final class Leaving {
    private Leaving() {}

    static void resign(Draft draft, Seat seat) {
        draft.emit(new PlayerResigned(seat));
        for (Sculpture sculpture : draft.board().sculptures()) {
            if (sculpture.isOnStage() && sculpture.maker().equals(seat)) {
                draft.emit(new SculptureLeft(sculpture.number()));
            }
        }
        Lapses.ofAbsent(draft);
        if (Ending.endIfDue(draft)) {
            return;
        }
        if (draft.situation() instanceof Unbegun) {
            Sculpting.beginPlayIfReady(draft);
        } else {
            Turns.endIfStuck(draft);
        }
    }
}
