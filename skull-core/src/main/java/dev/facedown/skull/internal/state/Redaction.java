package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.table.Viewer;
import java.util.Optional;

/** Takes out of an event what a viewer may not know: the face of a disc that another player placed or lost. */
public final class Redaction {

    private Redaction() {}

    public static SkullEvent redact(SkullEvent event, Viewer viewer) {
        if (event instanceof DiscPlaced placed && !placed.seat().equals(viewer)) {
            return new DiscPlaced(placed.seat(), placed.disc().filter(disc -> disc == Disc.LAST_CHANCE));
        } else if (event instanceof DiscLost lost && !lost.seat().equals(viewer)) {
            return new DiscLost(lost.seat(), Optional.empty(), lost.discsLeft());
        }
        return event;
    }
}
