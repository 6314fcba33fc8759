package dev.facedown.skull;

import dev.facedown.skull.internal.json.RulesCodec;
import dev.facedown.table.JsonException;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.json.Json;

/**
 * The JSON reader and writer for Skull's commands, events, views and rules. Get it from {@link Skull#json()}.
 *
 * <p>The jar describes the format in three files under {@code META-INF/facedown/}: {@code skull.schema.json} is a JSON
 * Schema, {@code skull.openapi.json} is an OpenAPI document, and {@code skull.d.ts} has TypeScript declarations.
 */
public final class SkullJson extends JsonFormat<SkullCommand, SkullEvent, SkullView> {
    static final SkullJson INSTANCE = new SkullJson();

    private SkullJson() {
        super(SkullGame.INSTANCE);
    }

    /**
     * Reads rules from JSON of up to 64 KiB. An option that is absent or null takes its default, so an empty object
     * gives the standard rules.
     *
     * @throws JsonException if the text is malformed, or an option is unknown or out of range
     */
    public SkullRules readRules(String json) {
        return RulesCodec.RULES.read(Json.parse(json));
    }

    /** Writes rules as JSON. Every option that has a value is written, even if the value is the default. */
    public String writeRules(SkullRules rules) {
        return RulesCodec.RULES.write(rules).text();
    }
}
