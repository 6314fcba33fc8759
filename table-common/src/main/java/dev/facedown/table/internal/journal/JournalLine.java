package dev.facedown.table.internal.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.table.json.Json;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.jspecify.annotations.Nullable;

/** A journal line in its canonical form, with the checksum that chains it to the line before. */
@SuppressWarnings("deprecation") // Those methods of Json exist for this class, and are deprecated for everyone else.
public record JournalLine(String text, String checksum) {
    static final String CHECKSUM = "checksum";

    private static final int CHECKSUM_BYTES = 8;

    /** Returns the line with this content, and the checksum that follows from it and the previous line. */
    public static JournalLine of(Json content, @Nullable JournalLine previous) {
        String checksum = checksum((previous == null ? "" : previous.checksum) + content.sortedText());
        return new JournalLine(content.with(CHECKSUM, checksum).sortedText(), checksum);
    }

    /** Returns a stored line without its checksum. */
    public static Json contentOf(Json stored) {
        return stored.without(CHECKSUM);
    }

    /** Returns whether a stored line is this one, however it is spelled. */
    boolean isSameAs(Json stored) {
        return stored.sortedText().equals(text);
    }

    private static String checksum(String text) {
        byte[] digest = sha256().digest(text.getBytes(UTF_8));
        StringBuilder hex = new StringBuilder();
        for (int i = 0; i < CHECKSUM_BYTES; i++) {
            hex.append(Character.forDigit((digest[i] >> 4) & 15, 16)).append(Character.forDigit(digest[i] & 15, 16));
        }
        return hex.toString();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-256", e);
        }
    }

    @Override
    public String toString() {
        return "JournalLine";
    }
}
