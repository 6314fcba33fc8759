package dev.facedown.table.internal.journal;

import dev.facedown.table.json.Json;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A journal line in its canonical form, with the checksum that chains it to the line before. */
@SuppressWarnings("deprecation") // Those methods of Json exist for this class, and are deprecated for everyone else.
public record JournalLine(String text, String checksum) {
    static final String CHECKSUM = "checksum";

    /** Returns the line with this content, and the checksum that follows from it and the previous line. */
    public static JournalLine of(Json content, @Nullable JournalLine previous) {
        String text = content.sortedText();
        String checksum = new Checksums().of(previous, text, 1);
        return new JournalLine(start(checksum) + (text.equals("{}") ? "" : ",") + text.substring(1), checksum);
    }

    /** Returns a stored line, if the checksum that it gives follows from its content and the previous line. */
    static Optional<JournalLine> verified(
            Json stored, String checksum, @Nullable JournalLine previous, Checksums checksums) {
        String text = stored.sortedText();
        String start = start(checksum) + ",";
        String due = text.startsWith(start)
                ? checksums.of(previous, text, start.length())
                : checksums.of(previous, contentOf(stored).sortedText(), 1);
        return due.equals(checksum) ? Optional.of(new JournalLine(text, checksum)) : Optional.empty();
    }

    /** The checksum's key sorts before every other of a sound line, so it can be added or cut off with no printing. */
    private static String start(String checksum) {
        return "{\"" + CHECKSUM + "\":\"" + checksum + "\"";
    }

    /** Returns a stored line without its checksum. */
    public static Json contentOf(Json stored) {
        return stored.without(CHECKSUM);
    }

    /** Returns whether a stored line is this one, however it is spelled. */
    boolean isSameAs(Json stored) {
        return stored.sortedText().equals(text);
    }

    @Override
    public String toString() {
        return "JournalLine";
    }
}
