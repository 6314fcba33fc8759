package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/** Where a player's skull is. They have only one, so this is all that they hide. A stack counts from the bottom. */
public enum SkullPlace {
    LOST(0),
    IN_HAND(0),
    FIRST(1),
    SECOND(2),
    THIRD(3),
    FOURTH(4);

    private static final List<SkullPlace> BY_HEIGHT = List.of(IN_HAND, FIRST, SECOND, THIRD, FOURTH);

    /** From 1 at the bottom of the stack, or 0 if the skull is not on the mat. */
    public final int height;

    SkullPlace(int height) {
        this.height = height;
    }

    public static SkullPlace atHeight(int height) {
        return BY_HEIGHT.get(height);
    }

    /** Returns the place of the viewer's own skull. */
    public static SkullPlace of(SkullView view) {
        return view.lost().contains(Disc.SKULL)
                ? LOST
                : atHeight(view.seat((Seat) view.viewer()).stack().indexOf(Optional.of(Disc.SKULL)) + 1);
    }

    public boolean isOnMat() {
        return height > 0;
    }
}
