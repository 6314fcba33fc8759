package dev.facedown.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.Dice.Claim;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.Allocation;
import dev.facedown.suites.hosting.ErrorOutput;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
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

    private void rollTwice() {
        roll();
        roll();
    }

    private static final class Unprintable extends RuntimeException {
        private static final long serialVersionUID = 1;

        @Override
        public String getMessage() {
            return "I am " + this;
        }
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
    void closedListenersGetNothingThatWaitedForAStalledExecutorAndTheOthersGetItAll() {
        List<Runnable> stalled = new ArrayList<>();
        var waiting = DiceGame.rolling(DiceGame.table(9).listenerExecutor(stalled::add));
        for (int open : List.of(1, 9)) {
            heard.clear();
            List<Subscription> subscriptions = new ArrayList<>();
            for (long id = 0; id < 10; id++) {
                long own = id;
                subscriptions.add(waiting.subscribe(ANYONE, 1, update -> heard.add(own)));
            }
            subscriptions.subList(open, 10).forEach(Subscription::close);
            subscriptions.get(9).close();
            stalled.forEach(Runnable::run);
            assertThat(heard)
                    .isEqualTo(
                            LongStream.range(0, 2L * open).mapToObj(i -> i / 2).toList());
        }
    }

    @Test
    void closingListenersBehindAStalledExecutorCostsNoMoreWhenThereAreMany() {
        assertThat(bytesToCloseOneOf(2000)).isLessThanOrEqualTo(bytesToCloseOneOf(20));
    }

    /** A sweep of the queue allocates a bit for each delivery. */
    private static long bytesToCloseOneOf(int listeners) {
        var waiting = DiceGame.rolling(DiceGame.table(9).listenerExecutor(task -> {}));
        var subscriptions = Stream.generate(() -> waiting.subscribe(ANYONE, update -> {}))
                .limit(listeners)
                .toList()
                .iterator();
        return Allocation.least(() -> subscriptions.next().close());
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
        String log = ErrorOutput.of(this::rollTwice);
        assertThat(heard).containsExactly(4L, 4L, 5L, 5L);
        assertThat(log).contains("The listener for seat 1 failed at version 5", "the host's bug");
    }

    @Test
    void aFailureThatCannotEvenBeLoggedHarmsNobody() {
        table.subscribe(Seat.of(1), 3, update -> {
            throw new Unprintable();
        });
        table.subscribe(ANYONE, 3, this::hear);
        String log = ErrorOutput.of(this::rollTwice);
        assertThat(heard).containsExactly(4L, 5L);
        assertThat(log).contains("failed at version 5 with a " + Unprintable.class.getName());
    }

    @Test
    void aLogThatHasNoHeapLeftHarmsNobody() {
        table.subscribe(Seat.of(1), 3, update -> {
            throw new IllegalStateException();
        });
        table.subscribe(ANYONE, 3, this::hear);
        PrintStream err = System.err;
        System.setErr(new PrintStream(
                new OutputStream() {
                    @Override
                    public void write(int b) {
                        throw new OutOfMemoryError();
                    }
                },
                true,
                UTF_8));
        try {
            rollTwice();
        } finally {
            System.setErr(err);
        }
        assertThat(heard).containsExactly(4L, 5L);
    }

    @Test
    void anInterruptThatAListenerThrowsIsHandedBack() {
        table.subscribe(ANYONE, 3, update -> ListenerTest.<RuntimeException>throwUnchecked(new InterruptedException()));
        assertThat(ErrorOutput.of(this::roll)).contains("InterruptedException");
        assertThat(Thread.interrupted()).isTrue();
    }

    /** As code in Kotlin can. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwUnchecked(Throwable failure) throws T {
        throw (T) failure;
    }

    @Test
    void withAnExecutorNoCallRunsAListenerAndADroppedTaskLosesNoUpdate() {
        List<Runnable> tasks = new ArrayList<>();
        var restored = DiceGame.GAME
                .restore(Save.of(table.save()))
                .listenerExecutor(tasks::add)
                .open();
        restored.subscribe(ANYONE, this::hear);
        restored.submit(Seat.of(0), new Roll()).orThrow();
        assertThat(heard).isEmpty();

        tasks.get(1).run();
        tasks.get(0).run();
        assertThat(heard).containsExactly(3L, 4L);
        restored.submit(Seat.of(0), new Roll());
        assertThat(tasks).as("a rejection has nothing to deliver").hasSize(2);
    }

    @Test
    void anExecutorThatRefusesIsLoggedAndTheCallerDelivers() {
        ExecutorService closed = Executors.newSingleThreadExecutor();
        closed.shutdown();
        var opened = DiceGame.table(9).listenerExecutor(closed).open();

        assertThat(ErrorOutput.of(() -> opened.subscribe(ANYONE, this::hear))).contains("RejectedExecutionException");
        assertThat(heard).containsExactly(0L);
    }

    @Test
    void aPoolOfThreadsStillDeliversInOrder() {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            var pooled = DiceGame.rolling(DiceGame.table(2000).listenerExecutor(pool));
            CompletableFuture<List<Long>> all = new CompletableFuture<>();
            pooled.subscribe(ANYONE, update -> {
                hear(update);
                if (update.awaitedSince().isEmpty()) {
                    all.complete(heard);
                }
            });
            while (!pooled.isOver()) {
                pooled.submit(pooled.awaiting().get(0), new Roll());
            }
            assertThat(all.orTimeout(1, TimeUnit.MINUTES).join())
                    .isEqualTo(LongStream.rangeClosed(3, 2003).boxed().toList());
        } finally {
            pool.shutdownNow();
        }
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
