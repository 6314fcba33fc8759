package dev.facedown.examples.lab.skull;

import static dev.facedown.examples.lab.training.TrainingTest.trained;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.lab.training.Training;
import org.junit.jupiter.api.Test;

class BestResponseTest {

    @Test
    void aBestResponseBeatsItsOpponentMoreOftenThanTheStrongBotDoes() {
        BotKind opponent = FixedHabit.ALWAYS_A_SKULL.withFallback(BotKind.CASUAL);
        BotKind response = BotKind.bestResponse(
                trained(Training.bestResponse(opponent.factory(), 12_000, 1)).toBytes());
        assertThat(new Match(response, opponent, 4).play(500, 1).low())
                .isGreaterThan(
                        new Match(BotKind.STRONG, opponent, 4).play(500, 1).high());
    }
}
