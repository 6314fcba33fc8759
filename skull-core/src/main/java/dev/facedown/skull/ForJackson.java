package dev.facedown.skull;

import dev.facedown.table.JsonException;
import dev.facedown.table.json.Json;

/** The game's JSON for the annotated methods of its commands, events and rules, which may know nothing else of it. */
final class ForJackson {
    private ForJackson() {}

    static String write(SkullCommand command) {
        return SkullJson.INSTANCE.writeCommand(command);
    }

    static String write(SkullEvent event) {
        return SkullJson.INSTANCE.writeEvent(event);
    }

    static String write(SkullRules rules) {
        return SkullJson.INSTANCE.writeRules(rules);
    }

    /** Each command has a creator that calls this, or Jackson would fill in its missing fields with 0 and false. */
    static <T extends SkullCommand> T read(Json json, Class<T> type) {
        SkullCommand command = SkullJson.INSTANCE.readCommand(json.text());
        if (!type.isInstance(command)) {
            throw new JsonException("$.type", "expected the command " + type.getSimpleName());
        }
        return type.cast(command);
    }

    static SkullRules readRules(Json json) {
        return SkullJson.INSTANCE.readRules(json.text());
    }
}
