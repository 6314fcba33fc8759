package dev.facedown.table.internal.json;

import dev.facedown.table.JsonException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in a document, such as {@code $.synonyms[2]}. Its text is built only for an error. */
public record JsonPath(@Nullable JsonPath parent, @Nullable String key, int index) {
    public static final JsonPath ROOT = new JsonPath(null, null, 0);

    private static final Pattern PLAIN_KEY = Pattern.compile("[A-Za-z0-9_]+");
    private static final int LONGEST_KEY_SHOWN = 40;

    public JsonPath key(String key) {
        return new JsonPath(this, key, 0);
    }

    JsonPath index(int index) {
        return new JsonPath(this, null, index);
    }

    public JsonException problem(String problem) {
        return new JsonException(toString(), problem);
    }

    /** Reports a constructor's refusal as a problem at this place. */
    public JsonException refused(IllegalArgumentException refusal) {
        return problem(String.valueOf(refusal.getMessage()));
    }

    @Override
    public String toString() {
        if (parent == null) {
            return "$";
        }
        if (key == null) {
            return parent + "[" + index + "]";
        }
        String shown = key.length() > LONGEST_KEY_SHOWN ? key.substring(0, LONGEST_KEY_SHOWN) + "..." : key;
        return parent
                + (PLAIN_KEY.matcher(shown).matches() ? "." + shown : "[" + JsonPrinter.print(shown, false) + "]");
    }
}
