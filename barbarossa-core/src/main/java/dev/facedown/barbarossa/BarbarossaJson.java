package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.json.RulesCodec;
import dev.facedown.table.JsonException;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.json.Json;

/**
 * The JSON reader and writer for Barbarossa's commands, events, views and rules. Get it from {@link Barbarossa#json()}.
 *
 * <p>The jar describes the format in three files under {@code META-INF/facedown/}: {@code barbarossa.schema.json} is a
 * JSON Schema, {@code barbarossa.openapi.json} is an OpenAPI document, and {@code barbarossa.d.ts} has TypeScript
 * declarations.
 */
public final class BarbarossaJson extends JsonFormat<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    static final BarbarossaJson INSTANCE = new BarbarossaJson();

    private BarbarossaJson() {
        super(BarbarossaGame.INSTANCE);
    }

    /**
     * Reads rules from JSON of up to 64 KiB. An option that is absent or null takes its default, so an empty object
     * gives the standard rules.
     *
     * @throws JsonException if the text is malformed, or an option is unknown or out of range
     */
    public BarbarossaRules readRules(String json) {
        return RulesCodec.RULES.read(Json.parse(json));
    }

    /** Writes rules as JSON. Every option that has a value is written, even if the value is the default. */
    public String writeRules(BarbarossaRules rules) {
        return RulesCodec.RULES.write(rules).text();
    }
}
