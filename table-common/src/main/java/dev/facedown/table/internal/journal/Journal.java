package dev.facedown.table.internal.journal;

import dev.facedown.table.internal.history.History;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's history, and its line for each version. Used under the table's lock. */
public final class Journal<C, E, V> {

    private final LineCodec<C, E, V> codec;
    private final Json rules;
    private final History<C, E, V> history;

    /** For the lines that the table catches up on, as it was for the save that it was restored from. */
    final LineLimit lineLimit;

    /** The lines from version 0 on, as far as they have been read or asked for. The rest follow from the history. */
    private final List<JournalLine> lines = new ArrayList<>();

    /** The latest version's line, if this table stored it. The next line needs its checksum. */
    private @Nullable JournalLine lastStored;

    public Journal(LineCodec<C, E, V> codec, Json rules, History<C, E, V> history) {
        this(codec, rules, history, LineLimit.USUAL);
    }

    /** Starts from a header that was read. */
    Journal(LineCodec<C, E, V> codec, Json rules, History<C, E, V> history, LineLimit lineLimit, JournalLine header) {
        this(codec, rules, history, lineLimit);
        lines.add(header);
    }

    private Journal(LineCodec<C, E, V> codec, Json rules, History<C, E, V> history, LineLimit lineLimit) {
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

    public Json rules() {
        return rules;
    }

    LineCodec<C, E, V> codec() {
        return codec;
    }

    /** Adds a move that was read, and keeps its line as it was: this release might write it otherwise. */
    public void addRead(ReplayedMove<C, E, V> read) {
        writeLinesUpTo(history.now().version());
        history.add(read.move(), read.after());
        lines.add(read.line());
        lastStored = null;
    }

    /** Adds a move that was played at a table with no store. */
    public void addPlayed(Move<C, E> move, VersionedState<C, E, V> after) {
        history.add(move, after);
    }

    /** Adds a move that this table stored. Its line is kept only until the next, if the history can give it again. */
    public void addStored(ReplayedMove<C, E, V> stored, WriteAttempts attempts) {
        if (attempts.replaceAny()) {
            addRead(stored);
        } else {
            history.add(stored.move(), stored.after());
            lastStored = stored.line();
        }
    }

    /** Replaces every version with those of the same game after an erasure. */
    public void become(Journal<C, E, V> erased) {
        lines.clear();
        lines.addAll(erased.lines);
        lastStored = null;
        history.become(erased.history);
    }

    public JournalLine line(int version) {
        if (lastStored != null && version == history.now().version()) {
            return lastStored;
        }
        writeLinesUpTo(version);
        return lines.get(version);
    }

    private void writeLinesUpTo(int version) {
        if (lines.isEmpty()) {
            lines.add(codec.writeHeader(history.now().state().players(), rules, history.move(0), List.of()));
        }
        for (int next = lines.size(); next <= version; next++) {
            lines.add(codec.writeMove(next, history.move(next), lines.get(next - 1), List.of()));
        }
    }

    /** Returns the line with which to try storing a new game's opening, which becomes the header. */
    public JournalLine firstLine(WriteAttempts attempts) {
        int players = history.now().state().players();
        lines.add(attempts.next(replaces -> codec.writeHeader(players, rules, history.move(0), replaces)));
        return line(0);
    }

    /** Returns the line with which to try storing a move that is not yet in the history. */
    public JournalLine nextLine(Move<C, E> move, WriteAttempts attempts) {
        int latest = history.now().version();
        return attempts.next(replaces -> codec.writeMove(latest + 1, move, line(latest), replaces));
    }

    public String save() {
        StringBuilder save = new StringBuilder();
        for (int version = 0; version <= history.now().version(); version++) {
            save.append(line(version).text()).append('\n');
        }
        return save.toString();
    }
}
