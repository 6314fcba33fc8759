package dev.facedown.skull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of one step. Most steps have one or two, which then need no array and no copy. */
final class Events {
    private @Nullable SkullEvent first;
    private @Nullable SkullEvent second;
    private @Nullable List<SkullEvent> all;

    void add(SkullEvent event) {
        if (first == null) {
            first = event;
        } else if (second == null) {
            second = event;
        } else {
            if (all == null) {
                all = new ArrayList<>(8);
                all.add(first);
                all.add(second);
            }
            all.add(event);
        }
    }

    List<SkullEvent> toList() {
        if (all != null) {
            return List.copyOf(all);
        } else if (first == null) {
            return List.of();
        }
        return second == null ? List.of(first) : List.of(first, second);
    }
}
