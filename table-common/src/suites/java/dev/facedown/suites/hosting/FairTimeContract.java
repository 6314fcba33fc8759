package dev.facedown.suites.hosting;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.suites.MemoryStore;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import net.jqwik.api.Example;

/** No outage, step of the clock or stuck bot decides a game or freezes it. Each game opens with every seat awaited. */
public interface FairTimeContract<C, E, V> extends Hosted<C, E, V> {
    long HOUR = 3_600_000;

    private Autoplay<C, E, V> timed(Table<C, E, V> table) {
        return Autoplay.of(table).decisionTime(ofSeconds(30)).slowDecisionTime(ofSeconds(30));
    }

    private void failToMove(Table<C, E, V> table) {
        assertThatExceptionOfType(StoreException.class).isThrownBy(() -> move(table, Seat.of(0)));
    }

    @Example
    default void anOutageIsNotChargedAndLeavesEveryoneAWholeDecision() {
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = fourPlayers(1).store(store).open();
        Autoplay<C, E, V> autoplay = timed(table).bank(ofSeconds(10));
        autoplay.advance(0);
        store.setDown(true);
        for (long now = 35_000; now <= 335_000; now += 5000) {
            failToMove(table);
            assertThat(autoplay.advance(now)).hasValue(now + 30_000);
        }
        store.setDown(false);
        assertThat(autoplay.advance(336_000)).hasValue(365_000);
        move(table, Seat.of(0)).orThrow();
        assertThat(autoplay.bankLeft(Seat.of(0), 336_000)).hasSeconds(4);

        autoplay.advance(364_999);
        assertThat(table.version()).isEqualTo(1);
        autoplay.advance(365_000);
        assertThat(latest(table).timedOut()).isTrue();
    }

    @Example
    default void anOutageThatOnlyATimeOutMeetsLeavesAWholeDecisionToo() {
        for (boolean bankAlone : List.of(false, true)) {
            MemoryStore<E, V> store = new MemoryStore<>();
            Table<C, E, V> table = fourPlayers(1).store(store).open();
            Autoplay<C, E, V> autoplay = bankAlone ? Autoplay.of(table).bank(ofSeconds(30)) : timed(table);
            store.setDown(true);
            String log = ErrorOutput.of(
                    () -> LongStream.rangeClosed(0, 305).forEach(second -> autoplay.advance(second * 1000)));
            assertThat(log.lines()).hasSize(10);
            store.setDown(false);
            assertThat(autoplay.advance(329_999)).hasValue(330_000);
            assertThat(table.version()).isZero();
        }
    }

    @Example
    default void anOutageLastsAsLongAsTheStoreCannotBeRead() {
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = fourPlayers(1).store(store).open();
        AtomicBoolean down = new AtomicBoolean(true);
        Autoplay<C, E, V> autoplay = timed(table).storedLines(version -> {
            if (down.get()) {
                throw new IllegalStateException("down");
            }
            return store.linesAfter(version);
        });
        store.setDown(true);
        ErrorOutput.of(() -> LongStream.rangeClosed(0, 300).forEach(second -> autoplay.advance(second * 1000)));
        store.setDown(false);
        down.set(false);
        assertThat(autoplay.advance(310_000).orElseThrow()).isBetween(320_000L, 330_000L);
        assertThat(table.version()).isZero();
    }

    @Example
    default void aWriteThatHangsBeforeItFailsUsesUpNobodysTime() {
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = fourPlayers(1).store(store).open();
        Autoplay<C, E, V> autoplay = timed(table);
        autoplay.advance(0);
        store.failNext(MemoryStore.Failure.BEFORE_WRITING);
        assertThat(autoplay.advance(30_000)).hasValue(30_050);
        ErrorOutput.of(() -> assertThat(autoplay.advance(90_000)).hasValue(120_000));
        assertThat(table.version()).isZero();
    }

    @Example
    default void aClockThatStepsBackIntoAnOutageFreezesNoBot() {
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = fourPlayers(1).store(store).open();
        Autoplay<C, E, V> autoplay = Autoplay.of(table);
        store.setDown(true);
        for (long now : List.of(0L, 2 * HOUR)) {
            failToMove(table);
            autoplay.advance(now);
        }
        store.setDown(false);
        move(table, Seat.of(0)).orThrow();
        autoplay.seat(Seat.of(1), casual(1, 1));
        assertThat(autoplay.advance(HOUR)).hasValue(HOUR + 1000);
    }

    @Example
    default void aLostRaceForgivesNothingHoweverLongItTakesToShow() {
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = fourPlayers(1).store(store).open();
        Autoplay<C, E, V> autoplay = timed(table).bank(ofSeconds(10));
        autoplay.advance(0);
        move(type().restore(store.save()).store(store).open(), Seat.of(1)).orThrow();
        for (long now : List.of(20_000L, 35_000L)) {
            failToMove(table);
            autoplay.advance(now);
        }
        table.catchUp(store.linesAfter(0));
        assertThat(autoplay.deadlines(36_000)).containsEntry(Seat.of(2), 40_000L);
    }

    @Example
    default void anOutageThatAnotherServersMoveEndsIsStillForgiven() {
        for (boolean readsFail : List.of(false, true)) {
            MemoryStore<E, V> store = new MemoryStore<>();
            Table<C, E, V> table = fourPlayers(1).store(store).open();
            Autoplay<C, E, V> autoplay = timed(table).storedLines(version -> {
                if (readsFail && store.lines().size() == 1) {
                    throw new IllegalStateException("down");
                }
                return store.linesAfter(version);
            });
            autoplay.advance(0);
            store.setDown(true);
            for (long now : List.of(20_000L, 300_000L)) {
                failToMove(table);
                ErrorOutput.of(() -> autoplay.advance(now));
            }
            store.setDown(false);
            move(type().restore(store.save()).store(store).open(), Seat.of(1)).orThrow();
            table.catchUp(store.linesAfter(0));
            assertThat(autoplay.deadlines(301_000)).containsEntry(Seat.of(2), 330_000L);
        }
    }

    @Example
    default void afterTheClockStepsBackBotsRetriesAndTimeOutsWaitOnlyTheirUsualTime() {
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = fourPlayers(1).store(store).open();
        Autoplay<C, E, V> autoplay = timed(table);
        autoplay.seat(Seat.of(0), casual(1, 0));
        autoplay.advance(9 * HOUR);
        assertThat(autoplay.advance(8 * HOUR)).hasValue(8 * HOUR + 1000);

        store.setDown(true);
        autoplay.advance(8 * HOUR + 1000);
        store.setDown(false);
        assertThat(ErrorOutput.of(() -> autoplay.advance(7 * HOUR))).contains("could not be stored");
        autoplay.advance(7 * HOUR + 1000);
        assertThat(latest(table).actor()).hasValue(Seat.of(0));

        assertThat(autoplay.deadlines(7 * HOUR + 1000)).containsEntry(Seat.of(1), 7 * HOUR + 30_000);
        autoplay.advance(9 * HOUR + 2000);
        assertThat(autoplay.deadlines(9 * HOUR + 2000))
                .as("put right again")
                .containsEntry(Seat.of(1), 9 * HOUR + 30_000);
    }

    @Example
    default void aStuckBotHoldsUpNoOtherBotNoTimeOutAndNotItsOwnSeatOnceReleased() throws Exception {
        Table<C, E, V> table = fourPlayers(1).open();
        Autoplay<C, E, V> autoplay = timed(table);
        CompletableFuture<Boolean> asked = new CompletableFuture<>();
        CompletableFuture<Boolean> freed = new CompletableFuture<>();
        autoplay.seat(Seat.of(0), view -> {
            asked.complete(true);
            freed.join();
            return casual(1, 0).choose(view);
        });
        autoplay.advance(0);
        Future<OptionalLong> stuck = CompletableFuture.supplyAsync(() -> autoplay.advance(1000));
        try {
            asked.get(1, TimeUnit.MINUTES);
            assertThat(autoplay.advance(2000)).hasValue(2050);
            autoplay.seat(Seat.of(1), casual(1, 1));
            autoplay.advance(2000);
            assertThat(latest(table).actor()).hasValue(Seat.of(1));

            autoplay.advance(30_000);
            assertThat(latest(table).actor()).hasValue(Seat.of(2));
            autoplay.release(Seat.of(0));
            autoplay.advance(30_000);
            assertThat(latest(table).actor()).hasValue(Seat.of(0));
            assertThat(latest(table).timedOut()).isTrue();
        } finally {
            freed.complete(true);
        }
        stuck.get(1, TimeUnit.MINUTES);
        assertThat(table.version()).isEqualTo(3);
    }
}
