package dev.facedown.barbarossa.internal.json;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;

import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.internal.text.LanguageCodes;
import dev.facedown.barbarossa.internal.text.LanguageTags;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The JSON of the options. Their ranges are the builder's, stated again here for error paths and for the schema. */
public final class RulesCodec {
    static final Codec<Tile> TILE = Codecs.words("Tile", Tile.values());
    private static final Codec<Locale> LANGUAGE = Codecs.matching(LanguageTags.PATTERN, LanguageTags.EXPECTED)
            .as(RulesCodec::language, Locale::toLanguageTag);
    private static final Codec<Judging> JUDGING = Codecs.words("Judging", Judging.values());
    private static final Codec<Integer> GOAL = Codecs.between(1, Integer.MAX_VALUE);
    private static final Codec<Integer> FLOOR = Codecs.between(Integer.MIN_VALUE, 0);
    private static final Codec<Integer> COUNT = Codecs.between(0, Integer.MAX_VALUE);
    private static final Codec<List<Integer>> PAIR = COUNT.sizedList(2, 2);
    private static final Codec<List<Integer>> PEG_TABLE = INT.sizedList(1, 1000);
    private static final Codec<List<Tile>> RING = TILE.sizedList(2, 1000);

    /** For a new game. */
    public static final Codec<BarbarossaRules> RULES = Codecs.object(
            "BarbarossaRules", f -> rules(f, () -> f.optional("language", LANGUAGE, BarbarossaRules::language)));

    /** For a game that has begun, which keeps the alphabet that it began with. */
    public static final Codec<BarbarossaRules> STORED =
            Codecs.object("BarbarossaRules", f -> rules(f, () -> storedLanguage(f, BarbarossaRules::language)));

    private RulesCodec() {}

    private static Locale language(String tag) {
        return LanguageTags.parse(tag)
                .orElseThrow(() -> new IllegalArgumentException("expected " + LanguageTags.EXPECTED));
    }

    static <T> Optional<Locale> storedLanguage(Fields<T> f, Function<T, Optional<Locale>> getter) {
        return f.optional("language", LANGUAGE, getter).filter(LanguageCodes::wasInForce);
    }

    private static BarbarossaRules rules(Fields<BarbarossaRules> f, Supplier<Optional<Locale>> languageField) {
        BarbarossaRules usual = BarbarossaRules.standard();
        BarbarossaRules.Builder rules = BarbarossaRules.builder()
                .goal(f.field("goal", GOAL, BarbarossaRules::goal, usual.goal()))
                .floor(f.field("floor", FLOOR, BarbarossaRules::floor, usual.floor()))
                .guessPoints(f.field("guessPoints", PAIR, BarbarossaRules::guessPoints, usual.guessPoints()))
                .unsolvedPenalties(f.field(
                        "unsolvedPenalties", PAIR, BarbarossaRules::unsolvedPenalties, usual.unsolvedPenalties()));
        List<Tile> ring = f.field("ring", RING, BarbarossaRules::ring, usual.ring());
        int gems = f.field("gems", COUNT, BarbarossaRules::gems, usual.gems());
        f.blaming("ring", () -> rules.ring(ring))
                .gems(gems)
                .maxGems(f.field("maxGems", COUNT, BarbarossaRules::maxGems, usual.maxGems()))
                .curseStones(f.field("curseStones", COUNT, BarbarossaRules::curseStones, usual.curseStones()))
                .curseQuestions(
                        f.field("curseQuestions", BOOLEAN, BarbarossaRules::curseQuestions, usual.curseQuestions()))
                .judging(f.field("judging", JUDGING, BarbarossaRules::judging, usual.judging()))
                .maxQuestions(f.field("maxQuestions", COUNT, BarbarossaRules::maxQuestions, usual.maxQuestions()));
        f.optional("pegTable", PEG_TABLE, set -> set.pegTable()).ifPresent(rules::pegTable);
        languageField.get().ifPresent(language -> f.blaming("language", () -> rules.language(language)));
        // Building fails only for more gems than a player can hold. The option to blame is one that was changed.
        return f.building(() -> f.blaming(gems == usual.gems() ? "maxGems" : "gems", rules::build));
    }
}
