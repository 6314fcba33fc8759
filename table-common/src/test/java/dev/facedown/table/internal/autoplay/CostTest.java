package dev.facedown.table.internal.autoplay;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.Allocation;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Table;
import org.junit.jupiter.api.Test;

/** Each move here draws on the bank, so counting it again allocates. */
class CostTest {
    private final Table<Command, Event, View> table = DiceGame.rolling(DiceGame.table(2000));
    private final Autoplay<Command, Event, View> autoplay =
            Autoplay.of(table).decisionTime(ofMillis(10)).bank(ofHours(1));
    private long now;

    private void roll(int times) {
        for (int i = 0; i < times; i++) {
            table.submit(table.awaiting().get(0), new Roll()).orThrow();
            now += 100;
            autoplay.advance(now);
        }
    }

    private void forgiveTheLatestMove() {
        autoplay.forgive(now - 50, now - 40);
        autoplay.advance(now);
    }

    @Test
    void forgivingRecentTimeCostsNoMoreInALongGame() {
        roll(20);
        long early = Allocation.least(this::forgiveTheLatestMove);
        roll(400);
        assertThat(Allocation.least(this::forgiveTheLatestMove)).isLessThan(2 * early);
    }

    @Test
    void forgivingManyOldSpansCountsTheGameAgainOnlyOnce() {
        roll(400);
        long one = Allocation.least(() -> forgiveFromTheStart(1));
        assertThat(Allocation.least(() -> forgiveFromTheStart(50))).isLessThan(2 * one);
    }

    private void forgiveFromTheStart(int spans) {
        for (int span = 0; span < spans; span++) {
            autoplay.forgive(span * 10L, span * 10L + 5);
        }
        autoplay.advance(now);
    }

    @Test
    void anIdleAdvanceAllocatesLittle() {
        roll(20);
        assertThat(Allocation.least(() -> autoplay.advance(now))).isLessThan(300);
    }
}
