package dev.facedown.examples.terminal.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.examples.terminal.ParsedFlags;
import dev.facedown.examples.terminal.screen.Language;
import org.junit.jupiter.api.Test;

class BarbarossaFlagsTest {
    private static BarbarossaRules rules(String flags) {
        return Barbarossa.json()
                .readRules(ParsedFlags.of(new BarbarossaFlags(Language.ENGLISH), flags)
                        .rules());
    }

    @Test
    void everyOptionOfBarbarossaHasAFlag() {
        String flags = "--goal 30 --floor -1 --guess-points 4,2 --unsolved-penalties 3,1 --peg-table -1,0,1"
                + " --ring question,ghost --gems 20 --max-gems 25 --curse-stones 1 --no-curse-questions"
                + " --judging automatic --max-questions 9 --language zh-TW";
        assertThat(rules(flags)).isEqualTo(Barbarossa.json().readRules("""
                {"goal": 30, "floor": -1, "guessPoints": [4, 2], "unsolvedPenalties": [3, 1], "pegTable": [-1, 0, 1],
                 "ring": ["question", "ghost"], "gems": 20, "maxGems": 25, "curseStones": 1, "curseQuestions": false,
                 "judging": "automatic", "maxQuestions": 9, "language": "zh-TW"}"""));
        assertThat(rules("--watch")).isEqualTo(BarbarossaRules.standard());
    }

    @Test
    void theEditionOf2005IsAPresetThatAFlagCanChange() {
        assertThat(rules("--goal 30 --preset edition2005"))
                .isEqualTo(Barbarossa.json().readRules("""
                {"goal": 30, "unsolvedPenalties": [0, 0], "curseQuestions": false}"""));
    }
}
