package dev.facedown.table.internal.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        if (earlier instanceof Map<?, ?> before && later instanceof Map<?, ?> after) {
            editObject(path, before, after);
        } else if (earlier instanceof List<?> before && later instanceof List<?> after) {
            editArray(path, before, after);
        } else if (!earlier.equals(later)) {
            operations.add(operation("replace", path, later));
        }
    }

    private void editObject(String path, Map<?, ?> earlier, Map<?, ?> later) {
        for (Object key : earlier.keySet()) {
            if (!later.containsKey(key)) {
                operations.add(operation("remove", member(path, key), null));
            }
        }
        later.forEach((key, value) -> {
            Object before = earlier.get(key);
            if (before == null) {
                operations.add(operation("add", member(path, key), value));
            } else {
                editOrReplace(member(path, key), before, value);
            }
        });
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

    private static String member(String path, Object key) {
        return path + "/" + key.toString().replace("~", "~0").replace("/", "~1");
    }

    private static Object operation(String op, String path, @Nullable Object value) {
        Map<String, Object> operation = new LinkedHashMap<>();
        operation.put("op", op);
        operation.put("path", path);
        if (value != null) {
            operation.put("value", value);
        }
        return operation;
    }

    private static int length(List<Object> operations) {
        return JsonPrinter.print(operations, false).length();
    }
}
