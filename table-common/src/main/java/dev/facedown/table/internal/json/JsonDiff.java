package dev.facedown.table.internal.json;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a short JSON Patch (RFC 6902) between two trees. It edits an object or an array in place, unless replacing it
 * whole takes less text. So an item added to a long list costs its own length, and not the list's.
 */
public final class JsonDiff {
    private final List<Object> operations = new ArrayList<>();

    private JsonDiff() {}

    /**
     * Returns the operations as a tree. An object at the root is always edited in place, as not every client can
     * replace it.
     */
    public static List<Object> between(Object earlier, Object later) {
        JsonDiff diff = new JsonDiff();
        diff.edit("", earlier, later);
        return diff.operations;
    }

    private void editOrReplace(String path, Object earlier, Object later) {
        if (earlier.equals(later)) {
            return;
        }
        int first = operations.size();
        edit(path, earlier, later);
        List<Object> edits = operations.subList(first, operations.size());
        // A single edit is next to never longer, and measuring the replacement means printing it.
        if (edits.size() > 1) {
            List<Object> replacement = List.of(operation("replace", path, later));
            if (length(replacement) < length(edits)) {
                edits.clear();
                operations.addAll(replacement);
            }
        }
    }

    private void edit(String path, Object earlier, Object later) {
        if (earlier instanceof JsonObject before && later instanceof JsonObject after) {
            editObject(path, before, after);
        } else if (earlier instanceof List<?> before && later instanceof List<?> after) {
            editArray(path, before, after);
        } else if (!earlier.equals(later)) {
            operations.add(operation("replace", path, later));
        }
    }

    private void editObject(String path, JsonObject earlier, JsonObject later) {
        for (int i = 0; i < earlier.size(); i++) {
            if (later.get(earlier.key(i)) == null) {
                operations.add(operation("remove", member(path, earlier.key(i)), null));
            }
        }
        for (int i = 0; i < later.size(); i++) {
            Object before = earlier.get(later.key(i));
            if (before == null) {
                operations.add(operation("add", member(path, later.key(i)), later.value(i)));
            } else {
                editOrReplace(member(path, later.key(i)), before, later.value(i));
            }
        }
    }

    /** Leaves a common end alone, so that an item added or removed in the middle does not change all that follow. */
    private void editArray(String path, List<?> earlier, List<?> later) {
        int earlierEnd = earlier.size();
        int laterEnd = later.size();
        while (earlierEnd > 0 && laterEnd > 0 && earlier.get(earlierEnd - 1).equals(later.get(laterEnd - 1))) {
            earlierEnd--;
            laterEnd--;
        }
        for (int i = 0; i < Math.min(earlierEnd, laterEnd); i++) {
            editOrReplace(path + "/" + i, earlier.get(i), later.get(i));
        }
        for (int i = earlierEnd - 1; i >= laterEnd; i--) {
            operations.add(operation("remove", path + "/" + i, null));
        }
        for (int i = earlierEnd; i < laterEnd; i++) {
            operations.add(operation("add", path + "/" + i, later.get(i)));
        }
    }

    private static String member(String path, String key) {
        return path + "/" + key.replace("~", "~0").replace("/", "~1");
    }

    private static Object operation(String op, String path, @Nullable Object value) {
        JsonObject operation = new JsonObject(3);
        operation.add("op", op);
        operation.add("path", path);
        if (value != null) {
            operation.add("value", value);
        }
        return operation;
    }

    private static int length(List<Object> operations) {
        return JsonPrinter.print(operations, false).length();
    }
}
