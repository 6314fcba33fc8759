package dev.facedown.examples.lab.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.StrongPolicy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class TrainingTest {

    public static Network trained(ActorCriticLearner learner) {
        return after(learner.stepsInAll(), learner);
    }

    private static Network after(int steps, ActorCriticLearner learner) {
        while (learner.stepsTaken() < steps) {
            learner.takeStep();
        }
        return learner.result();
    }

    private static long checksum(Network network) {
        CRC32 checksum = new CRC32();
        checksum.update(network.toBytes());
        return checksum.getValue();
    }

    /** The full runs are too long for a test, so their first steps stand for them, on every JDK. */
    @Test
    void theTrainerStillMakesWhatItMadeWhenTheStrongBotWasTrained() {
        String advice = "a change to the trainer, its features or its opponents calls for retraining: see docs/bots.md";
        assertThat(checksum(after(16, Training.sound(7_200_000, 1)))).as(advice).isEqualTo(3_390_288_179L);
        assertThat(checksum(after(16, Training.adaptive(StrongPolicy.trained().sound(), 1_440_000, 1))))
                .as(advice)
                .isEqualTo(1_275_827_488L);
    }

    @Test
    void aResumedRunEndsAsAnUnbrokenOneWould(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("checkpoint");
        ActorCriticLearner first = Training.sound(400, 1);
        after(9, first);
        first.saveCheckpoint(file);

        ActorCriticLearner second = Training.sound(400, 1);
        second.resume(file);
        assertThat(second.stepsTaken()).isEqualTo(9);
        assertThat(checksum(trained(second))).isEqualTo(checksum(trained(first)));
        assertThatIOException()
                .isThrownBy(() -> Training.sound(400, 2).resume(file))
                .withMessageContaining("is not from a run with this seed");
    }
}
