package dev.facedown.table.json;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.suites.Trees;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SchemaTest {
    enum Suit {
        RED,
        DARK_BLUE
    }

    record Rules(String name, int rounds, boolean quick, List<Suit> suits, Optional<Seat> dealer) {}

    private static final Codec<Rules> RULES = Codecs.object("Rules", f -> {
        f.derived("kind", STRING, rules -> "cards");
        Rules rules = new Rules(
                f.field("name", STRING, Rules::name),
                f.field("rounds", Codecs.between(1, 9), Rules::rounds, 3),
                f.unlessDefault("quick", BOOLEAN, Rules::quick, false),
                f.field("suits", Codecs.words("Suit", Suit.values()).sizedList(1, 2), Rules::suits, List.of(Suit.RED)),
                f.optional("dealer", Codecs.seatOf(4), Rules::dealer));
        return f.blaming("quick", () -> {
            if (rules.quick() && rules.rounds() > 3) {
                throw new IllegalArgumentException("a quick game has few rounds");
            }
            return rules;
        });
    });

    @Test
    void aSchemaHasEachFieldsTypeRangeDefaultAndTexts() {
        Map<String, String> texts = Map.of(
                "title",
                "Cards",
                "rounds.title",
                "Rounds",
                "rounds.description",
                "How long.",
                "suits.red.title",
                "Red");
        Json schema = RULES.schema(RULES.read(Json.parse("{\"name\":\"a\"}")), texts);

        assertThat(Trees.MAPPER.readTree(schema.text())).isEqualTo(Trees.MAPPER.readTree("""
                {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Cards", "type": "object",
                 "properties": {
                   "kind": {"readOnly": true},
                   "name": {"type": "string", "default": "a"},
                   "rounds": {"title": "Rounds", "description": "How long.",
                              "type": "integer", "minimum": 1, "maximum": 9, "default": 3},
                   "quick": {"type": "boolean", "default": false},
                   "suits": {"type": "array", "minItems": 1, "maxItems": 2, "default": ["red"],
                             "items": {"type": "string", "enum": ["red", "darkBlue"],
                                       "oneOf": [{"const": "red", "title": "Red"}, {"const": "darkBlue"}]}},
                   "dealer": {"type": "integer", "minimum": 0, "maximum": 3, "$ref": "#/$defs/Seat"}},
                 "required": ["name"], "additionalProperties": false, "$defs": {"Seat": {"type": "integer"}}}"""));
    }

    @Test
    void aCheckAcrossFieldsIsReportedAtTheOneItBlamesHoweverDeepThatIs() {
        assertThatThrownBy(() -> RULES.list().read(Json.parse("[{\"name\":\"a\",\"rounds\":4,\"quick\":true}]")))
                .hasMessage("$[0].quick: a quick game has few rounds");
    }
}
