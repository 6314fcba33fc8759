package dev.facedown.table;

/** Someone who looks at a game: a {@link Seat}, which knows its own secrets, or the spectator, who knows none. */
public sealed interface Viewer permits Seat, Spectator {

    /** Returns the viewer who sees only what is public. */
    static Viewer spectator() {
        return Spectator.INSTANCE;
    }
}
