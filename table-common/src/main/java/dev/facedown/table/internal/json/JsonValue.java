package dev.facedown.table.internal.json;

import dev.facedown.table.JsonException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of a parsed tree, which knows its place there for error messages: under its parent's key, or else at an
 * index. If it is strict, unknown keys in it are refused.
 */
public final class JsonValue {
    private final Object value;
    private final boolean strict;
    private final @Nullable JsonValue parent;
    private final @Nullable String key;
    private final int index;

    private JsonValue(Object value, boolean strict, @Nullable JsonValue parent, @Nullable String key, int index) {
        this.value = value;
        this.strict = strict;
        this.parent = parent;
        this.key = key;
        this.index = index;
    }

    public static JsonValue strict(Object root) {
        return new JsonValue(root, true, null, null, 0);
    }

    public static JsonValue lenient(Object root) {
        return new JsonValue(root, false, null, null, 0);
    }

    public Object value() {
        return value;
    }

    public boolean isStrict() {
        return strict;
    }

    public JsonPath path() {
        return parent == null ? JsonPath.ROOT : new JsonPath(parent.path(), key, index);
    }

    public JsonObject members() {
        if (value instanceof JsonObject members) {
            return members;
        }
        throw expected("an object");
    }

    /** A key whose value is null counts as absent. */
    public @Nullable JsonValue member(String key) {
        return memberAt(members().positionOf(key, 0));
    }

    /** Does as {@link #member}, for what {@link JsonObject#positionOf} gave. */
    public @Nullable JsonValue memberAt(int position) {
        Object member = position < 0 ? JsonNull.NULL : members().value(position);
        return member == JsonNull.NULL
                ? null
                : new JsonValue(member, strict, this, members().key(position), 0);
    }

    public JsonException lacks(String key) {
        return path().key(key).problem("the field is required");
    }

    public List<?> items() {
        if (value instanceof List<?> items) {
            return items;
        }
        throw expected("an array");
    }

    public JsonValue item(int index) {
        return new JsonValue(items().get(index), strict, this, null, index);
    }

    public String string() {
        if (value instanceof String string) {
            return string;
        }
        throw expected("a string");
    }

    public boolean bool() {
        if (value instanceof Boolean bool) {
            return bool;
        }
        throw expected("true or false");
    }

    public long number(long min, long max) {
        if (value instanceof Long number && number >= min && number <= max) {
            return number;
        }
        // An int's own bound would only distract from the one that the number broke.
        if (value instanceof Long number && number < min && min > Integer.MIN_VALUE && max == Integer.MAX_VALUE) {
            throw path().problem("the number must be at least " + min);
        }
        if (value instanceof Long number && number > max && max < Integer.MAX_VALUE && min == Integer.MIN_VALUE) {
            throw path().problem("the number must be at most " + max);
        }
        if (value instanceof Long || (value instanceof RawNumber raw && raw.whole())) {
            throw path().problem("the number must be from " + min + " to " + max);
        }
        throw expected("a whole number");
    }

    private JsonException expected(String what) {
        return path().problem("expected " + what + ", but found " + kind());
    }

    private String kind() {
        if (value instanceof JsonObject) {
            return "an object";
        } else if (value instanceof List) {
            return "an array";
        } else if (value instanceof String) {
            return "a string";
        } else if (value instanceof Boolean) {
            return "a boolean";
        } else if (value instanceof RawNumber raw && !raw.whole()) {
            return "a fraction";
        }
        return value == JsonNull.NULL ? "null" : "a number";
    }
}
