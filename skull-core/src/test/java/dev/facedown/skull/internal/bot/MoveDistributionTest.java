package dev.facedown.skull.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.facedown.table.RandomSource;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MoveDistributionTest {

    @Test
    void movesAreSampledInProportionToTheSoftmaxOfTheirScores() {
        MoveDistribution policy = new MoveDistribution(new float[] {0, (float) Math.log(3), -1000});
        RandomSource random = RandomSource.seeded(1);
        List<Integer> draws =
                IntStream.range(0, 4000).mapToObj(draw -> policy.sample(random)).toList();
        assertThat(draws).containsOnly(0, 1);
        assertThat(Collections.frequency(draws, 1) / 4000.0).isCloseTo(0.75, within(0.02));
    }
}
