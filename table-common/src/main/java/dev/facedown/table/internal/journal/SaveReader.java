package dev.facedown.table.internal.journal;

import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.internal.history.History;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.json.Utf8;
import java.util.ArrayList;
import java.util.List;

/** Replays stored lines. It decides no rule, so a later fix to the rules cannot lock out an old game. */
public final class SaveReader {

    private SaveReader() {}

    public static <C, E, V> Journal<C, E, V> read(LineCodec<C, E, V> codec, Save save) {
        if (Utf8.isLongerThan(save.text(), save.maxBytes())) {
            throw new SaveException(
                    1,
                    SaveException.TOO_LARGE,
                    "the save is longer than the limit of " + save.maxBytes()
                            + " bytes, which Save.withMaxBytes raises");
        }
        LineLimit limit = LineLimit.of(save);
        StoredLines lines = StoredLines.of(save.text(), limit);
        Journal<C, E, V> journal = header(lines).asHeader(codec, limit);
        History<C, E, V> history = journal.history();
        Checksums checksums = new Checksums();
        for (int version = 0; version < save.version().orElse(Long.MAX_VALUE); version++) {
            StoredLine line = lines.next();
            if (line == null && save.version().isPresent()) {
                throw new SaveException(
                        lines.end(),
                        SaveException.GAP,
                        "the save ends at version " + version + ", before "
                                + save.version().getAsLong());
            }
            if (line == null) {
                break;
            }
            journal.addRead(line.asMoveAfter(history.now(), journal.line(version), codec, checksums));
        }
        return journal;
    }

    public static String gameOf(Save save) {
        return header(StoredLines.of(save.text(), LineLimit.of(save))).game();
    }

    private static StoredLine header(StoredLines lines) {
        StoredLine header = lines.next();
        if (header == null) {
            throw new SaveException(1, SaveException.DAMAGED, "the save is empty");
        }
        return header;
    }

    /** Returns the moves in these lines that a journal lacks, all verified, and leaves the journal as it is. */
    public static <C, E, V> List<ReplayedMove<C, E, V>> missingMoves(Journal<C, E, V> journal, List<String> texts) {
        List<ReplayedMove<C, E, V>> missing = new ArrayList<>();
        VersionedState<C, E, V> latest = journal.history().now();
        int known = latest.version();
        JournalLine previous = journal.line(known);
        StoredLines lines = new StoredLines(texts.iterator(), journal.lineLimit);
        Checksums checksums = new Checksums();
        for (StoredLine line = lines.next(); line != null; line = lines.next()) {
            int version = line.version();
            if (version <= latest.version()) {
                line.requireSameAs(
                        version <= known
                                ? journal.line(version)
                                : missing.get(version - known - 1).line());
            } else {
                ReplayedMove<C, E, V> next = line.asMoveAfter(latest, previous, journal.codec(), checksums);
                missing.add(next);
                latest = next.after();
                previous = next.line();
            }
        }
        return missing;
    }
}
