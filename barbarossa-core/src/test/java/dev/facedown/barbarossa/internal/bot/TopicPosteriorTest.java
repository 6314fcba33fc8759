package dev.facedown.barbarossa.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TopicPosteriorTest {
    /** A bot would otherwise skip a sculpture that has the best question. */
    @Test
    void noQuestionReachesTheMaximumGain() {
        double most = 0;
        for (int holds = 0; holds <= 100; holds++) {
            for (int partly = 0; holds + partly <= 100; partly++) {
                most = Math.max(most, TopicPosterior.informationGain(holds / 100.0, partly / 100.0));
            }
        }
        assertThat(most).isBetween(0.5, 0.99 * TopicPosterior.MAX_GAIN);
    }
}
