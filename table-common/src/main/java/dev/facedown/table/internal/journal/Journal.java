package dev.facedown.table.internal.journal;

import dev.facedown.table.internal.history.History;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;

/** A table's history, and its line for each version. Used under the table's lock. */
public final class Journal<C, E, V> {

    private final LineCodec<C, E, V> codec;
    private final Json rules;
    private final History<C, E, V> history;

    /** For the lines that the table catches up on, as it was for the save that it was restored from. */
    final LineLimit lineLimit;

    /** Lines are written when first needed, so a table with no store pays nothing for them. */
    private final List<JournalLine> lines = new ArrayList<>();

    public Journal(LineCodec<C, E, V> codec, Json rules, History<C, E, V> history) {
        this(codec, rules, history, LineLimit.USUAL);
    }

    Journal(LineCodec<C, E, V> codec, Json rules, History<C, E, V> history, LineLimit lineLimit) {
        this.lineLimit = lineLimit;
        this.codec = codec;
        this.rules = rules;
        this.history = history;
    }

    public Journal<C, E, V> copy() {
        Journal<C, E, V> copy = new Journal<>(codec, rules, history.copy(), lineLimit);
        copy.lines.addAll(lines);
        return copy;
    }

    public History<C, E, V> history() {
        return history;
    }

    LineCodec<C, E, V> codec() {
        return codec;
    }

    /** Keeps the latest version's line exactly as it was stored or read: a later release might write it otherwise. */
    public void appendVerbatim(JournalLine line) {
        lines.add(line);
    }

    public JournalLine line(int version) {
        if (lines.isEmpty()) {
            lines.add(codec.writeHeader(history.now().state().players(), rules, history.move(0)));
        }
        for (int next = lines.size(); next <= version; next++) {
            lines.add(codec.writeMove(next, history.move(next), lines.get(next - 1)));
        }
        return lines.get(version);
    }

    /** Returns the line of a move that is about to be stored, and is not yet in the history. */
    public JournalLine nextLine(Move<C, E> move) {
        int latest = history.now().version();
        return codec.writeMove(latest + 1, move, line(latest));
    }

    public String save() {
        StringBuilder save = new StringBuilder();
        for (int version = 0; version <= history.now().version(); version++) {
            save.append(line(version).text()).append('\n');
        }
        return save.toString();
    }
}
