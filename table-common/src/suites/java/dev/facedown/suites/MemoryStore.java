package dev.facedown.suites;

import dev.facedown.table.Save;
import dev.facedown.table.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A store with a unique key on the version, unless it only appends. It can be told to fail once, or to stay down. */
public final class MemoryStore<E, V> implements Store<E, V> {
    private final List<String> lines = new ArrayList<>();
    private Failure next = Failure.NONE;
    private boolean keyed = true;
    private boolean down;

    public enum Failure {
        NONE,
        BEFORE_WRITING,
        AFTER_WRITING
    }

    public MemoryStore() {}

    public MemoryStore(String save) {
        lines.addAll(save.lines().toList());
    }

    public static <E, V> MemoryStore<E, V> appendOnly() {
        MemoryStore<E, V> store = new MemoryStore<>();
        store.keyed = false;
        return store;
    }

    public synchronized void setDown(boolean down) {
        this.down = down;
    }

    /** Inserts an erasure's line and rewrites the others, unless its version is taken. */
    public synchronized boolean switchTo(Save erased) {
        List<String> replacement = erased.text().lines().toList();
        if (replacement.size() != lines.size() + 1) {
            return false;
        }
        lines.clear();
        return lines.addAll(replacement);
    }

    public synchronized void failNext(Failure failure) {
        next = failure;
    }

    @Override
    public synchronized void append(Entry<E, V> entry) throws IOException {
        Failure failure = next;
        next = Failure.NONE;
        if (down || failure == Failure.BEFORE_WRITING || (keyed && entry.version() != lines.size())) {
            throw new IOException("not written");
        }
        lines.add(entry.line());
        if (failure == Failure.AFTER_WRITING) {
            throw new IOException("written, but the answer was lost");
        }
    }

    public synchronized List<String> lines() {
        return List.copyOf(lines);
    }

    public synchronized List<String> linesAfter(long version) {
        return List.copyOf(lines.subList((int) version + 1, lines.size()));
    }

    public synchronized String save() {
        return String.join("\n", lines) + "\n";
    }
}
