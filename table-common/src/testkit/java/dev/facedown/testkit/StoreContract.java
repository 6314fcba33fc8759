package dev.facedown.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.MemoryStore.Failure;
import dev.facedown.testkit.Playthrough.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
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
}
