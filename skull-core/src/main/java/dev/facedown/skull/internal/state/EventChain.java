package dev.facedown.skull.internal.state;

import dev.facedown.skull.SkullEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of one move, as a linked list from the latest back, which makes a move faster than an ArrayList does. */
record EventChain(SkullEvent latest, @Nullable EventChain earlier) {

    /** Most moves have three or fewer, and then their list is made without a copy. */
    List<SkullEvent> toList() {
        if (earlier == null) {
            return List.of(latest);
        }
        EventChain first = earlier.earlier;
        if (first == null) {
            return List.of(earlier.latest, latest);
        }
        return first.earlier == null ? List.of(first.latest, earlier.latest, latest) : List.of(inOrder(0));
    }

    private SkullEvent[] inOrder(int later) {
        SkullEvent[] all = earlier == null ? new SkullEvent[later + 1] : earlier.inOrder(later + 1);
        all[all.length - later - 1] = latest;
        return all;
    }
}
