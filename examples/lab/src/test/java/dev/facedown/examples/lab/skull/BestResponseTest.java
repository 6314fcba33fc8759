package dev.facedown.examples.lab.skull;

import static dev.facedown.examples.lab.training.TrainingTest.weightsAfter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.lab.training.Training;
import org.junit.jupiter.api.Test;

class BestResponseTest {

    @Test
    void aBestResponseBeatsItsOpponentMoreOftenThanTheStrongBotDoes() {
        BotKind opponent = FixedHabit.ALWAYS_A_SKULL.withFallback(BotKind.CASUAL);
        BotKind response = BotKind.bestResponse(weightsAfter(4000, Training.bestResponse(opponent.factory(), 1)));
        assertThat(new Match(response, opponent, 4).play(500, 1).low())
                .isGreaterThan(
                        new Match(BotKind.STRONG, opponent, 4).play(500, 1).high());
    }
}
