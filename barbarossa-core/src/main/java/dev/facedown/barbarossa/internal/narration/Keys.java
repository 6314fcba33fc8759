package dev.facedown.barbarossa.internal.narration;

import java.util.Locale;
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
        String[] keys = new String[constants.length];
        for (T constant : constants) {
            keys[constant.ordinal()] = stem + word(constant);
        }
        return constant -> keys[constant.ordinal()];
    }

    /** People count sculptures from 1. */
    public static long counted(int sculpture) {
        return sculpture + 1L;
    }
}
