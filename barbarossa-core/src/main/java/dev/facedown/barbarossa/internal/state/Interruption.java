package dev.facedown.barbarossa.internal.state;

import dev.facedown.table.Seat;

/** Where a curse stands. */
public sealed interface Interruption {
    Seat curser();

    /** A stone has been spent, and can still buy a letter. */
    record Choosing(Seat curser) implements Interruption {}

    /** The stone is being used for questions or a guess, as in step 2 of a turn. */
    record Inquiring(Seat curser, Inquiry inquiry) implements Interruption {}

    /** The stone is used up, and the curser may spend another. */
    record UsedUp(Seat curser) implements Interruption {}
}
