package dev.facedown.skull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of one step, as a chain from the latest back: adding one takes no branch and no array. */
record Events(SkullEvent latest, @Nullable Events earlier) {

    /** Most steps have three or fewer, and then their list is made without a copy. */
    List<SkullEvent> toList() {
        if (earlier == null) {
            return List.of(latest);
        }
        Events first = earlier.earlier;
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
