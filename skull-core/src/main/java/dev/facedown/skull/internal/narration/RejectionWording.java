package dev.facedown.skull.internal.narration;

import dev.facedown.skull.SkullCodes;
import dev.facedown.table.Message;
import dev.facedown.table.Rejection;

/** Which message explains each rejection. Its key is the rejection's code. */
final class RejectionWording {
    private RejectionWording() {}

    static Message explain(Rejection rejection) {
        String key = "skull.rejection." + rejection.code();
        return switch (rejection.code()) {
            case SkullCodes.WRONG_PHASE -> Message.of(key + "." + argument(rejection, "phase"));
            case SkullCodes.BID_TOO_LOW -> Message.of(key, argument(rejection, "min"));
            case SkullCodes.BID_TOO_HIGH -> Message.of(key, argument(rejection, "max"));
            case SkullCodes.NO_SUCH_SEAT -> Message.of(key, argument(rejection, "players"));
            case SkullCodes.NO_SUCH_POSITION -> Message.of(key, argument(rejection, "discs"));
            default -> Message.of(key);
        };
    }

    /** A missing argument fits no pattern, so the narrator gives the code by name. */
    private static Object argument(Rejection rejection, String name) {
        return rejection.arguments().getOrDefault(name, "");
    }
}
