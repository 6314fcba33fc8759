package dev.facedown.barbarossa.internal.narration;

import dev.facedown.table.Message;
import java.util.Locale;

/** The parts that Barbarossa's messages are made of. */
public final class Keys {
    private Keys() {}

    static Message event(String key, Object... arguments) {
        return Message.of("barbarossa.event." + key, arguments);
    }

    /** Returns a one-word constant as it stands in a key. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** People count sculptures from 1. */
    public static long counted(int sculpture) {
        return sculpture + 1L;
    }
}
