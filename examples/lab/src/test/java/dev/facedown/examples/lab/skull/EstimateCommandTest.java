package dev.facedown.examples.lab.skull;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.facedown.examples.lab.skull.EstimateCommand.Guess;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EstimateCommandTest {

    @Test
    void theEstimateIsCalibratedInSelfPlay() {
        Map<Integer, List<Guess>> bands = EstimateCommand.guesses(BotKind.STRONG, 600, 1).stream()
                .collect(groupingBy(guess -> (int) Math.min(4, 5 * guess.chance())));
        assertThat(bands).hasSize(5).allSatisfy((band, guesses) -> {
            double skulls = guesses.stream().filter(Guess::skull).count();
            double expected = guesses.stream().mapToDouble(Guess::chance).sum();
            assertThat(skulls / guesses.size()).isCloseTo(expected / guesses.size(), within(0.04));
        });
    }
}
