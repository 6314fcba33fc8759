package dev.facedown.table.json;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The fields of an object being described. A description is a function that names each field and builds the object
 * from what it gets back. When reading, the values come from the JSON; when writing, they come from the getters and
 * are noted on the way. So a description must name the same fields every time, and have no side effect.
 *
 * <p>An {@link IllegalArgumentException} from it becomes a {@link dev.facedown.table.JsonException} with the same
 * message, which therefore must not quote a value.
 *
 * @param <T> the type described
 */
public interface Fields<T> {

    /** Names a field that is always there. */
    <F> F field(String key, Codec<F> codec, Function<T, F> getter);

    /** Names a field that is always written, and read as {@code fallback} when it is absent or null. */
    <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback);

    /** Names a field that is left out when it is empty, and read as empty when it is absent or null. */
    <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter);

    /**
     * Names a field that is left out when it equals {@code fallback}, and read as that when it is absent or null.
     */
    default <F> F unlessDefault(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        return optional(key, codec, value -> Optional.of(getter.apply(value)).filter(set -> !set.equals(fallback)))
                .orElse(fallback);
    }

    /** Names a field that follows from the others: it is written for clients' sake, and ignored when reading. */
    <F> void derived(String key, Codec<F> codec, Function<T, F> getter);

    /**
     * Runs a step of the description, and reports an {@link IllegalArgumentException} from it at this field's path, not
     * the object's. It is for a check that the field's own codec cannot make, such as one against another field.
     */
    default <R> R blaming(String key, Supplier<R> step) {
        return step.get();
    }

    /**
     * Runs the description's last step, which builds the object from fields that have been named already. Use it for a
     * constructor that does much checking or copying: writing has the object, so after the first time it returns that
     * and skips the step, with its checks.
     *
     * @throws IllegalStateException on writing, if the step names a field
     */
    default T building(Supplier<T> step) {
        return step.get();
    }
}
