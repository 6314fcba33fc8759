package dev.facedown.table.internal.autoplay;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.MemoryStore;
import dev.facedown.suites.MemoryStore.Failure;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutagesTest {
    private static final Seat ANN = Seat.of(0);

    private final MemoryStore<Event, View> store = new MemoryStore<>();

    /** At version 3, with Ann to roll. */
    private final Table<Command, Event, View> table =
            DiceGame.rolling(DiceGame.table(100).store(store));

    private final Autoplay<Command, Event, View> autoplay = Autoplay.of(table).bank(ofSeconds(60));

    private void failAt(long now, Failure failure) {
        store.failNext(failure);
        assertThatExceptionOfType(StoreException.class).isThrownBy(this::roll);
        autoplay.deadlines(now);
    }

    private void roll() {
        table.submit(table.awaiting().get(0), new Roll()).orThrow();
    }

    private void rollAt(long... times) {
        for (long now : times) {
            roll();
            autoplay.deadlines(now);
        }
    }

    @BeforeEach
    void startTheClocks() {
        autoplay.deadlines(0);
    }

    @Test
    void theTimeBetweenTwoOutagesIsCharged() {
        failAt(1000, Failure.BEFORE_WRITING);
        failAt(5000, Failure.BEFORE_WRITING);
        rollAt(6000, 7000, 8000);
        failAt(20_000, Failure.BEFORE_WRITING);
        rollAt(21_000, 22_000);
        assertThat(autoplay.bankLeft(ANN, 22_000)).hasSeconds(60 - 2 - 13);
    }

    @Test
    void failuresBeforeTheTableFindsItsOwnLineWereAnOutage() {
        failAt(1000, Failure.AFTER_WRITING);
        failAt(41_000, Failure.NONE);
        table.catchUp(store.linesAfter(3));
        assertThat(autoplay.bankLeft(ANN, 41_000)).hasSeconds(59);
    }

    @Test
    void aFailureThatAutoplayLearnsOfOnlyAfterTheMoveStillEndsTheOutage() {
        failAt(1000, Failure.BEFORE_WRITING);
        store.failNext(Failure.BEFORE_WRITING);
        assertThatExceptionOfType(StoreException.class).isThrownBy(this::roll);
        rollAt(41_000, 42_000);
        assertThat(autoplay.bankLeft(ANN, 42_000)).hasSeconds(59);
    }

    @Test
    void timeThatTheHostForgivesCountsWhetherOrNotAFailureIsInDoubt() {
        failAt(1000, Failure.BEFORE_WRITING);
        autoplay.forgive(2000, 12_000);
        assertThat(autoplay.bankLeft(ANN, 20_000)).hasSeconds(50);
        rollAt(20_000);
        assertThat(autoplay.bankLeft(ANN, 20_000)).hasSeconds(50);
    }

    @Test
    void forgivingOrANewLimitRecountsDecisionsThatEndedLongAgo() {
        rollAt(20_000, 21_000);
        autoplay.forgive(0, 5000);
        assertThat(autoplay.bankLeft(ANN, 21_000)).hasSeconds(45);
        assertThat(autoplay.decisionTime(ofSeconds(10)).bankLeft(ANN, 21_000)).hasSeconds(55);
    }

    @Test
    void timeThatTheHostForgivesStopsTheBotsToo() {
        autoplay.seat(ANN, view -> Optional.of(new Roll()));
        autoplay.forgive(0, 5000);
        autoplay.forgive(9000, 9000);
        assertThat(autoplay.advance(1000)).hasValue(6000);
    }
}
