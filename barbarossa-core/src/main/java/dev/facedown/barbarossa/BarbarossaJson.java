package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.json.RulesCodec;
import dev.facedown.table.JsonException;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.json.Json;

/**
 * Barbarossa's JSON, from {@link Barbarossa#json()}. The jar describes it in
 * {@code META-INF/facedown/barbarossa.schema.json}, and beside that in {@code barbarossa.openapi.json} and
 * {@code barbarossa.d.ts}.
 */
public final class BarbarossaJson extends JsonFormat<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    static final BarbarossaJson INSTANCE = new BarbarossaJson();

    private BarbarossaJson() {
        super(BarbarossaGame.INSTANCE);
    }

    /**
     * Reads rules, of up to 64 KiB. An option that is absent or null has its default, so {@code {}} is standard.
     *
     * @throws JsonException if the text is malformed, or an option is unknown or out of range
     */
    public BarbarossaRules readRules(String json) {
        return RulesCodec.RULES.read(Json.parse(json));
    }

    /** Writes rules, with every option that has a value. */
    public String writeRules(BarbarossaRules rules) {
        return RulesCodec.RULES.write(rules).text();
    }
}
