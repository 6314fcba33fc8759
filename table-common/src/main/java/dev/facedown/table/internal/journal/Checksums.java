package dev.facedown.table.internal.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.jspecify.annotations.Nullable;

/** Works out lines' checksums, one after another, for one thread. */
final class Checksums {
    private static final int BYTES = 8;
    private static final String HEX_DIGITS = "0123456789abcdef";

    private final MessageDigest sha256;

    Checksums() {
        try {
            sha256 = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-256", e);
        }
    }

    /** Returns the checksum of the object whose members begin this many bytes into a sorted text. */
    String of(@Nullable JournalLine previous, String text, int firstMember) {
        if (previous != null) {
            sha256.update(previous.checksum().getBytes(UTF_8));
        }
        byte[] bytes = text.getBytes(UTF_8);
        sha256.update((byte) '{');
        sha256.update(bytes, firstMember, bytes.length - firstMember);
        byte[] digest = sha256.digest();
        char[] hex = new char[2 * BYTES];
        for (int i = 0; i < BYTES; i++) {
            hex[2 * i] = HEX_DIGITS.charAt((digest[i] >> 4) & 15);
            hex[2 * i + 1] = HEX_DIGITS.charAt(digest[i] & 15);
        }
        return new String(hex);
    }
}
