package dev.facedown.table.json;

import dev.facedown.table.JsonException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value being read, where it is, and whether unknown keys in it are refused. */
record Node(Object value, Path path, boolean strict) {

    static Node strict(Object root) {
        return new Node(root, Path.ROOT, true);
    }

    Map<?, ?> members() {
        if (value instanceof Map<?, ?> members) {
            return members;
        }
        throw expected("an object");
    }

    /** A key whose value is null counts as absent. */
    @Nullable
    Node member(String key) {
        Object member = members().get(key);
        return member == null || member == Json.Null.NULL ? null : new Node(member, path.key(key), strict);
    }

    Node required(String key) {
        Node member = member(key);
        if (member == null) {
            throw path.key(key).problem("the field is required");
        }
        return member;
    }

    List<?> items() {
        if (value instanceof List<?> items) {
            return items;
        }
        throw expected("an array");
    }

    Node item(int index) {
        return new Node(items().get(index), path.index(index), strict);
    }

    String string() {
        if (value instanceof String string) {
            return string;
        }
        throw expected("a string");
    }

    boolean bool() {
        if (value instanceof Boolean bool) {
            return bool;
        }
        throw expected("true or false");
    }

    long number(long min, long max) {
        if (value instanceof Long number && number >= min && number <= max) {
            return number;
        }
        if (value instanceof Long || (value instanceof Json.Unfit unfit && unfit.whole())) {
            throw path.problem("the number must be from " + min + " to " + max);
        }
        throw expected("a whole number");
    }

    /** Runs a constructor, and reports its refusal as a problem at this place. */
    <T> T build(Supplier<T> constructor) {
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
        } else if (value instanceof Json.Unfit unfit && !unfit.whole()) {
            return "a fraction";
        }
        return value == Json.Null.NULL ? "null" : "a number";
    }
}
