package dev.facedown.examples.lab.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

public class TrainingTest {

    public static byte[] weightsAfter(int games, ActorCriticLearner learner) {
        for (int game = 0; game < games; game++) {
            learner.playAndLearn();
        }
        return learner.trainedWeights();
    }

    /** The full run is too long for a test, so a short one stands for it, on every JDK. */
    @Test
    void theTrainerStillMakesWhatItMadeWhenTheStrongBotWasTrained() {
        CRC32 checksum = new CRC32();
        checksum.update(weightsAfter(400, Training.strongBot(1)));
        assertThat(checksum.getValue())
                .as("a change to the trainer, its features or its opponents calls for retraining: see docs/bots.md")
                .isEqualTo(34_314_507L);
    }
}
