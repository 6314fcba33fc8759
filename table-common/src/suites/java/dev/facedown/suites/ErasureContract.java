package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.suites.hosting.Patches;
import dev.facedown.table.Autoplay;
import dev.facedown.table.GameJson;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.testkit.internal.Playthrough;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tools.jackson.databind.node.ObjectNode;

/** An erasure is a version of its own, so no table can store a move on the text from before it. */
public interface ErasureContract<C, E, V> extends Contract<C, E, V> {
    /** A stored game, of which one command can be erased, stopped before its last move. */
    final class Stored<C, E, V> {
        final MemoryStore<E, V> store = new MemoryStore<>();
        final Table<C, E, V> table;
        final Playthrough.Turn<C> next;
        final Save erased;

        Stored(Contract<C, E, V> contract, long seed) {
            Playthrough<C, E, V> game = contract.play(seed);
            C resign = contract.subject().resign();
            List<Playthrough.Turn<C>> turns = game.turns.subList(0, game.turns.size() - 1);
            int at = IntStream.range(0, turns.size())
                    .filter(i -> turns.get(i).command() != null
                            && !turns.get(i).command().equals(resign))
                    .findFirst()
                    .orElse(-1);
            Assume.that(at >= 0);
            table = game.builder().store(store).open();
            turns.forEach(turn -> turn.playAt(table).orThrow());
            next = game.turns.get(turns.size());
            erased = Internals.withCommand(contract.subject().game(), Save.of(store.save()), at + 1, resign);
            assertThat(Internals.withCommand(contract.subject().game(), erased, at + 1, resign)
                            .text())
                    .as("erasing again")
                    .isEqualTo(erased.text());
        }
    }

    @Property(seed = SEED, tries = 5)
    default void aTableThatHasNotHeardOfItStoresNothingAndThenCarriesOnWithItsListeners(@ForAll long seed) {
        var game = new Stored<>(this, seed);
        long before = game.table.version();
        List<Update<E, V>> heard = new ArrayList<>();
        game.table.subscribe(Seat.of(0), heard::add);
        assertThat(game.store.switchTo(game.erased)).isTrue();

        assertThatExceptionOfType(StoreException.class).isThrownBy(() -> game.next.playAt(game.table));
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> game.table.catchUp(game.store.linesAfter(before)))
                .withMessageContaining("from version 0")
                .matches(refusal -> refusal.code().equals(SaveException.ERASED));
        game.table.catchUp(game.store.lines());
        game.next.playAt(game.table).orThrow();

        assertThat(heard).map(Update::erased).containsExactly(false, true, false);
        Update<E, V> erasure = heard.get(1);
        assertThat(erasure.events()).isEmpty();
        assertThat(erasure.actor()).isEmpty();
        assertThat(erasure.awaitedSince()).isEqualTo(heard.get(0).awaitedSince());
        assertThat(subject().json().readUpdate(subject().json().writeUpdate(erasure)))
                .isEqualTo(erasure);
        assertThat(subject().game().restore(Save.of(game.store.save())).open().save())
                .isEqualTo(game.table.save())
                .startsWith(game.erased.text());
    }

    @Property(seed = SEED, tries = 3)
    default void anErasureThatAMoveOvertookIsRefusedAndTheMoveStays(@ForAll long seed) {
        var game = new Stored<>(this, seed);
        game.next.playAt(game.table).orThrow();
        assertThat(game.store.switchTo(game.erased)).isFalse();
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> game.table.catchUp(game.erased.text().lines().toList()))
                .matches(refusal -> refusal.code().equals(SaveException.CONFLICT));
        assertThat(game.table.save()).isEqualTo(game.store.save());
    }

    @Property(seed = SEED, tries = 3)
    default void itRestartsNoClockAndAutoplayCatchesUpOnItByItself(@ForAll long seed) {
        var game = new Stored<>(this, seed);
        long before = game.table.version();
        var autoplay = Autoplay.of(game.table)
                .decisionTime(Duration.ofSeconds(30))
                .bank(Duration.ofSeconds(5))
                .storedLines(game.store::linesAfter);
        Map<Seat, Long> deadlines = autoplay.deadlines(0);
        game.store.switchTo(game.erased);
        assertThatExceptionOfType(StoreException.class).isThrownBy(game.table::abort);

        autoplay.advance(20_000);
        assertThat(game.table.version()).isEqualTo(before + 1);
        assertThat(autoplay.deadlines(20_000)).isEqualTo(deadlines);
        Seat awaited = game.table.awaiting().get(0);
        autoplay.botPause(Duration.ofSeconds(25)).seat(awaited, view -> Optional.empty());
        assertThat(autoplay.advance(20_000)).hasValue(25_000);
    }

    @Property(seed = SEED, tries = 3)
    default void aPatchAcrossItLeavesNothingOfWhatTheClientHad(@ForAll long seed) {
        var game = new Stored<>(this, seed);
        long before = game.table.version();
        game.store.switchTo(game.erased);
        game.table.catchUp(game.store.lines());
        game.next.playAt(game.table).orThrow();
        GameJson<C, E, V> json = subject().json();
        Update<E, V> earlier = game.table.updateAt(Seat.of(0), before);
        ObjectNode clients = (ObjectNode) Trees.MAPPER.readTree(json.writeUpdate(earlier));
        clients.put("view", "old text").put("events", "old text");
        for (Update<E, V> later : game.table.updatesSince(Seat.of(0), before)) {
            Patches.assertTurns(clients.toString(), json.writePatch(earlier, later), json.writeUpdate(later));
        }
        Update<E, V> erasure = game.table.updateAt(Seat.of(0), before + 1);
        Update<E, V> last = game.table.updateAt(Seat.of(0), before + 2);
        Patches.assertTurns(json.writeUpdate(erasure), json.writePatch(erasure, last), json.writeUpdate(last));
        assertThat(json.writePatch(erasure, erasure)).isEqualTo("[]");
    }
}
