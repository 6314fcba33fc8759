package dev.facedown.table.json;

import dev.facedown.table.JsonException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in a document. It is put into words only when something is wrong there. */
record Path(@Nullable Path parent, @Nullable String key, int index) {
    static final Path ROOT = new Path(null, null, 0);

    private static final Pattern PLAIN_KEY = Pattern.compile("\\w+");
    private static final int LONGEST_KEY_SHOWN = 40;

    Path key(String key) {
        return new Path(this, key, 0);
    }

    Path index(int index) {
        return new Path(this, null, index);
    }

    JsonException problem(String problem) {
        return new JsonException(toString(), problem);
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
        return parent + (PLAIN_KEY.matcher(shown).matches() ? "." + shown : "[" + Printer.print(shown, false) + "]");
    }
}
