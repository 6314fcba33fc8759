package dev.facedown.table.game;

import static dev.facedown.table.SaveException.DAMAGED;

import dev.facedown.table.JsonException;
import dev.facedown.table.SaveException;
import dev.facedown.table.json.Json;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A journal line as it came back from storage, not yet trusted. Each fault in it is reported with its number. */
final class StoredLine {
    /** A line is held several times over while it is checked, so its length is what bounds a restore's memory. */
    static final int MAX_BYTES = 1 << 20;

    private final int number;
    private final Json json;
    private final LineFormat.Label label;

    /** A move that has been verified and folded. */
    record Folded<C, E, V>(Move<C, E> move, Moment<C, E, V> moment, Line line) {}

    StoredLine(int number, String text, boolean last) {
        this.number = number;
        try {
            json = Json.parse(text, MAX_BYTES);
            label = LineFormat.LABEL.readKnown(json);
        } catch (JsonException e) {
            throw last && Json.endedEarly(e)
                    ? fault(SaveException.TORN, "the last line is torn: it breaks off at " + e.path())
                    : fault(DAMAGED, "this is not a journal line: " + e.getMessage());
        }
    }

    static boolean isBlank(String text) {
        return text.length() <= MAX_BYTES && text.chars().allMatch(c -> c == '\uFEFF' || Character.isWhitespace(c));
    }

    int version() {
        return label.version().orElseThrow(() -> fault(DAMAGED, "this is not a journal line: it has no version"));
    }

    /** Reads this as a save's first line. */
    <C, E, V> History<C, E, V> opening(Game<C, E, V> game) {
        // A newer format may have other keys or another checksum, so it is recognised before either matters.
        int format = label.format().orElse(0);
        if (format > LineFormat.FORMAT) {
            throw fault(
                    SaveException.NEWER_FORMAT,
                    "the save has format " + format + ", and this release reads up to " + LineFormat.FORMAT);
        }
        requireVersion(0);
        Line line = verified(null);
        if (format != LineFormat.FORMAT) {
            throw fault(DAMAGED, "the header has no known format");
        }
        if (label.game().filter(game.name::equals).isEmpty()) {
            throw fault(SaveException.OTHER_GAME, "the save is of another game than " + game.name);
        }
        return guarded(() -> {
            LineFormat.Header<C, E> header = game.lines.header.read(content());
            Moment<C, E, V> moment = Moment.opening(game.setUp(header.players(), header.rules()), header.opening());
            History<C, E, V> history = new History<>(game, header.rules(), header.opening(), sound(moment));
            history.keep(line);
            return history;
        });
    }

    /** Reads this as the line after a moment and its line. */
    <C, E, V> Folded<C, E, V> following(Moment<C, E, V> moment, Line previous, Game<C, E, V> game) {
        requireVersion(moment.version() + 1);
        Line line = verified(previous);
        return guarded(() -> {
            Move<C, E> move = game.lines.line.read(content()).move();
            if (moment.state().isOver()) {
                throw new IllegalArgumentException("the game was already over");
            }
            if (move.seat() != null && move.seat().index() >= moment.state().players()) {
                throw new IllegalArgumentException("the table has no such seat");
            }
            return new Folded<>(move, sound(moment.after(move, game)), line);
        });
    }

    /** Checks that this is the line which the table already has for its version. */
    void requireSameAs(Line known) {
        if (!json.sortedText().equals(known.text())) {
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

    private Line verified(@Nullable Line previous) {
        Line line = Line.sealed(content(), previous);
        if (label.checksum().filter(line.checksum()::equals).isEmpty()) {
            throw fault(DAMAGED, "the checksum does not match: the line was changed, or comes from another game");
        }
        return line;
    }

    private Json content() {
        return json.without(Line.CHECKSUM);
    }

    private static <C, E, V> Moment<C, E, V> sound(Moment<C, E, V> moment) {
        if (moment.state().awaiting().isEmpty() != moment.state().isOver()) {
            throw new IllegalArgumentException("it leaves the game waiting for nobody");
        }
        return moment;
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

    private SaveException fault(String code, String problem) {
        return new SaveException(number, code, problem);
    }
}
