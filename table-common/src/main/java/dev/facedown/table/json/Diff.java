package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.PatchWriter;
import java.util.List;

/**
 * Finds a short JSON Patch (RFC 6902) between two values. It edits an object or an array in place, unless replacing it
 * whole takes less text, and it never looks into a part that the two share. So an item added to a long list costs its
 * own length and time, and not the list's.
 */
@SuppressWarnings("ReferenceEquality") // That is how a shared part shows.
final class Diff {
    private final PatchWriter patch = new PatchWriter();

    private Diff() {}

    static <T> String between(Codec<T> codec, T earlier, T later) {
        Diff diff = new Diff();
        codec.edit(earlier, later, diff);
        return diff.patch.finish();
    }

    <T> void replace(Codec<T> codec, T value) {
        codec.encode(value, patch.replace());
        patch.end();
    }

    private <T> void add(Codec<T> codec, T value) {
        codec.encode(value, patch.add());
        patch.end();
    }

    void editObject(Members earlier, Members later) {
        long start = patch.mark();
        for (int i = 0; i < earlier.positions(); i++) {
            if (earlier.value(i) != null && later.value(later.positionOf(earlier, i)) == null) {
                patch.enter(earlier.key(i));
                patch.remove();
                patch.leave();
            }
        }
        for (int i = 0; i < later.positions(); i++) {
            Object after = later.value(i);
            if (after != null) {
                editMember(earlier, earlier.positionOf(later, i), later.key(i), later.codec(i), after);
            }
        }
        if (mayReplace(start)) {
            patch.replaceIfShorter(start, later.leastLength(), later::write);
        }
    }

    private void editMember(Members earlier, int position, JsonKey key, Codec<Object> codec, Object after) {
        Object before = earlier.value(position);
        if (before == after && earlier.codec(position) == codec) {
            return;
        }
        patch.enter(key);
        if (before == null) {
            add(codec, after);
        } else if (earlier.codec(position) == codec) {
            codec.edit(before, after, this);
        } else {
            // Two members of a family may use one key for different types, which have only their JSON in common.
            Codecs.JSON.edit(earlier.codec(position).write(before), codec.write(after), this);
        }
        patch.leave();
    }

    <T> void editArray(ListCodec<T> codec, List<T> earlier, List<T> later) {
        long start = patch.mark();
        int earlierEnd = earlier.size();
        int laterEnd = later.size();
        int shared = ListCodec.isQuickToIndex(later, laterEnd) ? 0 : sharedStart(earlier, later);
        List<T> before = shared > 0 ? earlier : ListCodec.quickToIndex(earlier, earlierEnd);
        List<T> after = shared > 0 ? later : ListCodec.quickToIndex(later, laterEnd);
        // A common end is left alone, so that an item added or removed in the middle does not change all that follow.
        while (earlierEnd != laterEnd
                && Math.min(earlierEnd, laterEnd) > 0
                && isSame(codec.item, before.get(earlierEnd - 1), after.get(laterEnd - 1))) {
            earlierEnd--;
            laterEnd--;
        }
        for (int i = shared; i < Math.min(earlierEnd, laterEnd); i++) {
            editItem(i, codec.item, before.get(i), after.get(i));
        }
        for (int i = earlierEnd - 1; i >= laterEnd; i--) {
            patch.enter(i);
            patch.remove();
            patch.leave();
        }
        for (int i = earlierEnd; i < laterEnd; i++) {
            patch.enter(i);
            add(codec.item, after.get(i));
            patch.leave();
        }
        if (mayReplace(start)) {
            patch.replaceIfShorter(start, codec.leastLength(later), out -> codec.encode(later, out));
        }
    }

    /** A linked list that grows all through a game gives the very list that it grew from as its {@code subList}. */
    private static int sharedStart(List<?> earlier, List<?> later) {
        int shared = Math.min(earlier.size(), later.size());
        while (shared > 0 && earlier.subList(0, shared) != later.subList(0, shared)) {
            shared--;
        }
        return shared;
    }

    private <T> void editItem(int index, Codec<T> codec, T before, T after) {
        if (before != after) {
            patch.enter(index);
            codec.edit(before, after, this);
            patch.leave();
        }
    }

    private <T> boolean isSame(Codec<T> codec, T earlier, T later) {
        if (earlier == later) {
            return true;
        }
        long start = patch.mark();
        codec.edit(earlier, later, this);
        boolean same = patch.operationsSince(start) == 0;
        patch.takeBack(start, patch.mark());
        return same;
    }

    /** A single edit is next to never longer, and not every client can replace the root. */
    private boolean mayReplace(long start) {
        return patch.operationsSince(start) > 1 && !patch.isAtRoot();
    }
}
