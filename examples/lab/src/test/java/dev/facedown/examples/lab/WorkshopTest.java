package dev.facedown.examples.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.lab.training.ActorCriticLearner;
import dev.facedown.examples.lab.training.Training;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class WorkshopTest {

    static byte[] after(int games, ActorCriticLearner learner) {
        for (int game = 0; game < games; game++) {
            learner.playAndLearn();
        }
        return learner.trainedWeights();
    }

    /** The full run is too long for a test, so a short one stands for it, on every JDK. */
    @Test
    void theTrainerStillMakesWhatItMadeWhenTheStrongBotWasTrained() {
        CRC32 checksum = new CRC32();
        checksum.update(after(400, Training.strongBot(1)));
        assertThat(checksum.getValue())
                .as("a change to the trainer, its features or its opponents calls for retraining: see docs/bots.md")
                .isEqualTo(34_314_507L);
    }

    @Test
    void aBestResponseLearnsToBeatItsTarget() {
        Entrant target = Trick.ALWAYS_A_SKULL.over(Entrant.CASUAL);
        Entrant response = Entrant.bestResponse(after(4000, Training.bestResponse(target.bots(), 1)));
        assertThat(new Match(response, target, 4).play(500, 1).low())
                .isGreaterThan(new Match(Entrant.STRONG, target, 4).play(500, 1).high());
    }
}
