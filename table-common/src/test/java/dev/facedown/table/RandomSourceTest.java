package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RandomSourceTest {

    private static List<Integer> draws(RandomSource source, int count, int bound) {
        return IntStream.range(0, count).mapToObj(i -> source.nextInt(bound)).toList();
    }

    @Test
    void aSeedGivesTheseDrawsInEveryRelease() {
        assertThat(draws(RandomSource.seeded(7), 12, 6)).containsExactly(2, 0, 5, 3, 2, 1, 2, 1, 0, 2, 0, 5);
        assertThat(draws(RandomSource.seeded(-1), 3, Integer.MAX_VALUE))
                .containsExactly(1919727802, 1959787571, 471333926);
    }

    @Test
    void aDrawIsTheBoundsShareOfSplitMix64() {
        SplittableRandom splitMix = new SplittableRandom(42);
        RandomSource seeded = RandomSource.seeded(42);
        for (int bound = Integer.MAX_VALUE; bound > 0; bound = (int) (bound * 0.9)) {
            BigInteger bits = new BigInteger(Long.toUnsignedString(splitMix.nextLong()));
            assertThat(seeded.nextInt(bound))
                    .isEqualTo(bits.multiply(BigInteger.valueOf(bound))
                            .shiftRight(64)
                            .intValue());
        }
    }

    @Test
    void theNthDrawFollowsFromTheSeedAndNAlone() {
        RandomSource source = RandomSource.seeded(7);
        List<Integer> all = draws(source, 9, 1000);
        assertThat(draws(source.after(4), 5, 1000)).isEqualTo(all.subList(4, 9));
        assertThat(source).hasToString("RandomSource.seeded");
        assertThatIllegalArgumentException().isThrownBy(() -> source.nextInt(0));
    }

    @Test
    void aScriptGivesItsDrawsAndThenSaysThatItHasRunOut() {
        int[] script = {2, 0};
        RandomSource source = RandomSource.scripted(script);
        script[0] = 1;
        assertThat(draws(source.after(5), 2, 3)).containsExactly(2, 0);
        assertThatIllegalStateException().isThrownBy(() -> source.nextInt(3)).withMessageContaining("after 2 draws");
        assertThat(source).hasToString("RandomSource.scripted");
    }

    @Test
    void aScriptedDrawMustFitItsBound() {
        for (int draw : List.of(-1, 3)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> RandomSource.scripted(draw).nextInt(3))
                    .withMessage("draw 1 of the script must be from 0 to 2");
        }
    }

    @Test
    void aCheckedSourceHasTheSameDrawsAndRefusesOneOutOfRange() {
        RandomSource checked = RandomSource.checked(RandomSource.seeded(7));
        assertThat(draws(checked.after(4), 5, 1000))
                .isEqualTo(draws(RandomSource.seeded(7).after(4), 5, 1000));
        assertThat(checked).hasToString("RandomSource.checked");
        for (int draw : List.of(-1, 3)) {
            assertThatIllegalStateException()
                    .isThrownBy(
                            () -> RandomSource.checked(bound -> draw).after(1).nextInt(3))
                    .withMessage("the random source gave a number that is not from 0 to 2");
        }
    }

    @Test
    void theSecureSourceCoversItsRange() {
        assertThat(draws(RandomSource.secure(), 500, 3)).containsOnly(0, 1, 2);
    }
}
