package dev.facedown.table.internal.table;

import dev.facedown.table.Store;
import dev.facedown.table.StoreException;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.internal.history.RedactedUpdate;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.journal.Journal;
import dev.facedown.table.internal.journal.JournalLine;
import dev.facedown.table.internal.journal.ReplayedMove;
import dev.facedown.table.internal.journal.WriteAttempts;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** Gives a table's store each new line, and keeps track of the writes that fail. Used under the table's lock. */
final class StoreWriter<C, E, V> {
    private final Journal<C, E, V> journal;
    private final Store<E, V> store;
    private final WriteAttempts attempts = new WriteAttempts();

    /** Weak, since an autoplay needs no closing. */
    private final Set<WriteWatcher> watchers = Collections.newSetFromMap(new WeakHashMap<>(2));

    private static final class Entry<E, V> implements Store.Entry<E, V> {
        /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
        @SuppressWarnings("unused")
        private final Class<?> notForReflection = Store.Entry.class;

        private final String line;
        private final Update<E, V> update;

        Entry(String line, Update<E, V> update) {
            this.line = line;
            this.update = update;
        }

        @Override
        public long version() {
            return update.version();
        }

        @Override
        public String line() {
            return line;
        }

        @Override
        public Update<E, V> update() {
            return update;
        }

        @Override
        public String toString() {
            return "Entry[version " + version() + "]";
        }
    }

    StoreWriter(Journal<C, E, V> journal, Store<E, V> store) {
        this.journal = journal;
        this.store = store;
    }

    void watch(WriteWatcher watcher) {
        watchers.add(watcher);
    }

    /** Takes the builder's attempts, since a failed opening leaves no table to remember it. */
    void storeOpening(WriteAttempts openings) {
        append(
                journal.firstLine(openings),
                journal.history().move(0),
                journal.history().now(),
                false);
        openings.clear();
    }

    /** Stores a move, and adds it to the journal if that succeeds. */
    void storeAndCommit(Move<C, E> move, VersionedState<C, E, V> after) {
        JournalLine line = journal.nextLine(move, attempts);
        boolean failedBefore = attempts.count() > 1;
        append(line, move, after, failedBefore);
        if (failedBefore) {
            watchers.forEach(WriteWatcher::storeWasDown);
            watchers.forEach(WriteWatcher::versionTaken);
        }
        journal.addStored(new ReplayedMove<>(move, after, line), attempts);
        attempts.clear();
    }

    private void append(JournalLine line, Move<C, E> move, VersionedState<C, E, V> after, boolean failedBefore) {
        Update<E, V> update = RedactedUpdate.of(journal.history().game(), move, after, Viewer.spectator());
        try {
            store.append(new Entry<>(line.text(), update));
        } catch (Exception failure) {
            Interrupts.restoreAfter(failure);
            watchers.forEach(WriteWatcher::writeFailed);
            throw new StoreException(after.version(), failure, failedBefore);
        }
    }

    /** The host has read the store, and found no later line. */
    void foundNothing() {
        if (attempts.count() > 0) {
            watchers.forEach(WriteWatcher::storeWasDown);
        }
    }

    /** The host has read the store, and found this line for the next version. */
    void found(JournalLine line) {
        if (attempts.count() > 0) {
            // One failure proves nothing, since two servers that race for a time-out write the same line.
            if (attempts.count() > 1 && attempts.include(line)) {
                watchers.forEach(WriteWatcher::storeWasDown);
            }
            watchers.forEach(WriteWatcher::versionTaken);
            attempts.clear();
        }
    }
}
