package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs an object's description on a value: each field comes from its getter. */
abstract class GettingFields<T> implements Fields<T> {
    private final T value;

    /** The last key that was named, whether or not its field was left out. */
    private JsonKey named;

    GettingFields(T value, JsonKey start) {
        this.value = value;
        this.named = start;
    }

    /** Takes a field that is not left out. */
    abstract <F> void take(JsonKey key, Codec<F> codec, F field, boolean isAlwaysThere);

    @Override
    public final <F> F field(String key, Codec<F> codec, Function<T, F> getter) {
        named = named.then(key);
        F field = getter.apply(value);
        take(named, codec, field, true);
        return field;
    }

    @Override
    public final <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        return field(key, codec, getter);
    }

    @Override
    public final <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter) {
        named = named.then(key);
        Optional<F> field = getter.apply(value);
        if (field.isPresent()) {
            take(named, codec, field.get(), false);
        }
        return field;
    }

    @Override
    public final <F> F unlessDefault(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        named = named.then(key);
        F field = getter.apply(value);
        if (field.equals(fallback)) {
            return fallback;
        }
        take(named, codec, field, false);
        return field;
    }

    @Override
    public final <F> void derived(String key, Codec<F> codec, Function<T, F> getter) {
        field(key, codec, getter);
    }

    @Override
    public final T building(Supplier<T> step) {
        // A field that the step named would be lost by skipping it, so it is skipped only once it has named none.
        JsonKey last = named;
        if (!last.isKnownToBeLast()) {
            T built = step.get();
            if (!named.equals(last)) {
                throw new IllegalStateException("name every field before the step that builds, not inside it");
            }
            last.markAsLast();
            return built;
        }
        return value;
    }
}
