package dev.facedown.suites.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.facedown.suites.Posts;
import dev.facedown.suites.Trees;
import dev.facedown.table.GameType;
import dev.facedown.table.JsonException;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.jqwik.api.Example;
import tools.jackson.databind.JsonNode;

/** A platform can host the game by its type alone, and draw a form from its schema. */
public interface GameTypeContract<C, E, V> extends Hosted<C, E, V> {
    SchemaRegistry VALIDATOR = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    @Example
    default void aSaveFindsItsGameAndGoesOn() {
        String save = playedByBots(1).save();
        GameType<?, ?, ?> found = GameType.named(Save.of(save).game());

        assertThat(GameType.all()).containsExactly(type());
        assertThat(found).isEqualTo(type()).hasSameHashCodeAs(type());
        assertThat(found.restore(save).open().save()).isEqualTo(save);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameType.named("chess"))
                .withMessage("the game must be one of [" + type().name() + "]");
    }

    @Example
    default void everyLevelOfBotFinishesEveryPresetAtTheSmallestAndTheLargestTable() {
        assertThat(type().botLevels()).startsWith("random", "casual");
        assertThat(type().presets().keySet()).first().isEqualTo("standard");
        for (String rules : type().presets().values()) {
            for (int players : List.of(type().minPlayers(), type().maxPlayers())) {
                Table<C, E, V> table = type().table(players, rules)
                        .random(RandomSource.seeded(1))
                        .open();
                for (int seat = 0; seat < players; seat++) {
                    String level =
                            type().botLevels().get(seat % type().botLevels().size());
                    table.seat(Seat.of(seat), type().bot(level, Locale.JAPANESE, RandomSource.seeded(seat)));
                }
                assertThat(table.isOver()).isTrue();
            }
        }
    }

    @Example
    default void aWrongNumberOfPlayersOrAnUnknownLevelIsRefused() {
        assertThat(type().maxPlayersUnder("{}")).isEqualTo(type().maxPlayers());
        for (int players : List.of(type().minPlayers() - 1, type().maxPlayers() + 1)) {
            assertThatIllegalArgumentException().isThrownBy(() -> type().table(players, "{}"));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> type().bot("perfect", Locale.ENGLISH, RandomSource.secure()))
                .withMessageContaining("[random, casual");
    }

    @Example
    default void resigningLeavesTheLastPlayerTheWinner() {
        Table<C, E, V> table = fourPlayers(1).open();
        for (int seat = 0; seat < 3; seat++) {
            table.submit(Seat.of(seat), type().resignCommand().orElseThrow()).orThrow();
        }
        assertThat(table.outcome().orElseThrow().winners()).containsExactly(Seat.of(3));
    }

    @Example
    default void theSchemaHasEachOptionsDefaultAndItsWordsInBothLanguages() {
        Schema metaSchema = VALIDATOR.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_2020_12.getDialectId()));
        JsonNode standard = Trees.MAPPER.readTree(type().completeRules("{}"));
        for (Locale language : List.of(Locale.ENGLISH, Locale.JAPANESE)) {
            String words =
                    language.equals(Locale.ENGLISH) ? "[A-Z][ -~]+" : ".*[\\p{IsHiragana}\\p{IsKatakana}\\p{IsHan}].*";
            JsonNode schema = Trees.MAPPER.readTree(type().rulesSchema(language));
            assertThat(metaSchema.validate(schema)).isEmpty();
            assertThat(schema.get("properties").propertyNames()).containsAll(standard.propertyNames());
            schema.get("properties").forEachEntry((key, option) -> {
                assertThat(option.get("default")).as(key).isEqualTo(standard.get(key));
                List<JsonNode> texts = new ArrayList<>(List.of(option.path("title"), option.path("description")));
                option.findValues("oneOf").forEach(choices -> choices.forEach(word -> texts.add(word.path("title"))));
                assertThat(texts).as(key).allMatch(text -> text.asString("").matches(words));
            });
        }
        assertThat(type().rulesSchema(Locale.KOREAN)).isEqualTo(type().rulesSchema(Locale.ENGLISH));
    }

    /** Returns rules that fit the schema, but break a limit which only a description can state. */
    default List<String> rulesThatOnlyTheGameRefuses() {
        return List.of();
    }

    @Example
    default void theSchemaAndTheGameAgreeAtEachBoundAndARefusalNamesItsOption() {
        String text = type().rulesSchema(Locale.ENGLISH);
        Schema schema = VALIDATOR.getSchema(text);
        List<String> disagreements = new ArrayList<>();
        Trees.MAPPER.readTree(text).get("properties").forEachEntry((key, option) -> {
            for (String value : valuesAtTheBounds(option)) {
                String rules = "{\"" + key + "\":" + value + "}";
                JsonException refusal = catchThrowableOfType(JsonException.class, () -> type().completeRules(rules));
                if (refusal != null) {
                    assertThat(refusal.path()).as(rules).matches("\\$\\." + key + "(\\[\\d+])?");
                }
                if (schema.validate(rules, InputFormat.JSON).isEmpty() != (refusal == null)) {
                    disagreements.add(rules);
                }
            }
        });
        assertThat(disagreements).isEqualTo(rulesThatOnlyTheGameRefuses());
        assertThat(schema.validate("{\"novelty\":1}", InputFormat.JSON)).isNotEmpty();
    }

    @Example
    default void eachValueOfEachOptionHasItsOwnRulesTextAndBadRulesHaveNone() {
        JsonNode options = Trees.MAPPER.readTree(type().rulesSchema(Locale.ENGLISH));
        options.get("properties").forEachEntry((key, option) -> {
            Set<String> variants = new HashSet<>(Set.of(type().completeRules("{}")));
            List<String> values = new ArrayList<>(valuesAtTheBounds(option));
            values.addAll(List.of("false", "1", "2", "\"es\""));
            for (String value : values) {
                String rules = "{\"" + key + "\":" + value + "}";
                try {
                    variants.add(type().completeRules(rules));
                } catch (JsonException refusal) {
                    assertThatExceptionOfType(JsonException.class)
                            .isThrownBy(() -> type().howToPlay(rules))
                            .withMessage(refusal.getMessage());
                }
            }
            assertThat(variants).as("the values tried for %s", key).hasSizeGreaterThan(1);
            variants.forEach(rules -> Posts.assertFit(type(), type().howToPlay(rules), Posts.LONGEST_PARAGRAPH));
            for (Locale language : type().languages()) {
                assertThat(variants)
                        .as("the rules text in %s for each %s", language, key)
                        .map(rules -> Posts.worded(type().narrator(language), type().howToPlay(rules)))
                        .doesNotHaveDuplicates();
            }
        });
    }

    private static List<String> valuesAtTheBounds(JsonNode option) {
        List<String> values = new ArrayList<>(List.of("true", "1.5", "\"nonsense\"", "{}"));
        option.path("enum").forEach(word -> values.add(word.toString()));
        if (option.has("minimum")) {
            long min = option.get("minimum").asLong();
            long max = option.get("maximum").asLong();
            List.of(min - 1, min, max, max + 1).forEach(number -> values.add(number.toString()));
        }
        if (option.has("items")) {
            int min = option.get("minItems").asInt();
            int max = option.get("maxItems").asInt();
            List<String> usual = option.has("default")
                    ? option.get("default")
                            .valueStream()
                            .map(JsonNode::toString)
                            .toList()
                    : List.of("1");
            for (int size : List.of(min - 1, max, max + 1)) {
                values.add(Collections.nCopies(size, usual).stream()
                        .flatMap(List::stream)
                        .limit(size)
                        .toList()
                        .toString());
            }
            for (String item : valuesAtTheBounds(option.get("items"))) {
                List<String> items = new ArrayList<>(usual);
                items.set(items.size() - 1, item);
                values.add(items.toString());
            }
        }
        return values;
    }
}
