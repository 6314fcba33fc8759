package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.table.Viewer;
import java.util.Optional;

/** Takes out of an event what a viewer may not know: another's riddle, and a letter or a guess between two others. */
public final class Redaction {
    private Redaction() {}

    public static BarbarossaEvent redact(BarbarossaEvent event, Viewer viewer) {
        if (event instanceof SculptureMade e && !viewer.equals(e.maker())) {
            return new SculptureMade(e.maker(), e.sculpture(), e.shape(), Optional.empty());
        } else if (event instanceof LetterGiven e && !viewer.equals(e.asker()) && !viewer.equals(e.maker())) {
            return new LetterGiven(e.asker(), e.maker(), e.sculpture(), e.position(), e.from(), Optional.empty());
        } else if (event instanceof GuessMade e && !viewer.equals(e.guesser()) && !viewer.equals(e.maker())) {
            return new GuessMade(e.guesser(), e.maker(), e.sculpture(), Optional.empty());
        }
        return event;
    }
}
