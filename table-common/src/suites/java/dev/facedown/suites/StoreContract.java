package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.suites.MemoryStore.Failure;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.internal.Playthrough;
import dev.facedown.testkit.internal.Playthrough.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** A move cannot be lost, nor applied twice. */
public interface StoreContract<C, E, V> extends Contract<C, E, V> {

    @Property(seed = SEED, tries = 20)
    default void aStoreThatFailsAtEveryStepLosesNoMoveAndAppliesNoneTwice(@ForAll long seed) {
        Playthrough<C, E, V> game = play(seed);
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = game.builder().store(store).open();
        List<Update<E, V>> heard = new ArrayList<>();
        table.subscribe(Viewer.spectator(), heard::add);
        for (Turn<C> turn : game.turns) {
            long before = table.version();
            for (Failure failure : List.of(Failure.BEFORE_WRITING, Failure.AFTER_WRITING)) {
                store.failNext(failure);
                assertThatExceptionOfType(StoreException.class).isThrownBy(() -> turn.playAt(table));
                assertThat(table.version()).isEqualTo(before);
                assertThat(heard).hasSize((int) before + 1);
                table.catchUp(store.linesAfter(before));
            }
            if (turn.command() != null) {
                assertThat(turn.playAt(table).orThrow().isRepeat()).isTrue();
            }
        }
        assertThat(store.save()).isEqualTo(game.table.save()).isEqualTo(table.save());
        assertThat(heard).isEqualTo(game.table.updatesSince(Viewer.spectator(), -1));
    }

    @Property(seed = SEED, tries = 20)
    @StatisticsReport(onFailureOnly = true)
    default void twoTablesOverOneStoreNeverDiverge(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        Playthrough<C, E, V> game = play(seed);
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> first = game.builder().store(store).open();
        Table<C, E, V> second = subject()
                .game()
                .restore(Save.of(store.save()))
                .random(game.luck())
                .store(store)
                .open();
        for (Turn<C> turn : game.turns) {
            Table<C, E, V> server = random.nextBoolean() ? first : second;
            if (server.version() < store.lines().size() - 1) {
                try {
                    assertThat(turn.playAt(server))
                            .as("a move on an old version")
                            .isInstanceOf(Result.Rejected.class);
                    Tally.count("rejected as the old version stood");
                } catch (StoreException lostTheRace) {
                    assertThat(lostTheRace.version()).isEqualTo(server.version() + 1);
                    Tally.count("stopped by the store");
                }
                server.catchUp(random.nextInt(8) == 0 ? store.lines() : store.linesAfter(server.version()));
            }
            turn.playAt(server).orThrow();
        }
        for (Table<C, E, V> server : List.of(first, second)) {
            server.catchUp(store.lines());
            assertThat(server.save()).isEqualTo(game.table.save()).isEqualTo(store.save());
        }
        Tally.requireAtLeast(100, "rejected as the old version stood");
        Tally.requireAtLeast(50, "stopped by the store");
    }

    @Property(seed = SEED, tries = 20)
    default void aRepeatedIdGetsItsFirstResultAlsoAfterARestore(@ForAll long seed) {
        Playthrough<C, E, V> game = play(seed);
        Table<C, E, V> table = game.builder().open();
        Table<C, E, V> restored =
                subject().game().restore(Save.of(game.table.save())).open();
        for (Turn<C> turn : game.turns) {
            Result.Accepted<E> first = turn.playAt(table).orThrow();
            if (turn.command() != null) {
                Result<E> repeat = Result.accepted(first.version(), first.events(), true);
                assertThat(first.isRepeat()).isFalse();
                assertThat(table.submit(turn.request())).isEqualTo(repeat);
                assertThat(restored.submit(turn.request())).isEqualTo(repeat);
            }
        }
        assertThat(table.save()).isEqualTo(restored.save());
    }

    @Property(seed = SEED, tries = 10)
    default void anAppendOnlyStoreOpensWithTheAcknowledgedMovesWhicheverFailedWritesGotThrough(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        Playthrough<C, E, V> game = play(seed);
        MemoryStore<E, V> store = MemoryStore.appendOnly();
        Table<C, E, V> table = game.builder().store(store).open();
        Table<C, E, V> follower =
                subject().game().restore(Save.of(store.save())).open();
        for (Turn<C> turn : game.turns) {
            for (int failures = random.nextInt(8) == 0 ? 14 : random.nextInt(3); failures > 0; failures--) {
                Turn<C> other = new Turn<>(table.awaiting().get(0), subject().resign(), "try " + random.nextInt(4));
                store.failNext(random.nextBoolean() ? Failure.BEFORE_WRITING : Failure.AFTER_WRITING);
                assertThatExceptionOfType(StoreException.class)
                        .isThrownBy(() -> (random.nextInt(4) == 0 ? turn : other).playAt(table));
            }
            turn.playAt(table).orThrow();
            if (random.nextInt(20) == 0) {
                follower.catchUp(store.lines());
            }
        }
        follower.catchUp(store.lines());
        Table<C, E, V> restored =
                subject().game().restore(Save.of(store.save())).open();
        assertThat(restored.save()).isEqualTo(table.save()).isEqualTo(follower.save());
        assertThat(restored.updatesSince(Seat.of(0), -1)).isEqualTo(game.table.updatesSince(Seat.of(0), -1));
        int version = random.nextInt(game.turns.size());
        assertThat(subject().game().state(Save.of(store.save()).withVersion(version)))
                .isEqualTo(game.states().get(version));
    }

    @Example
    default void aFailedWriteThatReachesAnAppendOnlyStoreLateIsPassedOver() {
        Playthrough<C, E, V> game = play(1);
        List<String> lines = new ArrayList<>();
        Table<C, E, V> table = game.builder()
                .store(entry -> {
                    lines.add(entry.line());
                    if (lines.size() == 2) {
                        throw new IOException("timed out");
                    }
                })
                .open();
        assertThatExceptionOfType(StoreException.class).isThrownBy(table::abort);
        game.turns.subList(0, 2).forEach(turn -> turn.playAt(table).orThrow());
        for (int place = 1; place < lines.size() - 1; place++) {
            Collections.swap(lines, place, place + 1);
            assertThat(subject()
                            .game()
                            .restore(Save.of(String.join("\n", lines)))
                            .open()
                            .save())
                    .isEqualTo(table.save());
        }
    }

    @Example
    default void twoWritersOfOneVersionAreRefusedThoughEachHadAFailedWrite() {
        for (int sharedFailures = 0; sharedFailures < 3; sharedFailures++) {
            MemoryStore<E, V> store = MemoryStore.appendOnly();
            play(1).builder().store(store).open();
            var builder = subject().game().restore(Save.of(store.save())).store(store);
            for (String writer : List.of("first", "second")) {
                Table<C, E, V> table = builder.open();
                Request<C> request = Request.of(Seat.of(0), subject().resign());
                for (int attempt = 0; attempt < sharedFailures; attempt++) {
                    Request<C> failing = request.withId("try " + attempt);
                    store.failNext(Failure.BEFORE_WRITING);
                    assertThatExceptionOfType(StoreException.class).isThrownBy(() -> table.submit(failing));
                }
                table.submit(request.withId(writer)).orThrow();
            }
            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(() -> subject().game().restore(Save.of(store.save())))
                    .matches(refusal -> refusal.code().equals(SaveException.GAP) && refusal.line() == 3);
        }
    }

    @Example
    default void anOpeningThatGotThroughButThrewIsReplacedByTheBuildersNext() {
        MemoryStore<E, V> store = MemoryStore.appendOnly();
        var builder = play(1).builder().store(store);
        store.failNext(Failure.AFTER_WRITING);
        assertThatExceptionOfType(StoreException.class).isThrownBy(builder.random(bound -> 0)::open);
        Table<C, E, V> table = builder.random(bound -> bound - 1).open();
        table.abort().orThrow();
        assertThat(subject().game().restore(Save.of(store.save())).open().save())
                .isEqualTo(table.save());
        assertThat(builder.open().save()).doesNotContain("replaces");
    }

    @Example
    default void aKeyedStoreThatIsNotReadBackSaysWhatToDo() {
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = play(1).builder().store(store).open();
        store.failNext(Failure.AFTER_WRITING);
        assertThatThrownBy(table::abort).hasMessage("version 1 could not be stored: java.io.IOException");
        assertThatThrownBy(table::abort)
                .hasMessageContainingAll("An earlier write", "got through", "lines after version 0 to catchUp");
    }

    @Property(seed = SEED, tries = 10)
    default void anIdIsARetryOnlyWithAVersionFromBeforeItsResult(@ForAll long seed) {
        Playthrough<C, E, V> game = play(seed);
        Table<C, E, V> table =
                subject().game().restore(Save.of(game.table.save())).open();
        for (int version = 1; version <= game.turns.size(); version++) {
            Turn<C> turn = game.turns.get(version - 1);
            if (turn.command() != null) {
                Result<E> reused =
                        Result.rejected(Rejection.of(Rejection.ID_REUSED).with("version", version));
                assertThat(table.submit(turn.request().withVersion(version - 1))
                                .orThrow()
                                .isRepeat())
                        .isTrue();
                assertThat(table.submit(turn.request().withVersion(version))).isEqualTo(reused);
                assertThat(table.submit(turn.request().withVersion(table.version())))
                        .isEqualTo(reused);
            }
        }
    }
}
