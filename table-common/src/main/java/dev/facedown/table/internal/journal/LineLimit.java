package dev.facedown.table.internal.journal;

import dev.facedown.table.Save;
import dev.facedown.table.internal.json.Utf8;
import dev.facedown.table.json.Json;

/** How long a journal line may be. A line is held several times over while it is checked, so this bounds the heap. */
record LineLimit(int maxBytes) {
    static final LineLimit USUAL = new LineLimit(1 << 20);

    /** The usual limit is a 64th of a save's, and grows with it. */
    static LineLimit of(Save save) {
        return new LineLimit((int) Math.min(Math.max(save.maxBytes() / 64, USUAL.maxBytes), 1 << 30));
    }

    Json parse(String line) {
        return equals(USUAL) ? Json.parse(line, maxBytes) : Json.parseLarge(line, maxBytes);
    }

    boolean isExceededBy(String line) {
        return Utf8.isLongerThan(line, maxBytes);
    }
}
