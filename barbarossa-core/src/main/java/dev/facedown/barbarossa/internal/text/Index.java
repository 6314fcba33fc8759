package dev.facedown.barbarossa.internal.text;

import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a text by its key. Neither has a tab or a line break. Thread-safe, and free until its first use. */
public interface Index {
    @Nullable
    String get(String key);

    /** Where a topic list's indexes come from: the standard list's are in the jar, and any other's are built. */
    interface Source {
        Index open(String name, Supplier<Map<String, String>> builder);
    }

    static Index built(Supplier<Map<String, String>> builder) {
        Lazy<Map<String, String>> entries = new Lazy<>(builder);
        return key -> entries.get().get(key);
    }
}
