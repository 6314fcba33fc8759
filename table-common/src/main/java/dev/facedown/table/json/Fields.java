package dev.facedown.table.json;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The methods for declaring the fields of a JSON object. You call them from a description, which is the function that
 * you pass to {@link Codecs#object}. A description declares each field, and builds the object from the values that
 * these methods return.
 *
 * <p>The same description serves for reading and for writing. When reading, each method returns the value from the
 * JSON. When writing, each method calls the getter, writes the value, and returns that value. A description must
 * therefore declare the same fields every time, and must have no side effects.
 *
 * <p>If a description throws {@link IllegalArgumentException}, the codec throws a
 * {@link dev.facedown.table.JsonException} with the same message. That message may be logged or sent to a client, so it
 * must not quote a value.
 *
 * @param <T> the type described
 */
public interface Fields<T> {

    /** Declares a required field. */
    <F> F field(String key, Codec<F> codec, Function<T, F> getter);

    /**
     * Declares a field with a default. The field is always written. It is read as {@code fallback} if it is absent or
     * null.
     */
    <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback);

    /**
     * Declares an optional field. An empty value is not written. The field is read as empty if it is absent or null.
     */
    <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter);

    /**
     * Declares a field that is not written when it equals {@code fallback}. The field is read as {@code fallback} if it
     * is absent or null.
     */
    default <F> F unlessDefault(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        return optional(key, codec, value -> Optional.of(getter.apply(value)).filter(set -> !set.equals(fallback)))
                .orElse(fallback);
    }

    /**
     * Declares a field that is computed from the other fields. It is written for the convenience of clients, and is
     * ignored when reading.
     */
    <F> void derived(String key, Codec<F> codec, Function<T, F> getter);

    /**
     * Runs a check, and reports its failure at one field's path instead of the object's path. The check fails by
     * throwing {@link IllegalArgumentException}. Use this method for a check that the field's own codec cannot make,
     * such as a comparison with another field.
     */
    default <R> R blaming(String key, Supplier<R> step) {
        return step.get();
    }

    /**
     * Builds the object from fields that are already declared, as the description's last step. Use this method if the
     * constructor is costly, because it does much checking or copying. When writing, the object already exists. So
     * after the first write, the codec skips the step and its checks, and returns the existing object.
     *
     * @throws IllegalStateException when writing, if the step declares a field
     */
    default T building(Supplier<T> step) {
        return step.get();
    }
}
