package dev.facedown.table.internal.json;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the operations of a JSON Patch, each at the path that has been entered. The latest can be taken back. */
public final class PatchWriter {
    private static final char[] ADD = "{\"op\":\"add\",\"path\":\"".toCharArray();
    private static final char[] REMOVE = "{\"op\":\"remove\",\"path\":\"".toCharArray();
    private static final char[] REPLACE = "{\"op\":\"replace\",\"path\":\"".toCharArray();
    private static final char[] VALUE = "\",\"value\":".toCharArray();
    private static final char[] NO_VALUE = {'"'};

    private final JsonWriter out = new JsonWriter(false);

    /** The keys and indexes on the way from the root. Most of them lead to no operation, so none is spelled yet. */
    private @Nullable JsonKey[] keys = new JsonKey[6];

    private int[] indexes = new int[keys.length];
    private int depth;
    private int operations;

    public PatchWriter() {
        out.beginArray();
    }

    public void enter(JsonKey key) {
        deepen();
        keys[depth++] = key;
    }

    public void enter(int index) {
        deepen();
        keys[depth] = null;
        indexes[depth++] = index;
    }

    private void deepen() {
        if (depth == keys.length) {
            keys = Arrays.copyOf(keys, 2 * depth);
            indexes = Arrays.copyOf(indexes, 2 * depth);
        }
    }

    public void leave() {
        depth--;
    }

    public boolean isAtRoot() {
        return depth == 0;
    }

    /** Begins an operation, and returns where its value is to be written before {@link #end}. */
    public JsonWriter add() {
        return begin(ADD, VALUE);
    }

    /** Does as {@link #add}. */
    public JsonWriter replace() {
        return begin(REPLACE, VALUE);
    }

    public void remove() {
        begin(REMOVE, NO_VALUE);
        end();
    }

    private JsonWriter begin(char[] beforePath, char[] afterPath) {
        out.raw(beforePath);
        for (int step = 0; step < depth; step++) {
            JsonKey key = keys[step];
            if (key != null) {
                out.raw(key.pathStep);
            } else {
                out.pathStep(indexes[step]);
            }
        }
        out.raw(afterPath);
        return out;
    }

    public void end() {
        out.endObject();
        operations++;
    }

    /**
     * Puts one replacement in place of the operations since a mark, if that takes less text. It gives up on a value as
     * soon as that is too long, so a long value costs no more than the operations did.
     */
    public void replaceIfShorter(long start, int leastLength, Consumer<JsonWriter> value) {
        long end = mark();
        int edits = (int) end - (int) start;
        if (REPLACE.length + 2 * depth + VALUE.length + leastLength >= edits) {
            return;
        }
        // The operation's closing brace is still to come, and the replacement must be shorter by one.
        boolean shorter = replace().writeWithin((int) end + edits - 2, value);
        end();
        if (shorter) {
            takeBack(start, end);
        } else {
            takeBack(end, mark());
        }
    }

    /** Returns how far the patch has come, as its number of operations and its length. */
    public long mark() {
        return (long) operations << Integer.SIZE | out.length();
    }

    public int operationsSince(long mark) {
        return operations - (int) (mark >> Integer.SIZE);
    }

    /** Takes back the operations between two marks. */
    public void takeBack(long from, long to) {
        out.delete((int) from, (int) to);
        operations -= operationsSince(from) - operationsSince(to);
    }

    public String finish() {
        out.endArray();
        return out.finish();
    }
}
