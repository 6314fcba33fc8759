package dev.facedown.table.json;

import dev.facedown.table.JsonException;
import java.util.LinkedHashMap;
import java.util.Map;

/** A well-formed JSON document, which a {@link Codec} reads or has written. Immutable. */
public final class Json {
    private static final int DEFAULT_MAX_BYTES = 64 << 10;

    /** A Map, List, String, Long, Boolean, {@link Null} or {@link Unfit}. */
    private final Object root;

    enum Null {
        NULL
    }

    /** A number that is no {@code long}. Nothing here reads one, but it may stand under a key that is skipped. */
    record Unfit(String text, boolean whole) {}

    Json(Object root) {
        this.root = root;
    }

    /**
     * Parses up to 64 KiB of text.
     *
     * @throws JsonException as {@link #parse(String, long)} does
     */
    public static Json parse(String text) {
        return parse(text, DEFAULT_MAX_BYTES);
    }

    /**
     * Parses a text, which may start with a byte-order mark.
     *
     * @throws JsonException if it is malformed, has a duplicate key, is longer than {@code maxBytes} in UTF-8, is
     *     nested deeper than 32 levels, or has over 200,000 values or a string of over 2<sup>20</sup> characters
     */
    public static Json parse(String text, long maxBytes) {
        if (isLongerThan(text, maxBytes)) {
            throw Path.ROOT.problem("the text is longer than the limit of " + maxBytes + " bytes");
        }
        return new Json(Parser.parse(text));
    }

    /** Returns whether parsing failed only because the text broke off: it was sound as far as it went. */
    public static boolean endedEarly(JsonException failure) {
        return failure.problem().equals(Parser.ENDS_EARLY);
    }

    /** Returns whether a text takes more than this many bytes in UTF-8, without encoding it. */
    public static boolean isLongerThan(String text, long maxBytes) {
        long bytes = text.length();
        for (int i = 0; i < text.length() && bytes <= maxBytes; i++) {
            char c = text.charAt(i);
            if (c >= 0x80) {
                bytes += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
            }
        }
        return bytes > maxBytes;
    }

    /**
     * Returns this object with a key set to a string.
     *
     * @throws JsonException if this is not an object
     */
    public Json with(String key, String value) {
        Map<Object, Object> members = new LinkedHashMap<>(Node.strict(root).members());
        members.put(key, value);
        return new Json(members);
    }

    /**
     * Returns this object without a key.
     *
     * @throws JsonException if this is not an object
     */
    public Json without(String key) {
        Map<Object, Object> members = new LinkedHashMap<>(Node.strict(root).members());
        members.remove(key);
        return new Json(members);
    }

    /** Returns the document on one line, with no white space and its keys in the order that they came in. */
    public String text() {
        return Printer.print(root, false);
    }

    /** Returns the same text for every spelling of this document: keys are sorted, and null ones left out. */
    public String sortedText() {
        return Printer.print(root, true);
    }

    Object root() {
        return root;
    }

    /** Returns none of the content, which may be secret. */
    @Override
    public String toString() {
        return "Json";
    }
}
