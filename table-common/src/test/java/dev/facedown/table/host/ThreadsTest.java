package dev.facedown.table.host;

import static dev.facedown.table.host.HostFixture.ANN;
import static dev.facedown.table.host.HostFixture.DICE;
import static dev.facedown.table.host.HostFixture.PEOPLE;
import static dev.facedown.table.host.HostFixture.ROLL;
import static dev.facedown.table.host.HostFixture.rolling;
import static dev.facedown.table.host.HostFixture.withBots;
import static dev.facedown.table.host.Occupant.bot;
import static dev.facedown.table.host.Occupant.person;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;

import dev.facedown.dice.Dice;
import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Viewer;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Hosts on a real scheduler. */
@Tag("slow")
@Timeout(60)
class ThreadsTest {
    private static final MatchSetup BOTS =
            MatchSetup.of(bot("casual"), bot("casual")).botPause(Duration.ZERO);

    private final ScheduledThreadPoolExecutor scheduler = new ScheduledThreadPoolExecutor(4);
    private final FaultyStorage storage = new FaultyStorage(Storage.inMemory());
    private final CompletableFuture<Void> release = new CompletableFuture<>();
    private final AtomicLong realTimeAhead = new AtomicLong();
    private final List<Host> hosts = new CopyOnWriteArrayList<>();

    private Host open(Host.Builder builder) {
        Host host = builder.realTime(() -> System.currentTimeMillis() + realTimeAhead.get())
                .random(id -> bound -> 0)
                .open(scheduler);
        hosts.add(host);
        return host;
    }

    @AfterEach
    void close() {
        release.complete(null);
        hosts.forEach(Host::close);
        scheduler.shutdownNow();
    }

    @Test
    void threadsOnTwoServersPlayEachMoveOnce() {
        List<Host> both = List.of(open(Host.builder(storage)), open(Host.builder(storage)));
        rolling(both.get(0).create("m", DICE, PEOPLE.rules("{\"rolls\":600}")));
        List<Long> heard = new CopyOnWriteArrayList<>();
        both.get(1).match("m", DICE).table().subscribe(ANN, -1, update -> heard.add(update.version()));
        List<Long> acknowledged = new CopyOnWriteArrayList<>();
        var players = Executors.newFixedThreadPool(6);

        IntStream.range(0, 6)
                .mapToObj(n -> CompletableFuture.runAsync(
                        () -> {
                            var table = both.get(n % 2).match("m", DICE).table();
                            while (!table.isOver()) {
                                long version = table.version();
                                var request = Request.of(Seat.of(n % 3), ROLL).withId("at " + version);
                                if (table.submit(request.withVersion(version)) instanceof Result.Accepted<?> accepted
                                        && !accepted.isRepeat()) {
                                    acknowledged.add(accepted.version());
                                }
                            }
                        },
                        players))
                .toList()
                .forEach(CompletableFuture::join);
        players.shutdown();

        assertThat(acknowledged.stream().sorted())
                .isEqualTo(LongStream.rangeClosed(4, 603).boxed().toList());
        await().until(() -> heard.equals(LongStream.rangeClosed(0, 603).boxed().toList()));
    }

    @Test
    void aHungBotSubscriberAndListenerEachHoldOneThreadAndNoOtherMatch() {
        AtomicInteger hung = new AtomicInteger();
        Runnable hang = () -> {
            hung.incrementAndGet();
            release.join();
        };
        Host host = open(Host.builder(storage).listener((match, update) -> hang.run()));
        var stuck = host.create(
                "stuck",
                withBots(() -> view -> {
                    hang.run();
                    return Optional.empty();
                }),
                MatchSetup.of(person("ann"), bot("casual")).botPause(Duration.ZERO));
        var other = host.create("other", DICE, BOTS);
        other.table().subscribe(ANN, update -> hang.run());
        List<Long> heard = new CopyOnWriteArrayList<>();
        other.table().subscribe(ANN, -1, update -> heard.add(update.version()));

        await().until(() -> heard.size() == 15 && hung.get() == 3);
        stuck.table().submit(ANN, new Dice.Hide("word")).orThrow();
        host.advance();

        assertThat(hung).hasValue(3);
        assertThat(scheduler.getQueue().size()).isLessThan(4);
    }

    @Test
    void aBotThatHangsForAMinuteIsTimedOut() {
        CompletableFuture<Void> thinking = new CompletableFuture<>();
        var hanging = withBots(() -> view -> {
            thinking.complete(null);
            release.join();
            return Optional.empty();
        });
        var table = open(Host.builder(storage))
                .create(
                        "m",
                        hanging,
                        MatchSetup.of(person("ann"), bot("casual")).botPause(Duration.ZERO))
                .table();
        thinking.join();

        String log = ErrorOutput.of(() -> {
            realTimeAhead.set(61_000);
            await().until(() -> table.version() == 1);
        });

        assertThat(table.updateAt(Viewer.spectator(), 1).timedOut()).isTrue();
        assertThat(log).contains("has hung");
    }

    @Test
    void whileTheStorageHangsCallsDoNotWaitForItAndServiceThenResumes() {
        var match = rolling(open(Host.builder(storage)).create("m", DICE, PEOPLE));
        CompletableFuture<Void> hanging = new CompletableFuture<>();
        storage.fault = (write, call) -> {
            hanging.complete(null);
            release.join();
            return call.call();
        };
        hanging.join();
        realTimeAhead.set(3000);

        assertThatExceptionOfType(StoreException.class)
                .isThrownBy(() -> match.table().submit(ANN, ROLL))
                .withMessage("the storage does not answer");
        assertThat(match.table().awaiting()).containsExactly(ANN);
        assertThat(match.deadlines()).isEmpty();

        release.complete(null);
        await().ignoreException(StoreException.class)
                .until(() -> match.table().submit(ANN, ROLL).orThrow().version() == 4);
    }

    @Test
    void advanceReturnsOnlyOnceTheSchedulersOwnMoveIsMade() {
        CompletableFuture<Void> thinking = new CompletableFuture<>();
        var slow = withBots(() -> view -> {
            thinking.complete(null);
            release.copy().completeOnTimeout(null, 200, MILLISECONDS).join();
            return Optional.<Dice.Command>of(new Dice.Hide("word")).filter(view::allows);
        });
        Host host = open(Host.builder(storage));
        var table = host.create(
                        "m", slow, MatchSetup.of(person("ann"), bot("casual")).botPause(Duration.ZERO))
                .table();
        thinking.join();

        host.advance();

        assertThat(table.version()).isEqualTo(1);
    }

    @Test
    void closeReturnsOnlyOnceAPollHasLeftTheStorage() {
        CompletableFuture<Void> polling = new CompletableFuture<>();
        CompletableFuture<Void> polled = new CompletableFuture<>();
        storage.fault = (write, call) -> {
            Object answer = call.call();
            if (answer instanceof OptionalLong && polling.complete(null)) {
                release.copy().completeOnTimeout(null, 200, MILLISECONDS).join();
                polled.complete(null);
            }
            return answer;
        };
        Host host = open(Host.builder(storage));
        polling.join();

        host.close();

        assertThat(polled).isDone();
    }

    @Test
    void aSchedulerThatWasShutDownLosesNoMove() {
        var match = rolling(open(Host.builder(storage)).create("m", DICE, PEOPLE));
        match.table().subscribe(ANN, update -> {});
        scheduler.shutdown();
        await().until(scheduler::isTerminated);

        String log = ErrorOutput.of(() -> {
            match.table().submit(ANN, ROLL).orThrow();
            assertThat(match.pause()).isTrue();
        });

        assertThat(log).containsOnlyOnce("Close the host before its scheduler");
    }

    @Test
    void advanceLeavesNothingDueAndBotsMoveOnceInAPauseWhateverTheSchedulerDoes() {
        AtomicLong now = new AtomicLong(World.START);
        InstantSource frozen = () -> Instant.ofEpochMilli(now.get());
        Host host = open(Host.builder(storage).clock(frozen.withZone(ZoneOffset.UTC)));
        var three = MatchSetup.of(bot("casual"), bot("casual"), bot("casual"));

        for (int n = 0; n < 200; n++) {
            var hasty = host.create("hasty" + n, DICE, three.botPause(Duration.ZERO));
            var paced = host.create("paced" + n, DICE, three.botPause(Duration.ofMillis(1)));
            now.incrementAndGet();
            host.advance();

            assertThat(hasty.table().isOver()).isTrue();
            assertThat(paced.table().version()).isEqualTo(1);
            paced.table().abort();
        }
    }

    @Test
    void aMatchThatIsStuckHoldsOneThread() {
        List<Integer> busyAtPolls = new CopyOnWriteArrayList<>();
        storage.fault = (write, call) -> {
            if (write != null && write.id().equals("stuck") && write.from() > 0) {
                release.join();
            }
            Object answer = call.call();
            if (answer instanceof OptionalLong) {
                busyAtPolls.add(scheduler.getActiveCount());
                return OptionalLong.empty(); // A claim would borrow one more thread, for five seconds.
            }
            return answer;
        };
        Host host = open(Host.builder(storage));
        host.create("stuck", DICE, BOTS);

        await().until(() -> busyAtPolls.size() > 5);

        assertThat(busyAtPolls).allMatch(busy -> busy <= 3);
        await().until(host.create("other", DICE, BOTS).table()::isOver);
    }
}
