package dev.facedown.table.internal.journal;

import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.internal.history.History;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.json.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Replays stored lines. It decides no rule, so a later fix to the rules cannot lock out an old game. */
public final class SaveReader {

    private SaveReader() {}

    public static <C, E, V> Journal<C, E, V> read(LineCodec<C, E, V> codec, Save save) {
        return read(codec, linesOf(save), LineLimit.of(save), save.version());
    }

    static StoredLines linesOf(Save save) {
        if (Utf8.isLongerThan(save.text(), save.maxBytes())) {
            throw new SaveException(
                    1,
                    SaveException.TOO_LARGE,
                    "the save is longer than the limit of " + save.maxBytes()
                            + " bytes, which Save.withMaxBytes raises");
        }
        return StoredLines.of(save.text(), LineLimit.of(save));
    }

    private static <C, E, V> Journal<C, E, V> read(
            LineCodec<C, E, V> codec, StoredLines lines, LineLimit limit, OptionalLong upTo) {
        Journal<C, E, V> journal = header(lines).asHeader(codec, limit);
        History<C, E, V> history = journal.history();
        Checksums checksums = new Checksums();
        StoredLine line;
        for (int version = 0; (line = lineAfter(version, lines, upTo)) != null; version++) {
            journal.addRead(line.asMoveAfter(history.now(), journal.line(version), codec, checksums));
        }
        return journal;
    }

    /** Returns the next line, or null if this version is the save's last or the last that is wanted. */
    static @Nullable StoredLine lineAfter(int version, StoredLines lines, OptionalLong upTo) {
        if (version >= upTo.orElse(Long.MAX_VALUE)) {
            return null;
        }
        StoredLine line = lines.next();
        if (line == null && upTo.isPresent()) {
            throw new SaveException(
                    lines.end(),
                    SaveException.GAP,
                    "the save ends at version " + version + ", before " + upTo.getAsLong());
        }
        return line;
    }

    public static String gameOf(Save save) {
        return header(StoredLines.of(save.text(), LineLimit.of(save))).game();
    }

    static StoredLine header(StoredLines lines) {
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

    /**
     * Returns the journal that these lines make, if they have an erasure that a table has not heard of. Its checksums
     * differ from the table's, so it takes the whole game to verify.
     */
    public static <C, E, V> Optional<Journal<C, E, V>> afterErasure(Journal<C, E, V> journal, List<String> texts) {
        int known = journal.history().now().version();
        StoredLines lines = new StoredLines(texts.iterator(), journal.lineLimit);
        StoredLine first = lines.next();
        StoredLine erasure = first;
        while (erasure != null && !(erasure.isErasure() && erasure.version() > known)) {
            erasure = lines.next();
        }
        if (first == null || erasure == null) {
            return Optional.empty();
        } else if (first.version() != 0) {
            throw erasure.fault(
                    SaveException.ERASED,
                    "version " + erasure.version() + " erased text, and so rewrote lines that the table has:"
                            + " give catchUp all of the game's lines, from version 0");
        }
        first.requireSameAs(journal.line(0));
        lines = new StoredLines(texts.iterator(), journal.lineLimit);
        Journal<C, E, V> erased = read(journal.codec(), lines, journal.lineLimit, OptionalLong.empty());
        for (int version = 1; version <= known; version++) {
            if (!erased.history()
                    .move(version)
                    .isSameButForText(journal.history().move(version))) {
                throw erasure.fault(SaveException.CONFLICT, "the table has another move for version " + version);
            }
        }
        return Optional.of(erased);
    }
}
