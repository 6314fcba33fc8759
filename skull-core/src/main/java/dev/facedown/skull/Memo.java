package dev.facedown.skull;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A value for each small number, made when it is first needed. A race only makes an equal value twice. */
final class Memo<T> {
    private final @Nullable Made<T>[] made;
    private final IntFunction<T> maker;

    /** Its final field is what makes the value safe to share between threads. */
    private record Made<T>(T value) {}

    @SuppressWarnings("unchecked") // Only a Made<T> is ever stored.
    Memo(int count, IntFunction<T> maker) {
        this.made = (Made<T>[]) new Made<?>[count];
        this.maker = maker;
    }

    T get(int number) {
        Made<T> known = made[number];
        if (known == null) {
            known = new Made<>(maker.apply(number));
            made[number] = known;
        }
        return known.value();
    }
}
