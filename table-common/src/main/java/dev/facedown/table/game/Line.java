package dev.facedown.table.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.table.json.Json;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.jspecify.annotations.Nullable;

/** A journal line in its canonical form, with the checksum that chains it to the line before. */
record Line(String text, String checksum) {
    static final String CHECKSUM = "checksum";

    private static final int CHECKSUM_BYTES = 8;

    static Line sealed(Json content, @Nullable Line previous) {
        String checksum = checksum((previous == null ? "" : previous.checksum) + content.sortedText());
        return new Line(content.with(CHECKSUM, checksum).sortedText(), checksum);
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
        return "Line";
    }
}
