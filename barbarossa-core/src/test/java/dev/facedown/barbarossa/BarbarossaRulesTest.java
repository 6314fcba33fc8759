package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.suites.Trees;
import dev.facedown.table.JsonException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BarbarossaRulesTest {
    private static final String UNUSUAL = """
            {"goal":30,"floor":-1,"guessPoints":[4,2],"unsolvedPenalties":[3,1],"ring":["ghost","question"],"gems":2,\
            "maxGems":5,"curseStones":1,"curseQuestions":false,"judging":"automatic","maxQuestions":7,"pegTable":[1,-1]}""";

    @Test
    void theStandardRulesAreTheDefaults() {
        assertThat(Barbarossa.json().readRules("{}")).isEqualTo(BarbarossaRules.standard());
        assertThat(Barbarossa.json().writeRules(BarbarossaRules.standard())).isEqualTo("""
                {"goal":26,"floor":-5,"guessPoints":[5,3],"unsolvedPenalties":[5,2],\
                "ring":["question","gem","dragon","dwarf","gem","dragon"],"gems":12,"maxGems":13,"curseStones":3,\
                "curseQuestions":true,"judging":"maker","maxQuestions":100}""");
        assertThat(BarbarossaRules.standard())
                .returns(3, BarbarossaRules::minPlayers)
                .returns(6, BarbarossaRules::maxPlayers);
    }

    @Test
    void everyOptionSurvivesJsonAndTheBuilder() {
        BarbarossaRules rules = Barbarossa.json().readRules(UNUSUAL);
        assertThat(Barbarossa.json().writeRules(rules)).isEqualTo(UNUSUAL);
        assertThat(rules.toBuilder().build()).isEqualTo(rules).hasSameHashCodeAs(rules);
        assertThat(rules.pegTable(6)).containsExactly(1, -1);
        assertThat(rules.toString()).contains("goal=30", "pegTable=[1, -1]", "maxQuestions=7");
    }

    @Test
    void rulesThatDifferInAnyOneOptionAreNotEqual() {
        Trees.MAPPER
                .readTree(UNUSUAL.replace("\"maxGems\":5", "\"maxGems\":20"))
                .properties()
                .forEach(option -> {
                    BarbarossaRules rules =
                            Barbarossa.json().readRules("{\"" + option.getKey() + "\":" + option.getValue() + "}");
                    assertThat(rules)
                            .isNotEqualTo(BarbarossaRules.standard())
                            .doesNotHaveSameHashCodeAs(BarbarossaRules.standard());
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "ring":["gem","dragon"]      | $.ring: ring needs a question tile
            "ring":["question","dwarf"]  | $.ring: ring needs a dragon or a ghost
            "goal":0                     | $.goal: the number must be at least 1
            "floor":1                    | $.floor: the number must be at most 0
            "gems":14                    | $.gems: gems must not be more than maxGems
            "maxGems":11                 | $.maxGems: gems must not be more than maxGems
            "gems":-1                    | $.gems: the number must be at least 0
            "pegTable":[]                | $.pegTable: the array must have from 1 to 1000 items
            "guessPoints":[5]            | $.guessPoints: the array must have 2 items
            "unsolvedPenalties":[5,-2]   | $.unsolvedPenalties[1]: the number must be at least 0
            "gaol":26                    | $.gaol: the key is unknown
            """)
    void aBadOptionIsRefusedAtItsPath(String option, String problem) {
        assertThatThrownBy(() -> Barbarossa.json().readRules("{" + option + "}"))
                .isInstanceOf(JsonException.class)
                .hasMessageStartingWith(problem);
    }

    @Test
    void theBuilderRefusesWhatTheJsonDoes() {
        BarbarossaRules.Builder rules = BarbarossaRules.builder();
        Map<ThrowingCallable, String> refusals = Map.of(
                () -> rules.goal(0), "goal must be at least 1",
                () -> rules.floor(1), "floor must not be above 0",
                () -> rules.gems(-1), "gems must not be negative",
                () -> rules.maxGems(-1), "maxGems must not be negative",
                () -> rules.curseStones(-1), "curseStones must not be negative",
                () -> rules.maxQuestions(-1), "maxQuestions must not be negative",
                () -> rules.pegTable(List.of()), "pegTable must have from 1 to 1000 pegs",
                () -> rules.guessPoints(List.of(5)), "guessPoints must be two numbers",
                () -> rules.unsolvedPenalties(List.of(5, 2, 1)), "unsolvedPenalties must be two numbers",
                () -> rules.unsolvedPenalties(List.of(-5, -2)), "unsolvedPenalties must not be negative");
        refusals.forEach((step, reason) -> assertThatThrownBy(step)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage(reason));
    }

    @Test
    void theLongestRingAndPegTableStillFitInJson() {
        List<Tile> ring = new ArrayList<>(Collections.nCopies(999, Tile.QUESTION));
        ring.add(Tile.DRAGON);
        BarbarossaRules rules = BarbarossaRules.builder()
                .ring(ring)
                .pegTable(Collections.nCopies(1000, Integer.MIN_VALUE))
                .build();
        assertThat(Barbarossa.json().readRules(Barbarossa.json().writeRules(rules)))
                .isEqualTo(rules);

        ring.add(Tile.GEM);
        assertThatIllegalArgumentException().isThrownBy(() -> rules.toBuilder().ring(ring));
        assertThatIllegalArgumentException().isThrownBy(() -> rules.toBuilder().pegTable(Collections.nCopies(1001, 0)));
    }
}
