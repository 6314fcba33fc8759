package dev.facedown.table;

/**
 * A person who looks at a game, either as a player or as a spectator. A player is a {@link Seat}, and sees that seat's
 * own secrets. The {@link #spectator} sees no secrets.
 */
public sealed interface Viewer permits Seat, Spectator {

    /** Returns the viewer who sees only what is public. All spectators share this one viewer. */
    static Viewer spectator() {
        return Spectator.INSTANCE;
    }
}
