package dev.facedown.barbarossa.internal.narration;

import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.table.Message;
import dev.facedown.table.Rejection;
import java.util.Map;
import java.util.Set;

/** Which message explains each rejection. Its key is the rejection's code, and its argument is the limit, if any. */
final class RejectionWording {
    private static final Set<String> FIELDS = Set.of("topic", "reading", "synonym", "shape", "question", "guess");

    private RejectionWording() {}

    static Message explain(Rejection rejection) {
        Map<String, Object> arguments = rejection.arguments();
        String field = String.valueOf(arguments.get("field"));
        String form = switch (rejection.code()) {
            case BarbarossaCodes.WRONG_PHASE -> "." + arguments.get("phase");
            case BarbarossaCodes.BLANK_TEXT,
                    BarbarossaCodes.TEXT_TOO_LONG,
                    BarbarossaCodes.CONTROL_CHARACTER,
                    BarbarossaCodes.LONE_SURROGATE -> FIELDS.contains(field) ? "." + field : ".other";
            default -> "";
        };
        String key = "barbarossa.rejection." + rejection.code() + form;
        Object max = arguments.get("max");
        return max == null ? Message.of(key) : Message.of(key, max);
    }
}
