package dev.facedown.testkit;

import dev.facedown.table.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A store with a unique key on the version, which can be told to fail once. */
public final class MemoryStore<E, V> implements Store<E, V> {
    private final List<String> lines = new ArrayList<>();
    private Failure next = Failure.NONE;

    public enum Failure {
        NONE,
        BEFORE_WRITING,
        AFTER_WRITING
    }

    public synchronized void failNext(Failure failure) {
        next = failure;
    }

    @Override
    public synchronized void append(Entry<E, V> entry) throws IOException {
        Failure failure = next;
        next = Failure.NONE;
        if (failure == Failure.BEFORE_WRITING || entry.version() != lines.size()) {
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
