package dev.facedown.table.internal.json;

import java.util.List;
import java.util.Map;

/** Writes a tree on one line. Saves' checksums rest on the sorted form, so it can never change. */
public final class JsonPrinter {

    private JsonPrinter() {}

    public static String print(Object value, boolean sorted) {
        JsonWriter out = new JsonWriter(sorted);
        print(value, out);
        return out.finish();
    }

    /** Returns a string with its quotes and escapes, for one that is written often. */
    public static char[] spell(String string) {
        return print(string, false).toCharArray();
    }

    public static void print(Object value, JsonWriter out) {
        if (value instanceof String string) {
            out.string(string);
        } else if (value instanceof Long number) {
            out.number(number);
        } else if (value instanceof Boolean bool) {
            out.bool(bool);
        } else if (value instanceof JsonObject members) {
            object(out.sorted ? members.sorted() : members, out);
        } else if (value instanceof List<?> items) {
            array(items, out);
        } else if (value instanceof Map<?, ?> members) {
            print(JsonObject.of(members), out);
        } else if (value instanceof RawNumber number) {
            out.verbatim(number.text().toCharArray());
        } else {
            out.verbatim((value == JsonNull.NULL ? "null" : String.valueOf(value)).toCharArray());
        }
    }

    private static void object(JsonObject members, JsonWriter out) {
        out.beginObject();
        for (int i = 0; i < members.size(); i++) {
            int start = out.length();
            out.key(members.key(i));
            print(members.value(i), out);
            out.endMember(start);
        }
        out.endObject();
    }

    private static void array(List<?> items, JsonWriter out) {
        out.beginArray();
        for (int i = 0; i < items.size(); i++) {
            print(items.get(i), out);
        }
        out.endArray();
    }
}
