package dev.facedown.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.Dice.Claim;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ListenerTest {
    private static final Viewer ANYONE = Viewer.spectator();

    /** At version 3. */
    private final Table<Command, Event, View> table = DiceGame.rolling(DiceGame.table(2000));

    private final List<Long> heard = new ArrayList<>();

    private void hear(Update<Event, View> update) {
        heard.add(update.version());
    }

    private void roll() {
        table.submit(table.awaiting().get(0), new Roll()).orThrow();
    }

    @Test
    void aListenerFirstGetsTheCurrentViewThenEachUpdateUntilClosed() {
        Subscription subscription = table.subscribe(ANYONE, this::hear);
        assertThat(heard).containsExactly(3L);
        roll();
        subscription.close();
        roll();
        assertThat(heard).containsExactly(3L, 4L);
    }

    @Test
    void aListenerCanAskForAReplay() {
        table.subscribe(ANYONE, 1, this::hear);
        roll();
        assertThat(heard).containsExactly(2L, 3L, 4L);
    }

    @Test
    void aListenerAheadOfTheTableHearsNothingTwice() {
        table.subscribe(ANYONE, 4, this::hear);
        roll();
        roll();
        assertThat(heard).containsExactly(5L);
    }

    @Test
    void closingDropsWhatIsQueuedForThatListenerAlone() {
        List<Subscription> doomed = new ArrayList<>();
        table.subscribe(ANYONE, 3, update -> doomed.forEach(Subscription::close));
        doomed.add(table.subscribe(ANYONE, 3, update -> heard.add(-1L)));
        table.subscribe(ANYONE, 3, this::hear);
        roll();
        roll();
        assertThat(heard).containsExactly(4L, 5L);
    }

    @Test
    void aListenerMaySubmitAWholeGameWithoutGrowingTheStackOrJumpingTheQueue() {
        IntSummaryStatistics depth = new IntSummaryStatistics();
        table.subscribe(ANYONE, 3, update -> {
            depth.accept(update.version() % 500 == 0 ? new Throwable().getStackTrace().length : 0);
            if (!table.isOver()) {
                roll();
            }
        });
        table.subscribe(ANYONE, this::hear);
        roll();
        assertThat(heard).isEqualTo(LongStream.rangeClosed(3, 2003).boxed().toList());
        assertThat(depth.getMax()).isLessThan(new Throwable().getStackTrace().length + 20);
    }

    @Test
    void aSeatedBotIsShownItsSeatsWholeGameAndAnswersOnlyTheLatestView() {
        List<Event> shown = new ArrayList<>();
        Subscription seated = table.seat(Seat.of(0), new Bot<>() {
            @Override
            public Optional<Command> choose(View view) {
                heard.add(table.version());
                return Optional.<Command>of(new Roll()).filter(view::allows);
            }

            @Override
            public void observe(Event event) {
                shown.add(event);
            }
        });
        assertThat(heard).containsExactly(3L, 4L);
        assertThat(table.updatesSince(Seat.of(0), -1)).flatMap(Update::events).isEqualTo(shown);
        seated.close();
        roll();
        roll();
        assertThat(table.awaiting()).containsExactly(Seat.of(0));
    }

    @Test
    void aListenerRunsAfterTheCommitWithNoLockHeld() {
        table.subscribe(
                ANYONE,
                3,
                update -> heard.add(
                        CompletableFuture.supplyAsync(() -> table.save().lines().count() - 1)
                                .orTimeout(1, TimeUnit.MINUTES)
                                .join()));
        roll();
        assertThat(heard).containsExactly(4L);
    }

    @Test
    void aListenerThatThrowsIsLoggedAndHarmsNobody() {
        table.subscribe(Seat.of(1), 3, update -> {
            hear(update);
            throw new StackOverflowError("the host's bug");
        });
        table.subscribe(ANYONE, 3, this::hear);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream err = System.err;
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            roll();
            roll();
        } finally {
            System.setErr(err);
        }
        assertThat(heard).containsExactly(4L, 4L, 5L, 5L);
        assertThat(log.toString(UTF_8)).contains("The listener for seat 1 failed at version 5", "the host's bug");
    }

    @Test
    void listenersKeepTheirOrderUnderManyThreadsAndRunOneAtATime() throws Exception {
        AtomicInteger running = new AtomicInteger();
        Callable<List<Long>> player = () -> {
            List<Long> versions = new ArrayList<>();
            table.subscribe(ANYONE, 2, update -> {
                versions.add(running.incrementAndGet() == 1 ? update.version() : -1);
                if (update.version() % 97 == 0) {
                    table.submit(Seat.of(2), new Claim());
                }
                running.decrementAndGet();
            });
            while (!table.isOver()) {
                table.awaiting().forEach(seat -> table.submit(seat, new Roll()));
            }
            return versions;
        };
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            for (Future<List<Long>> versions : threads.invokeAll(Collections.nCopies(8, player))) {
                assertThat(versions.get())
                        .isEqualTo(LongStream.rangeClosed(3, table.version())
                                .boxed()
                                .toList());
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
