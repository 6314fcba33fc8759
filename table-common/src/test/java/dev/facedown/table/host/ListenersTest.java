package dev.facedown.table.host;

import static dev.facedown.table.host.Occupant.person;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.dice.DiceGame;
import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Subscribers, watchers, the one listener for all matches, and what is loaded for them. */
class ListenersTest extends HostFixture {
    private final List<String> told = new ArrayList<>();

    private World.Server listening(String name) {
        return world.start(options -> options.listener((match, update) -> told.add(name + update.version())));
    }

    @Test
    void aSubscriberHearsAnotherServersMoveWithinAPoll() {
        var match = rolling(PEOPLE);
        List<Long> here = versionsHeard(match);
        List<Long> there = versionsHeard(on(two));

        match.table().submit(ANN, ROLL).orThrow();
        assertThat(here).as("on the caller's thread").isEmpty();
        world.pass(250);

        assertThat(here).containsExactly(3L, 4L);
        assertThat(there).containsExactly(3L, 4L);
    }

    @Test
    void aBusPassesEveryChangeOnAtOnce() {
        var match = on(world.start(options -> {
            rolling(PEOPLE);
            options.announcer(two.host::refresh);
        }));
        var other = on(two);
        List<String> seen = new ArrayList<>();
        other.watch(() -> seen.add(other.table().version() + " " + other.isPaused() + " "
                + other.occupants().get(0).name()));
        world.pass(1);

        for (Runnable change : List.<Runnable>of(
                () -> match.table().submit(ANN, ROLL),
                match::pause,
                () -> match.seat(ANN, person("dee")),
                () -> match.rewrite(save -> DiceGame.erase(save, ANN)))) {
            change.run();
            world.pass(0);
        }

        assertThat(seen).containsExactly("3 false ann", "4 false ann", "4 true ann", "4 true dee", "5 true dee");
    }

    @Test
    void aWatcherHearsOfTheDeadlinesThatAnOutageMoved() {
        var match = rolling(TIMED);
        two.stop();
        List<Object> seen = new ArrayList<>();
        match.watch(() -> seen.add(match.deadlines()));
        world.pass(5000);

        one.frozen = true;
        world.pass(60_000);
        one.frozen = false;
        world.pass(0);

        assertThat(seen).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aSubscriberStartsWhereItAsksAndStopsWhenClosed() {
        var table = rolling(PEOPLE).table();
        List<Long> versions = new ArrayList<>();
        var subscription = table.subscribe(BOB, 4, update -> versions.add(update.version()));
        for (Seat seat : List.of(ANN, BOB, CHO)) {
            table.submit(seat, ROLL).orThrow();
        }
        world.pass(0);
        table.submit(ANN, ROLL).orThrow();

        subscription.close();
        subscription.close();
        world.pass(1000);

        assertThat(versions).containsExactly(5L, 6L);
        assertThatIllegalArgumentException().isThrownBy(() -> table.subscribe(BOB, -2, update -> {}));
        assertThatIllegalArgumentException().isThrownBy(() -> table.subscribe(Seat.of(3), update -> {}));
    }

    @Test
    void listenersThatLagHaveOneTaskEachAndThenHearEverything() {
        var server = listening("");
        var table = rolling(server.host.create("m", DICE, PEOPLE)).table();
        List<Long> versions = new ArrayList<>();
        table.subscribe(Viewer.spectator(), -1, update -> {
            versions.add(update.version());
            throw new AssertionError("it goes on all the same");
        });
        while (!table.isOver()) {
            table.submit(table.awaiting().get(0), ROLL).orThrow();
        }
        assertThat(server.tasks).hasSize(3);

        assertThat(ErrorOutput.of(() -> world.pass(0))).contains("failed at version 63");

        assertThat(versions).isEqualTo(LongStream.rangeClosed(0, 63).boxed().toList());
        assertThat(told).isEqualTo(versions.stream().map(String::valueOf).toList());
    }

    @Test
    void theListenerOfTheServerThatStoredAVersionIsToldOnceAndOfNoErasure() {
        var a = listening("a");
        var b = listening("b");
        rolling(a.host.create("m", DICE, PEOPLE));
        versionsHeard(on(a));
        world.pass(0);

        on(b).table().submit(roll(ANN, "x")).orThrow();
        on(a).table().submit(roll(ANN, "x")).orThrow();
        on(b).table().abort().orThrow();
        on(a).rewrite(save -> DiceGame.erase(save, ANN));
        a.host.create("copy", DICE, PEOPLE, Save.of(on(a).table().save()));
        world.pass(1000);

        assertThat(told).containsExactly("a0", "a1", "a2", "a3", "b4", "b5");
    }

    @Test
    void aVersionThatTurnsOutToHaveBeenStoredIsToldAfterAll() {
        rolling(PEOPLE);
        var a = listening("a");
        a.storage.onNextWriteTo("m", (write, call) -> {
            call.call();
            a.storage.fault = FaultyStorage.DOWN;
            throw new IOException("connection reset");
        });
        ErrorOutput.of(() -> {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> on(a).table().submit(ANN, ROLL));
            on(two).table().submit(BOB, ROLL).orThrow();
            world.pass(120_000);
            a.storage.fault = FaultyStorage.NONE;
            world.pass(1000);
        });

        assertThat(told).containsExactly("a4");
    }

    @Test
    void aMatchThatTurnsOutToHaveBeenCreatedIsToldAfterAll() {
        var a = listening("a");
        ErrorOutput.of(() -> {
            for (String id : List.of("stored", "lost")) {
                a.storage.onNextWriteTo(id, (write, call) -> {
                    a.storage.fault = FaultyStorage.DOWN;
                    throw new IOException(
                            "stored: " + (id.equals("stored") && call.call().equals(true)));
                });
                assertThatExceptionOfType(StoreException.class).isThrownBy(() -> a.host.create(id, DICE, PEOPLE));
                a.storage.fault = FaultyStorage.NONE;
                world.pass(1000);
            }
        });

        assertThat(told).containsExactly("a0");
    }

    @Test
    void closingTellsTheListenerWhatItIsOwed() {
        var a = listening("a");
        rolling(a.host.create("m", DICE, PEOPLE));

        a.host.close();

        assertThat(told).containsExactly("a0", "a1", "a2", "a3");
    }

    @Test
    void anIdleMatchIsUnloadedAndItsTableStaysGood() {
        var idle = rolling(PEOPLE).table();
        var watched = one.host.create("watched", DICE, PEOPLE);
        versionsHeard(watched);
        world.pass(31_000);

        watched.table().abort().orThrow();
        assertThat(one.storage.loads).hasValue(0);
        assertThat(idle.submit(ANN, ROLL).orThrow().version()).isEqualTo(4);
        assertThat(one.storage.loads).hasValue(1);
    }

    @Test
    void onlySoManyIdleMatchesStayLoadedAndTheRestCostNothing() {
        for (int n = 0; n < 2500; n++) {
            world.now++;
            one.host.create("m" + n, DICE, PEOPLE);
        }
        one.host.find("m2499");
        assertThat(one.storage.loads).hasValue(0);
        one.host.find("m0");
        assertThat(one.storage.loads).hasValue(1);

        world.pass(1000);
        one.storage.calls.set(0);
        one.storage.writes.set(0);
        world.pass(10_000);

        assertThat(one.storage.calls).hasValue(2 * 40);
        assertThat(one.storage.writes).hasValue(0);
    }
}
