package dev.facedown.examples.embedding.highroll;

import dev.facedown.table.Message;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.BundleWording;

/** Says which sentence of {@code META-INF/facedown/messages/highRoll.properties} tells each event. */
final class HighRollWording extends BundleWording<HighRollEvent> {
    HighRollWording() {
        super("highRoll");
    }

    @Override
    protected Message tell(HighRollEvent event, Viewer viewer) {
        if (event instanceof HighRollEvent.Rolled rolled) {
            return rolled.face()
                    .filter(face -> rolled.seat().equals(viewer))
                    .map(face -> Message.of("highRoll.event.face", face))
                    .orElse(Message.of("highRoll.event.rolled", rolled.seat()));
        } else if (event instanceof HighRollEvent.Settled settled) {
            return Message.of("highRoll.event.settled", settled.seat());
        }
        return winners(((HighRollEvent.Ended) event).outcome(), viewer);
    }
}
