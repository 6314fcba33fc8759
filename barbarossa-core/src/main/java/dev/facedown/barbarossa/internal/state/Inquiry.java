package dev.facedown.barbarossa.internal.state;

/** Where a run of questions stands, in a step of a turn or under a curse stone. */
public sealed interface Inquiry {
    Ready FRESH = new Ready(0);

    /** The questions put so far, disallowed and lapsed ones included. */
    int asked();

    /** The cases that can occur in step 1, which allows no guess. */
    sealed interface Questioning extends Inquiry {}

    /** A maker is awaited. */
    sealed interface Waiting extends Inquiry {
        int sculpture();
    }

    /** The asker is to go on. */
    record Ready(int asked) implements Questioning {}

    /** A question waits for its maker. */
    record Asked(int asked, int sculpture, String text) implements Questioning, Waiting {}

    /** A guess waits for its maker. Its text is among the two players' secrets. */
    record Guessed(int asked, int sculpture) implements Waiting {}
}
