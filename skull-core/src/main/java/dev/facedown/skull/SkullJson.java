package dev.facedown.skull;

import dev.facedown.skull.internal.json.RulesCodec;
import dev.facedown.table.JsonException;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.json.Json;

/**
 * Skull's JSON, from {@link Skull#json()}. The jar describes it in {@code META-INF/facedown/skull.schema.json}, and
 * beside that in {@code skull.openapi.json} and {@code skull.d.ts}.
 */
public final class SkullJson extends JsonFormat<SkullCommand, SkullEvent, SkullView> {
    static final SkullJson INSTANCE = new SkullJson();

    private SkullJson() {
        super(SkullGame.INSTANCE);
    }

    /**
     * Reads rules, of up to 64 KiB. An option that is absent or null has its default, so {@code {}} is standard.
     *
     * @throws JsonException if the text is malformed, or an option is unknown or out of range
     */
    public SkullRules readRules(String json) {
        return RulesCodec.RULES.read(Json.parse(json));
    }

    /** Writes rules, with every option that has a value. */
    public String writeRules(SkullRules rules) {
        return RulesCodec.RULES.write(rules).text();
    }
}
