package dev.facedown.barbarossa;

import dev.facedown.table.JsonException;
import dev.facedown.table.json.Json;

/** The game's JSON for the annotated methods of its commands, events and rules, which may know nothing else of it. */
final class ForJackson {
    private ForJackson() {}

    static String write(BarbarossaCommand command) {
        return BarbarossaJson.INSTANCE.writeCommand(command);
    }

    static String write(BarbarossaEvent event) {
        return BarbarossaJson.INSTANCE.writeEvent(event);
    }

    static String write(BarbarossaRules rules) {
        return BarbarossaJson.INSTANCE.writeRules(rules);
    }

    /** Each command has a creator that calls this, or Jackson would fill in its missing fields with 0 and false. */
    static <T extends BarbarossaCommand> T read(Json json, Class<T> type) {
        BarbarossaCommand command = BarbarossaJson.INSTANCE.readCommand(json.text());
        if (!type.isInstance(command)) {
            throw new JsonException("$.type", "expected the command " + type.getSimpleName());
        }
        return type.cast(command);
    }

    static BarbarossaRules readRules(Json json) {
        return BarbarossaJson.INSTANCE.readRules(json.text());
    }
}
