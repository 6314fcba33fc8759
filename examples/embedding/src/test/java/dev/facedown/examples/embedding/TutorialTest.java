package dev.facedown.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TutorialTest {
    @Test
    void theLearnerGetsHintsForOneRoundAndHearsNothingOfThePast() {
        for (long seed = 0; seed < 20; seed++) {
            List<String> lines = new ArrayList<>();
            Tutorial.teach(RandomSource.seeded(seed), lines::add);
            assertThat(lines.subList(1, 4)).allMatch(line -> line.matches("Player [234] placed a disc\\."));
            assertThat(lines.get(4)).startsWith("Hint: ");
            assertThat(lines)
                    .filteredOn(line -> line.startsWith("Round ") || line.endsWith("won the game."))
                    .singleElement()
                    .matches(line -> line.startsWith("Round 5") || line.equals("Player 2 won the game."));
        }
    }
}
