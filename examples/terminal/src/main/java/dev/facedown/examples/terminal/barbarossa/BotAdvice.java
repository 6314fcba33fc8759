package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.table.Viewer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says what bots can and cannot do, at a table that has any. */
final class BotAdvice {
    private final Seating seating;
    private final Set<Viewer> toldOfSculpting = new HashSet<>();
    private final Set<Viewer> toldOfAsking = new HashSet<>();

    BotAdvice(Seating seating) {
        this.seating = seating;
    }

    /** Returns the part that the viewer's decision needs, the first time only. */
    List<String> whenFirstNeeded(BarbarossaView view) {
        if (view.choice(Choice.Type.SCULPT).isPresent() && toldOfSculpting.add(view.viewer())) {
            return lines("barbarossa.bots.sculpting");
        } else if (view.choice(Choice.Type.ASK).isPresent() && toldOfAsking.add(view.viewer())) {
            return lines("barbarossa.bots.asking");
        }
        return List.of();
    }

    List<String> whole() {
        return lines("barbarossa.bots.sculpting", "barbarossa.bots.asking");
    }

    private List<String> lines(String... keys) {
        if (!seating.hasBots()) {
            return List.of();
        }
        return Stream.of(keys)
                .flatMap(key -> seating.language().say(key).lines())
                .toList();
    }
}
