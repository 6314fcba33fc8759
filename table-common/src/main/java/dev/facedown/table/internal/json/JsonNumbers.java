package dev.facedown.table.internal.json;

import java.math.BigInteger;

/** Finds the whole number behind any spelling, such as 3.0 or 30e-1, without ever expanding a huge one. */
final class JsonNumbers {
    static final int DIGITS_OF_A_LONG = 19;

    private JsonNumbers() {}

    /** Returns the value of digits that are too few to overflow. */
    static long plain(char[] digits, int start, int end) {
        long value = 0;
        for (int i = start; i < end; i++) {
            value = 10 * value + (digits[i] - '0');
        }
        return value;
    }

    /** Returns {@code digits} times ten to {@code power}: a Long if it is one exactly, or else a {@link RawNumber}. */
    static Object value(String text, boolean negative, String digits, long power) {
        int start = 0;
        int end = digits.length();
        while (start < end && digits.charAt(start) == '0') {
            start++;
        }
        if (start == end) {
            return 0L;
        }
        while (digits.charAt(end - 1) == '0') {
            end--;
        }
        long zeros = power + digits.length() - end;
        if (zeros < 0 || end - start + zeros > DIGITS_OF_A_LONG) {
            return new RawNumber(text, zeros >= 0);
        }
        BigInteger value =
                new BigInteger((negative ? "-" : "") + digits.substring(start, end) + "0".repeat((int) zeros));
        return value.bitLength() < Long.SIZE ? (Object) value.longValue() : new RawNumber(text, true);
    }
}
