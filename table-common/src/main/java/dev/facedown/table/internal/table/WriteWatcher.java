package dev.facedown.table.internal.table;

/**
 * Hears of a table's failed writes, under the table's lock. A store that is down and a race that was lost look the same
 * at first, and only what happens next tells them apart.
 */
public interface WriteWatcher {
    void writeFailed();

    /** The failures so far were the store's, since no other server had taken their version. */
    void storeWasDown();

    /** The table is about to have that version. Any failure since {@link #storeWasDown} was a lost race. */
    void versionTaken();
}
