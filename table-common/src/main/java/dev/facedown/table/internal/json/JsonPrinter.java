package dev.facedown.table.internal.json;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a document on one line. Saves' checksums rest on the sorted form, so it can never change. */
public final class JsonPrinter {
    private final StringBuilder out = new StringBuilder();
    private final boolean sorted;

    private JsonPrinter(boolean sorted) {
        this.sorted = sorted;
    }

    public static String print(Object value, boolean sorted) {
        JsonPrinter printer = new JsonPrinter(sorted);
        printer.value(value);
        return printer.out.toString();
    }

    private void value(Object value) {
        if (value instanceof String string) {
            string(string);
        } else if (value instanceof Map<?, ?> members) {
            object(sorted ? new TreeMap<>(members) : members);
        } else if (value instanceof List<?> items) {
            array(items);
        } else if (value instanceof RawNumber number) {
            out.append(number.text());
        } else {
            out.append(value == JsonNull.NULL ? "null" : value);
        }
    }

    private void object(Map<?, ?> members) {
        String comma = "";
        out.append('{');
        for (Map.Entry<?, ?> member : members.entrySet()) {
            if (!sorted || member.getValue() != JsonNull.NULL) {
                out.append(comma);
                value(member.getKey());
                out.append(':');
                value(member.getValue());
                comma = ",";
            }
        }
        out.append('}');
    }

    private void array(List<?> items) {
        String comma = "";
        out.append('[');
        for (Object item : items) {
            out.append(comma);
            value(item);
            comma = ",";
        }
        out.append(']');
    }

    private void string(String string) {
        out.append('"');
        for (int i = 0; i < string.length(); ) {
            int c = string.codePointAt(i);
            i += Character.charCount(c);
            if (c == '"' || c == '\\') {
                out.append('\\').append((char) c);
            } else if (needsEscape(c)) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.appendCodePoint(c);
            }
        }
        out.append('"');
    }

    /** Control characters, what editors take for a line break or a byte-order mark, and lone surrogates. */
    private static boolean needsEscape(int c) {
        return Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c == 0xFEFF || (c >= 0xD800 && c <= 0xDFFF);
    }
}
