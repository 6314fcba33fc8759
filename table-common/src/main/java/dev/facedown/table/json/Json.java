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
 * A well-formed JSON document, which is the input and the output of a {@link Codec}. A document is immutable.
 *
 * <p>Jackson writes a {@code Json} as its text, and can read any JSON object as a {@code Json}. To make Jackson use
 * your codec, return a {@code Json} from your type's {@code JsonValue} method, and take one in its {@code JsonCreator}.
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
     * Parses a text of up to 64 KiB.
     *
     * @throws JsonException for the same reasons as {@link #parse(String, long)}
     */
    public static Json parse(String text) {
        return parse(text, DEFAULT_MAX_BYTES);
    }

    /**
     * Parses a text of up to {@code maxBytes} in UTF-8. The text may start with a byte-order mark.
     *
     * @throws JsonException if the text is malformed, is too long, has a duplicate key, is nested deeper than 32
     *     levels, has more than 200,000 values, or has a string of more than 2<sup>20</sup> characters
     */
    public static Json parse(String text, long maxBytes) {
        return of(JsonParser.parse(within(maxBytes, text)));
    }

    /**
     * Parses a text of up to {@code maxBytes} in UTF-8, with no limit on the number of values or the length of strings.
     * The parsed document can use many times the text's length in heap memory.
     *
     * @throws JsonException if the text is malformed, is too long, has a duplicate key, or is nested deeper than 32
     *     levels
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

    /**
     * Returns the JSON Patch (RFC 6902) that turns this document into another. The patch uses only the operations add,
     * remove and replace.
     */
    public Json patchTo(Json later) {
        return Codecs.JSON.patch(this, later);
    }

    /** Returns the document on one line, with no white space between tokens. The keys keep their original order. */
    @JsonValue
    @JsonRawValue
    public String text() {
        return text != null ? text : JsonPrinter.print(tree(), false);
    }

    Object tree() {
        return tree != null ? tree : JsonParser.parseOwn(requireNonNull(text));
    }

    /** Returns a fixed text, because the content may be secret. To get the content, call {@link #text}. */
    @Override
    public String toString() {
        return "Json";
    }
}
