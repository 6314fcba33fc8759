package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs an object's description to write it: each field comes from its getter, and goes straight into the text. */
final class WritingFields<T> implements Fields<T> {
    private final T value;
    private final JsonWriter out;

    /** The last key that was named, whether or not its field was left out. */
    private JsonKey named;

    WritingFields(T value, JsonKey start, JsonWriter out) {
        this.value = value;
        this.named = start;
        this.out = out;
    }

    @Override
    public <F> F field(String key, Codec<F> codec, Function<T, F> getter) {
        named = named.then(key);
        return written(codec, getter.apply(value));
    }

    @Override
    public <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        return field(key, codec, getter);
    }

    @Override
    public <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter) {
        named = named.then(key);
        Optional<F> field = getter.apply(value);
        if (field.isPresent()) {
            written(codec, field.get());
        }
        return field;
    }

    @Override
    public <F> F unlessDefault(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        named = named.then(key);
        F field = getter.apply(value);
        return field.equals(fallback) ? fallback : written(codec, field);
    }

    @Override
    public <F> void derived(String key, Codec<F> codec, Function<T, F> getter) {
        field(key, codec, getter);
    }

    @Override
    public T building(Supplier<T> step) {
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

    private <F> F written(Codec<F> codec, F field) {
        out.key(named);
        codec.encode(field, out);
        return field;
    }
}
