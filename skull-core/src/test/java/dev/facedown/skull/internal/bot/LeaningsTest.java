package dev.facedown.skull.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.internal.bot.Leanings.Choice;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LeaningsTest {
    private final Random random = new Random(1);

    /** Returns a player who raised this often, where a sound one would have raised four times in ten. */
    private Leanings raising(double chance, int choices) {
        Leanings leanings = new Leanings();
        for (int choice = 0; choice < choices; choice++) {
            leanings.tally(Choice.RAISE_A_HIGH_BID, 0.4, random.nextDouble() < chance);
        }
        return leanings;
    }

    @Test
    void theBotLeansOnlyAsEvidenceMounts() {
        assertThat(StrongPolicy.adaptiveShare(List.of(raising(1, 0), raising(1, 0), raising(1, 0))))
                .isZero();
        assertThat(StrongPolicy.adaptiveShare(List.of(raising(1, 2), raising(1, 1), raising(1, 1))))
                .isStrictlyBetween(0.0, 1.0);
        assertThat(StrongPolicy.adaptiveShare(List.of(raising(1, 5), raising(1, 5), raising(1, 5))))
                .isOne();
    }

    @Test
    void rivalsNeedNotLeanTheSameWay() {
        assertThat(StrongPolicy.adaptiveShare(List.of(raising(1, 20), raising(0, 20), raising(0, 20))))
                .isOne();
    }

    @Test
    void oneRivalCannotLureItAwayAmongSoundOnesHoweverLongTheGame() {
        assertThat(StrongPolicy.adaptiveShare(List.of(raising(1, 5000), raising(0.4, 5000), raising(0.4, 5000))))
                .isLessThan(0.05);
    }
}
