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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A journal line as it came back from storage, not yet trusted. Each fault in it is reported with its number. */
final class StoredLine {
    /** A line is held several times over while it is checked, so its length is what bounds a restore's memory. */
    static final int MAX_BYTES = 1 << 20;

    private final int number;
    private final Json json;
    private final LineCodec.Envelope envelope;

    StoredLine(int number, String text, boolean last) {
        this.number = number;
        try {
            json = Json.parse(text, MAX_BYTES);
            envelope = LineCodec.ENVELOPE.readKnown(json);
        } catch (JsonException e) {
            throw last && JsonParser.endedEarly(e)
                    ? fault(SaveException.TORN, "the last line is torn: it breaks off at " + e.path())
                    : fault(DAMAGED, "this is not a journal line: " + e.getMessage());
        }
    }

    static boolean isBlank(String text) {
        return text.length() <= MAX_BYTES && text.chars().allMatch(c -> c == '\uFEFF' || Character.isWhitespace(c));
    }

    int version() {
        return envelope.version().orElseThrow(() -> fault(DAMAGED, "this is not a journal line: it has no version"));
    }

    /** Reads this as a save's first line, and returns the journal at version 0. */
    <C, E, V> Journal<C, E, V> asHeader(LineCodec<C, E, V> codec) {
        GameDefinition<C, E, V> game = codec.game();
        // A newer format may have other keys or another checksum, so it is recognised before either matters.
        int format = envelope.format().orElse(0);
        int newest = SaveFormats.newest(game);
        if (format > newest) {
            // Each game numbers its own formats, so another game's says nothing about this release.
            throw envelope.game().orElse(game.name()).equals(game.name())
                    ? fault(
                            SaveException.NEWER_FORMAT,
                            "the save has format " + format + ", and this release reads up to " + newest)
                    : otherGameThan(game);
        }
        requireVersion(0);
        JournalLine line = verified(null);
        if (format < SaveFormats.FIRST) {
            throw fault(DAMAGED, "the header has no known format");
        }
        if (envelope.game().filter(game.name()::equals).isEmpty()) {
            throw otherGameThan(game);
        }
        return guarded(() -> {
            LineCodec.Header<C, E> header = codec.readHeader(JournalLine.contentOf(json));
            VersionedState<C, E, V> first =
                    VersionedState.opening(game.setUp(header.players(), header.rules()), header.opening());
            Journal<C, E, V> journal =
                    new Journal<>(codec, header.rules(), new History<>(game, header.opening(), playable(first)));
            journal.appendVerbatim(line);
            return journal;
        });
    }

    /** Reads this as the move that follows a version and its line. */
    <C, E, V> ReplayedMove<C, E, V> asMoveAfter(
            VersionedState<C, E, V> before, JournalLine previous, LineCodec<C, E, V> codec) {
        requireVersion(before.version() + 1);
        JournalLine line = verified(previous);
        return guarded(() -> {
            Move<C, E> move = codec.readMove(JournalLine.contentOf(json));
            if (before.state().isOver()) {
                throw new IllegalArgumentException("the game was already over");
            }
            if (move.seat() != null && move.seat().index() >= before.state().players()) {
                throw new IllegalArgumentException("the table has no such seat");
            }
            return new ReplayedMove<>(move, playable(before.after(move, codec.game())), line);
        });
    }

    /** Checks that this is the line which the table already has for its version. */
    void requireSameAs(JournalLine known) {
        if (!known.isSameAs(json)) {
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

    private JournalLine verified(@Nullable JournalLine previous) {
        JournalLine line = JournalLine.of(JournalLine.contentOf(json), previous);
        if (envelope.checksum().filter(line.checksum()::equals).isEmpty()) {
            throw fault(DAMAGED, "the checksum does not match: the line was changed, or comes from another game");
        }
        return line;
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

    private SaveException fault(String code, String problem) {
        return new SaveException(number, code, problem);
    }
}
