package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonObject;
import dev.facedown.table.internal.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs an object's description to read it: each field comes from the parsed tree. */
final class ReadingFields<T> implements Fields<T> {
    private final JsonValue node;
    private final JsonObject members;

    /** The last key that was named. */
    private JsonKey named;

    /** How many of the members have been named, but for null ones. */
    private int found;

    /** Where the next key will be, if the keys come as they are written. */
    private int next;

    ReadingFields(JsonValue node, JsonKey start) {
        this.node = node;
        this.members = node.members();
        this.named = start;
    }

    @Override
    public <F> F field(String key, Codec<F> codec, Function<T, F> getter) {
        JsonValue member = member(key);
        if (member == null) {
            throw node.lacks(key);
        }
        return codec.decode(member);
    }

    @Override
    public <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        return optional(key, codec).orElse(fallback);
    }

    @Override
    public <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter) {
        return optional(key, codec);
    }

    private <F> Optional<F> optional(String key, Codec<F> codec) {
        JsonValue member = member(key);
        return member == null ? Optional.empty() : Optional.of(codec.decode(member));
    }

    @Override
    public <F> void derived(String key, Codec<F> codec, Function<T, F> getter) {
        member(key);
    }

    @Override
    public <R> R blaming(String key, Supplier<R> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException refusal) {
            throw node.path().key(key).refused(refusal);
        }
    }

    /** Refuses a member that the description, which has been run, did not name. */
    void requireAllKnown() {
        if (found == members.size()) {
            return;
        }
        List<String> known = named.namesSoFar();
        for (int i = 0; i < members.size(); i++) {
            if (!known.contains(members.key(i))) {
                throw node.path().key(members.key(i)).problem("the key is unknown; known are " + known);
            }
        }
    }

    private @Nullable JsonValue member(String key) {
        named = named.then(key);
        int position = members.positionOf(key, next);
        next = position < 0 ? next : position + 1;
        JsonValue member = node.memberAt(position);
        if (member != null && !named.isRepeat()) {
            found++;
        }
        return member;
    }
}
