package dev.facedown.barbarossa.internal.json;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;

import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.Tile;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;

/** The JSON of the options. */
public final class RulesCodec {
    static final Codec<Tile> TILE = Codecs.words("Tile", Tile.values());
    private static final Codec<Judging> JUDGING = Codecs.words("Judging", Judging.values());

    public static final Codec<BarbarossaRules> RULES = Codecs.object("BarbarossaRules", RulesCodec::rules);

    private RulesCodec() {}

    private static BarbarossaRules rules(Fields<BarbarossaRules> f) {
        BarbarossaRules usual = BarbarossaRules.standard();
        BarbarossaRules.Builder rules = BarbarossaRules.builder()
                .goal(f.field("goal", INT, BarbarossaRules::goal, usual.goal()))
                .floor(f.field("floor", INT, BarbarossaRules::floor, usual.floor()))
                .guessPoints(f.field("guessPoints", INT.list(), BarbarossaRules::guessPoints, usual.guessPoints()))
                .unsolvedPenalties(f.field(
                        "unsolvedPenalties", INT.list(), BarbarossaRules::unsolvedPenalties, usual.unsolvedPenalties()))
                .ring(f.field("ring", TILE.list(), BarbarossaRules::ring, usual.ring()))
                .gems(f.field("gems", INT, BarbarossaRules::gems, usual.gems()))
                .maxGems(f.field("maxGems", INT, BarbarossaRules::maxGems, usual.maxGems()))
                .curseStones(f.field("curseStones", INT, BarbarossaRules::curseStones, usual.curseStones()))
                .curseQuestions(
                        f.field("curseQuestions", BOOLEAN, BarbarossaRules::curseQuestions, usual.curseQuestions()))
                .judging(f.field("judging", JUDGING, BarbarossaRules::judging, usual.judging()))
                .maxQuestions(f.field("maxQuestions", INT, BarbarossaRules::maxQuestions, usual.maxQuestions()));
        f.optional("pegTable", INT.list(), set -> set.pegTable()).ifPresent(rules::pegTable);
        return rules.build();
    }
}
