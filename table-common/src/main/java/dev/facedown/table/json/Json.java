package dev.facedown.table.json;

import dev.facedown.table.JsonException;
import dev.facedown.table.SaveException;
import dev.facedown.table.internal.json.JsonDiff;
import dev.facedown.table.internal.json.JsonDocument;
import dev.facedown.table.internal.json.JsonParser;
import dev.facedown.table.internal.json.JsonPath;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.Utf8;

/** A well-formed JSON document, which a {@link Codec} reads or has written. Immutable. */
public final class Json {
    private static final int DEFAULT_MAX_BYTES = 64 << 10;

    private final JsonDocument document;

    private Json(JsonDocument document) {
        this.document = document;
    }

    static Json written(String text) {
        return new Json(new JsonDocument.Written(text));
    }

    static Json of(Object tree) {
        return new Json(new JsonDocument.Parsed(tree, null));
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
        return new Json(JsonParser.parse(within(maxBytes, text)));
    }

    /**
     * Parses a text of which only the length and the depth are limited. Parsed, it can take many times its length in
     * heap.
     *
     * @throws JsonException if it is malformed, has a duplicate key, is longer than {@code maxBytes} in UTF-8, or is
     *     nested deeper than 32 levels
     */
    public static Json parseLarge(String text, long maxBytes) {
        return new Json(JsonParser.parseLarge(within(maxBytes, text)));
    }

    private static String within(long maxBytes, String text) {
        if (Utf8.isLongerThan(text, maxBytes)) {
            throw JsonPath.ROOT.problem("the text is longer than the limit of " + maxBytes + " bytes");
        }
        return text;
    }

    /**
     * Returns whether parsing failed only because the text broke off: it was sound as far as it went.
     *
     * @deprecated Only saves need this, and they report it as {@link SaveException#TORN}. It keeps working.
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester") // What it calls is internal.
    public static boolean endedEarly(JsonException failure) {
        return JsonParser.endedEarly(failure);
    }

    /**
     * Returns whether a text takes more than this many bytes in UTF-8, without encoding it.
     *
     * @deprecated {@link #parse(String, long)} checks the length itself. It keeps working.
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester") // What it calls is internal.
    public static boolean isLongerThan(String text, long maxBytes) {
        return Utf8.isLongerThan(text, maxBytes);
    }

    /**
     * Returns this object with a key set to a string.
     *
     * @throws JsonException if this is not an object
     * @deprecated It serves the checksums of saves. Describe the key in a {@link Codec}. It keeps working.
     */
    @Deprecated
    public Json with(String key, String value) {
        return of(JsonValue.strict(tree()).members().with(key, value));
    }

    /**
     * Returns this object without a key.
     *
     * @throws JsonException if this is not an object
     * @deprecated It serves the checksums of saves. {@link Codec#readKnown} skips keys. It keeps working.
     */
    @Deprecated
    public Json without(String key) {
        return of(JsonValue.strict(tree()).members().without(key));
    }

    /** Returns the JSON Patch (RFC 6902) that turns this document into another, with add, remove and replace only. */
    public Json patchTo(Json later) {
        return of(JsonDiff.between(tree(), later.tree()));
    }

    /** Returns the document on one line, with no white space and its keys in the order that they came in. */
    public String text() {
        return document.text();
    }

    /**
     * Returns the same text for every spelling of this document: keys are sorted, and null ones left out.
     *
     * @deprecated It serves the checksums of saves. Use {@link #text}, or compare the values read. It keeps working.
     */
    @Deprecated
    public String sortedText() {
        return document.sortedText();
    }

    Object tree() {
        return document.tree();
    }

    /** Returns none of the content, which may be secret. */
    @Override
    public String toString() {
        return "Json";
    }
}
