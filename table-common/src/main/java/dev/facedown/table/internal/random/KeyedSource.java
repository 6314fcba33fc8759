package dev.facedown.table.internal.random;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.RandomSource;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.concurrent.atomic.AtomicLong;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** HMAC-SHA-256 used as a counter. docs/randomness.md states the method, which must never change. */
public final class KeyedSource implements RandomSource {
    private static final int MIN_SECRET_BYTES = 16;
    private static final String HMAC = "HmacSHA256";
    private static final long RANGE = 1L << 32;

    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = RandomSource.class;

    private final byte[] key;
    private final AtomicLong next;

    private KeyedSource(byte[] key, long draws) {
        this.key = key;
        this.next = new AtomicLong(draws);
    }

    public static RandomSource of(byte[] secret) {
        if (secret.length < MIN_SECRET_BYTES) {
            throw new IllegalArgumentException(
                    "the secret needs at least " + MIN_SECRET_BYTES + " bytes, but has " + secret.length);
        }
        // HMAC replaces a key of over 64 bytes with its SHA-256, which is just what a host publishes of its secret.
        return new KeyedSource(hmac("facedown draws".getBytes(US_ASCII), secret), 0);
    }

    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive, but is " + bound);
        }
        long draw = next.getAndIncrement();
        // Each draw counts its own attempts, so a rejection shifts no later draw.
        for (int attempt = 0; ; attempt++) {
            byte[] digest = hmac(key, (draw + ":" + attempt).getBytes(US_ASCII));
            long bits = ByteBuffer.wrap(digest).getInt() & (RANGE - 1);
            if (bits < RANGE - RANGE % bound) {
                return (int) (bits % bound);
            }
        }
    }

    @Override
    public RandomSource after(long draws) {
        if (draws < 0) {
            throw new IllegalArgumentException("the number of draws must not be negative, but is " + draws);
        }
        return new KeyedSource(key, draws);
    }

    private static byte[] hmac(byte[] key, byte[] message) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac.doFinal(message);
        } catch (GeneralSecurityException e) {
            throw new AssertionError("every Java platform has HMAC-SHA-256", e);
        }
    }

    @JsonValue
    @SuppressWarnings({"unused", "DoNotCallSuggester"})
    private Object toJackson() {
        throw new UnsupportedOperationException("a keyed source holds a secret, and has no JSON");
    }

    @Override
    public String toString() {
        return "RandomSource.keyed";
    }
}
