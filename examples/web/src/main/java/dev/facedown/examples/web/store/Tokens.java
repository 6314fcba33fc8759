package dev.facedown.examples.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/** The bearer tokens in links. Only their hashes are stored, so a copy of the database gives access to no seat. */
public final class Tokens {
    private static final int BYTES = 24;
    private static final int KEPT = 10;
    private static final SecureRandom RANDOM = new SecureRandom();

    private Tokens() {}

    public static String generate() {
        byte[] bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().encodeToString(bytes);
    }

    /** Returns the token for a rematch. It takes the old token to work it out, and the stored hash will not do. */
    public static String following(String token) {
        return derive("rematch " + token);
    }

    /** Returns a device's own token for a seat. It begins as the old one does, so that a page can tell it is that seat. */
    public static String claimed(String token, String secret) {
        return token.substring(0, KEPT) + derive("claim " + token + secret).substring(KEPT);
    }

    private static String derive(String from) {
        return Base64.getUrlEncoder().encodeToString(Arrays.copyOf(sha256(from), BYTES));
    }

    public static String hash(String token) {
        return HexFormat.of().formatHex(sha256(token));
    }

    private static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every JDK has SHA-256", impossible);
        }
    }
}
