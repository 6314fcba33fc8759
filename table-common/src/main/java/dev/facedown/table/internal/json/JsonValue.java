package dev.facedown.table.internal.json;

import dev.facedown.table.JsonException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value of a parsed tree, with its path for error messages. If it is strict, unknown keys in it are refused. */
public record JsonValue(Object value, JsonPath path, boolean strict) {

    public static JsonValue strict(Object root) {
        return new JsonValue(root, JsonPath.ROOT, true);
    }

    public Map<?, ?> members() {
        if (value instanceof Map<?, ?> members) {
            return members;
        }
        throw expected("an object");
    }

    /** A key whose value is null counts as absent. */
    public @Nullable JsonValue member(String key) {
        Object member = members().get(key);
        return member == null || member == JsonNull.NULL ? null : new JsonValue(member, path.key(key), strict);
    }

    public JsonValue required(String key) {
        JsonValue member = member(key);
        if (member == null) {
            throw path.key(key).problem("the field is required");
        }
        return member;
    }

    public List<?> items() {
        if (value instanceof List<?> items) {
            return items;
        }
        throw expected("an array");
    }

    public JsonValue item(int index) {
        return new JsonValue(items().get(index), path.index(index), strict);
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
            throw path.problem("the number must be at least " + min);
        }
        if (value instanceof Long number && number > max && max < Integer.MAX_VALUE && min == Integer.MIN_VALUE) {
            throw path.problem("the number must be at most " + max);
        }
        if (value instanceof Long || (value instanceof RawNumber raw && raw.whole())) {
            throw path.problem("the number must be from " + min + " to " + max);
        }
        throw expected("a whole number");
    }

    /** Runs a constructor, and reports its refusal as a problem at this place. */
    public <T> T build(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (IllegalArgumentException refusal) {
            throw path.problem(String.valueOf(refusal.getMessage()));
        }
    }

    private JsonException expected(String what) {
        return path.problem("expected " + what + ", but found " + kind());
    }

    private String kind() {
        if (value instanceof Map) {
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
