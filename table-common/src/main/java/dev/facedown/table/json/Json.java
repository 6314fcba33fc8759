package dev.facedown.table.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.JsonException;
import dev.facedown.table.internal.json.JsonParser;
import dev.facedown.table.internal.json.JsonPath;
import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * A well-formed JSON document, which a {@link Codec} reads or has written. Immutable.
 *
 * <p>Jackson writes it as its text, and reads any object as one. So a type's {@code JsonValue} method can return it,
 * and its {@code JsonCreator} can take it.
 */
public final class Json {
    private static final int DEFAULT_MAX_BYTES = 64 << 10;

    /** The text that a codec wrote, which is parsed only if that is needed, or else null. */
    private final @Nullable String text;

    private final @Nullable Object tree;

    private Json(@Nullable String text, @Nullable Object tree) {
        this.text = text;
        this.tree = tree;
    }

    static Json written(String text) {
        return new Json(text, null);
    }

    static Json of(Object tree) {
        return new Json(null, tree);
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
        return of(JsonParser.parse(within(maxBytes, text)));
    }

    /**
     * Parses a text of which only the length and the depth are limited. Parsed, it can take many times its length in
     * heap.
     *
     * @throws JsonException if it is malformed, has a duplicate key, is longer than {@code maxBytes} in UTF-8, or is
     *     nested deeper than 32 levels
     */
    public static Json parseLarge(String text, long maxBytes) {
        return of(JsonParser.parseLarge(within(maxBytes, text)));
    }

    private static String within(long maxBytes, String text) {
        if (Utf8.isLongerThan(text, maxBytes)) {
            throw JsonPath.ROOT.problem("the text is longer than the limit of " + maxBytes + " bytes");
        }
        return text;
    }

    @JsonCreator
    private static Json fromJackson(JacksonObject object) {
        return written(JsonPrinter.print(object.members(), false));
    }

    /** Returns the JSON Patch (RFC 6902) that turns this document into another, with add, remove and replace only. */
    public Json patchTo(Json later) {
        return Codecs.JSON.patch(this, later);
    }

    /** Returns the document on one line, with no white space and its keys in the order that they came in. */
    @JsonValue
    @JsonRawValue
    public String text() {
        return text != null ? text : JsonPrinter.print(tree(), false);
    }

    Object tree() {
        return tree != null ? tree : JsonParser.parseOwn(requireNonNull(text));
    }

    /** Returns none of the content, which may be secret. */
    @Override
    public String toString() {
        return "Json";
    }
}
