package dev.facedown.barbarossa.internal.narration;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The parts that Barbarossa's messages are made of. */
public final class Keys {
    private Keys() {}

    /** Returns a one-word constant as it stands in a key. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Returns each constant's key. The keys are joined once, since a new string is slow to look up. */
    static <T extends Enum<T>> Function<T, String> byConstant(T[] constants, String stem) {
        Map<T, String> keys = new HashMap<>();
        for (T constant : constants) {
            keys.put(constant, stem + word(constant));
        }
        return constant -> requireNonNull(keys.get(constant));
    }

    /** People count sculptures from 1. */
    public static long counted(int sculpture) {
        return sculpture + 1L;
    }
}
