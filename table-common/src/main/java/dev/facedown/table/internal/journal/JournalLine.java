package dev.facedown.table.internal.journal;

import dev.facedown.table.internal.json.JsonObject;
import dev.facedown.table.internal.json.JsonParser;
import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.JsonValue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A journal line in its canonical form, with the checksum that chains it to the line before. */
public record JournalLine(String text, String checksum) {
    static final String CHECKSUM = "checksum";

    /** Returns the line with this object's members, and the checksum that follows from them and the previous line. */
    public static JournalLine of(String object, @Nullable JournalLine previous) {
        return ofSorted(JsonPrinter.print(members(object).without(CHECKSUM), true), previous);
    }

    /** Does as {@link #of}, for an object that is sorted already and has no checksum. */
    static JournalLine ofSorted(String content, @Nullable JournalLine previous) {
        String checksum = new Checksums().of(previous, content, 1);
        return new JournalLine(start(checksum) + (content.equals("{}") ? "" : ",") + content.substring(1), checksum);
    }

    /** Returns a stored line, if the checksum that it gives follows from its content and the previous line. */
    static Optional<JournalLine> verified(
            String stored, String checksum, @Nullable JournalLine previous, Checksums checksums) {
        // Most lines come back just as they were written, and need not be printed again.
        String start = start(checksum) + ",";
        if (stored.startsWith(start)
                && checksums.of(previous, stored, start.length()).equals(checksum)) {
            return Optional.of(new JournalLine(stored, checksum));
        }
        return Optional.of(of(stored, previous)).filter(line -> line.checksum.equals(checksum));
    }

    /** The checksum's key sorts before every other of a sound line, so it can be added or cut off with no printing. */
    private static String start(String checksum) {
        return "{\"" + CHECKSUM + "\":\"" + checksum + "\"";
    }

    /** Returns whether a stored line is this one, however it is spelled. */
    boolean isSameAs(String stored) {
        return stored.equals(text) || JsonPrinter.print(members(stored), true).equals(text);
    }

    private static JsonObject members(String object) {
        return JsonValue.lenient(JsonParser.parseOwn(object)).members();
    }

    @Override
    public String toString() {
        return "JournalLine";
    }
}
