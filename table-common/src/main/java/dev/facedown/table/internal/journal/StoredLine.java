package dev.facedown.table.internal.journal;

import static dev.facedown.table.SaveException.DAMAGED;

import dev.facedown.table.JsonException;
import dev.facedown.table.SaveException;
import dev.facedown.table.internal.history.GameDefinition;
import dev.facedown.table.internal.history.History;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.json.JsonParser;
import dev.facedown.table.json.Json;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A journal line as it came back from storage, not yet trusted. Each fault in it is reported with its number. */
final class StoredLine {
    final Json json;

    private final int number;
    private final String text;
    private final LineCodec.Envelope envelope;

    StoredLine(int number, String text, boolean last, LineLimit limit) {
        this.number = number;
        this.text = text;
        try {
            json = limit.parse(text);
            envelope = LineCodec.ENVELOPE.readKnown(json);
        } catch (JsonException e) {
            throw unreadable(last, limit, e);
        }
    }

    private SaveException unreadable(boolean last, LineLimit limit, JsonException failure) {
        // After a crash, a file system leaves NULs where the data never reached the disk.
        if (last && (text.endsWith("\0") || text.contains("\0\0"))) {
            return fault(SaveException.TORN, "the last line is torn: it has NUL characters in place of its text");
        }
        if (last && JsonParser.endedEarly(failure)) {
            return fault(SaveException.TORN, "the last line is torn: it breaks off at " + failure.path());
        }
        String hint = limit.isExceededBy(text)
                ? "Save.withMaxBytes allows a line a 64th of its limit"
                : "a save needs one whole JSON object a line, neither pretty-printed nor in an array";
        return fault(DAMAGED, "this is not a journal line: " + failure.getMessage() + " (" + hint + ")");
    }

    String game() {
        return envelope.game().orElseThrow(() -> fault(DAMAGED, "this is not a save's header: it names no game"));
    }

    int version() {
        return envelope.version().orElseThrow(() -> fault(DAMAGED, "this is not a journal line: it has no version"));
    }

    boolean isErasure() {
        return envelope.erased();
    }

    /**
     * Notes this line and those that it replaces, and returns false if it repeats an earlier line or one has replaced
     * it. A checksum alone proves no repeat, since an edited copy of a line still has it.
     */
    boolean addTo(Map<String, String> textsByChecksum, Set<String> replaced) {
        replaced.addAll(envelope.replaces());
        String checksum = envelope.checksum().orElse(null);
        if (checksum == null) {
            return true;
        }
        String earlier = textsByChecksum.putIfAbsent(checksum, text);
        boolean repeat = earlier != null && JournalLine.of(earlier, null).equals(JournalLine.of(text, null));
        return !repeat && !replaced.contains(checksum);
    }

    /** Returns whether this is another attempt at the version of the line before it, and stands in its place. */
    boolean replaces(StoredLine earlier) {
        return envelope.version().isPresent()
                && envelope.version().equals(earlier.envelope.version())
                && WriteAttempts.replaces(envelope, earlier.envelope);
    }

    int format() {
        return envelope.format().orElse(0);
    }

    /** Checks that this is the sound first line of a save of this game. */
    JournalLine verifiedAsHeader(GameDefinition<?, ?, ?> game) {
        // A newer format may have other keys or another checksum, so it is recognised before either matters.
        int format = format();
        if (format > LineCodec.FORMAT) {
            throw envelope.game().orElse(game.name()).equals(game.name())
                    ? fault(
                            SaveException.NEWER_FORMAT,
                            "the save has format " + format + ", and this release reads up to " + LineCodec.FORMAT)
                    : otherGameThan(game);
        }
        JournalLine line = verified(0, null, new Checksums());
        if (format < 1) {
            throw fault(DAMAGED, "the header has no known format");
        }
        if (envelope.game().filter(game.name()::equals).isEmpty()) {
            throw otherGameThan(game);
        }
        return line;
    }

    /** Reads this as a save's first line, and returns the journal at version 0. */
    <C, E, V> Journal<C, E, V> asHeader(LineCodec<C, E, V> codec, LineLimit limit) {
        GameDefinition<C, E, V> game = codec.game();
        JournalLine line = verifiedAsHeader(game);
        return guarded(() -> {
            LineCodec.Header<C, E> header = codec.readHeader(json);
            VersionedState<C, E, V> first =
                    VersionedState.opening(game.setUp().apply(header.players(), header.rules()), header.opening());
            History<C, E, V> history = new History<>(game, header.opening(), playable(first));
            return new Journal<>(codec, header.rules(), history, limit, line);
        });
    }

    /** Reads this as the move that follows a version and its line. */
    <C, E, V> ReplayedMove<C, E, V> asMoveAfter(
            VersionedState<C, E, V> before, JournalLine previous, LineCodec<C, E, V> codec, Checksums checksums) {
        JournalLine line = verified(before.version() + 1, previous, checksums);
        return guarded(() -> {
            Move<C, E> move = codec.readMove(json);
            if (before.state().isOver() && !move.erased()) {
                throw new IllegalArgumentException("the game was already over");
            }
            if (!move.fits(before.state().players())) {
                throw new IllegalArgumentException("the table has no such seat");
            }
            return new ReplayedMove<>(move, playable(before.after(move, codec.game())), line);
        });
    }

    /** Checks that this is the line which the table already has for its version. */
    void requireSameAs(JournalLine known) {
        if (!known.isSameAs(text)) {
            throw fault(SaveException.CONFLICT, "the table has another line for version " + version());
        }
    }

    private void requireVersion(int expected) {
        if (version() != expected) {
            throw fault(
                    SaveException.GAP,
                    "expected version " + expected + " but found " + version()
                            + ": lines are missing, repeated or out of order");
        }
    }

    /** Checks that this is the line of a version, and that its checksum follows from the previous line. */
    JournalLine verified(int version, @Nullable JournalLine previous, Checksums checksums) {
        requireVersion(version);
        return envelope.checksum()
                .flatMap(checksum -> JournalLine.verified(text, checksum, previous, checksums))
                .orElseThrow(() -> fault(
                        DAMAGED, "the checksum does not match: the line was changed, or comes from another game"));
    }

    private static <C, E, V> VersionedState<C, E, V> playable(VersionedState<C, E, V> after) {
        if (after.state().awaiting().isEmpty() != after.state().isOver()) {
            throw new IllegalArgumentException("it leaves the game waiting for nobody");
        }
        return after;
    }

    /** Anyone can compute a checksum, so even a verified line may make a game's code throw anything. */
    private <T> T guarded(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (JsonException | IllegalArgumentException e) {
            throw fault(DAMAGED, "the line does not fit the game: " + e.getMessage());
        } catch (RuntimeException e) {
            SaveException fault = fault(DAMAGED, "the line's events cannot have happened");
            fault.initCause(e);
            throw fault;
        }
    }

    private SaveException otherGameThan(GameDefinition<?, ?, ?> game) {
        return fault(SaveException.OTHER_GAME, "the save is of another game than " + game.name());
    }

    SaveException fault(String code, String problem) {
        return new SaveException(number, code, problem);
    }
}
