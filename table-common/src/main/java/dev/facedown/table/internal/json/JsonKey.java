package dev.facedown.table.internal.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key that an object's description names, with what would otherwise be worked out at every run. Each remembers the
 * key that last followed it, so a description that names the same keys every time finds them all along one chain.
 *
 * <p>Threads may race to set the next key or the mark. Either will do, since all else in a key is final.
 */
public final class JsonKey {
    private final String name;
    private final @Nullable JsonKey previous;
    private final boolean isRepeat;
    private @Nullable JsonKey next;
    private boolean knownToBeLast;

    /** The name with its quotes and escapes. */
    final char[] spelling;

    /** The name as a step of a patch's path, with its slash and escapes. */
    final char[] pathStep;

    /** How many keys come before it. A name that is repeated keeps its first position. */
    public final int position;

    private JsonKey(String name, @Nullable JsonKey previous, int position, boolean isRepeat) {
        this.name = name;
        this.previous = previous;
        this.position = position;
        this.isRepeat = isRepeat;
        this.spelling = JsonPrinter.spell(name);
        char[] quoted = JsonPrinter.spell("/" + name.replace("~", "~0").replace("/", "~1"));
        this.pathStep = Arrays.copyOfRange(quoted, 1, quoted.length - 1);
    }

    /** Returns a key that is in no chain. */
    public static JsonKey of(String name, int position) {
        return new JsonKey(name, null, position, false);
    }

    /** Returns the length of a member's text, with its colon and comma, but without its value. */
    public int memberLength() {
        return spelling.length + 2;
    }

    public String name() {
        return name;
    }

    /** Returns the start of a new chain, which stands before the first key. */
    public static JsonKey start() {
        return of("", -1);
    }

    /** Returns the key of this name that follows this one. */
    @SuppressWarnings("ReferenceEquality") // Names are literals, and equals would make this too big to inline.
    public JsonKey then(String name) {
        JsonKey key = next;
        return key != null && key.name == name ? key : learn(name);
    }

    private JsonKey learn(String name) {
        JsonKey key = next;
        if (key == null || !key.name.equals(name)) {
            List<String> before = namesSoFar();
            int first = before.indexOf(name);
            key = new JsonKey(name, this, first < 0 ? before.size() : first, first >= 0);
            next = key;
        }
        return key;
    }

    /** Returns whether a key before this one has the same name. */
    public boolean isRepeat() {
        return isRepeat;
    }

    /** Returns whether the step that builds the object has been seen to name no key after this one. */
    public boolean isKnownToBeLast() {
        return knownToBeLast;
    }

    public void markAsLast() {
        knownToBeLast = true;
    }

    /** Returns the names of the chain up to this key. */
    public List<String> namesSoFar() {
        List<String> names = new ArrayList<>();
        for (JsonKey key = this; key.previous != null; key = key.previous) {
            names.add(key.name);
        }
        Collections.reverse(names);
        return names;
    }
}
