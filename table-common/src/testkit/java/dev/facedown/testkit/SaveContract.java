package dev.facedown.testkit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A save opens whole, or is refused with its line. */
public interface SaveContract<C, E, V> extends Contract<C, E, V> {

    @Property(seed = SEED, tries = 4)
    default void aGameRestoredAtEveryStepHasTheSameViewsHistoryAndSeededFuture(@ForAll long seed) {
        Playthrough<C, E, V> game = play(seed);
        Table<C, E, V> live = game.builder().open();
        List<List<Update<E, V>>> heard = new ArrayList<>();
        for (Viewer viewer : game.viewers()) {
            heard.add(new ArrayList<>());
            live.subscribe(viewer, heard.get(heard.size() - 1)::add);
        }
        Table<C, E, V> restored = game.builder().open();
        for (Playthrough.Turn<C> turn : game.turns) {
            restored = subject()
                    .game()
                    .restore(Save.of(restored.save()))
                    .random(game.luck())
                    .open();
            assertThat(turn.playAt(restored)).isEqualTo(turn.playAt(live));
            for (int i = 0; i < heard.size(); i++) {
                assertThat(restored.view(game.viewers().get(i)))
                        .isEqualTo(live.view(game.viewers().get(i)));
            }
            int inTurn = (int) live.version() % heard.size();
            assertThat(restored.updatesSince(game.viewers().get(inTurn), -1)).isEqualTo(heard.get(inTurn));
        }
        assertThat(restored.save()).isEqualTo(game.table.save());
    }

    @Property(seed = SEED, tries = 20)
    default void anyEarlierVersionOpensAndGoesOnAsItDid(@ForAll long seed) {
        Playthrough<C, E, V> game = play(seed);
        int version = Playthrough.random(seed).nextInt(game.turns.size() + 1);
        Save save = Save.of(game.table.save()).withVersion(version);
        Table<C, E, V> branch =
                subject().game().restore(save).random(game.luck()).open();
        assertThat(branch.version()).isEqualTo(version);
        assertThat(subject().game().state(save)).isEqualTo(game.states().get(version));
        game.turns.subList(version, game.turns.size()).forEach(turn -> turn.playAt(branch));
        assertThat(branch.save()).isEqualTo(game.table.save());
    }

    @Property(seed = SEED, tries = 10)
    default void aSaveThatPassedThroughWindowsAnEditorOrADatabaseOpensTheSame(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        String save = play(seed).table.save();
        String travelled =
                save.lines().map(line -> Trees.respelled(line, random)).collect(joining("\r\n\r\n", "\uFEFF", ""));
        assertThat(subject().game().restore(Save.of(travelled)).open().save()).isEqualTo(save);
    }

    @Property(seed = SEED, tries = 150)
    default void aDamagedSaveIsRefusedAtTheLineOrOpensAsItWas(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        String save = play(seed % 8).table.save();
        List<String> lines = new ArrayList<>(save.lines().toList());
        int at = random.nextInt(lines.size() - 1);
        switch (random.nextInt(4)) {
            case 0 -> lines.set(at, Trees.withAnotherCharacter(lines.get(at), random));
            case 1 -> lines.set(at, Trees.withAnotherValue(lines.get(at), random));
            case 2 -> Collections.swap(lines, at, at + 1);
            default -> lines.remove(at);
        }
        try {
            assertThat(subject()
                            .game()
                            .restore(Save.of(String.join("\n", lines)))
                            .open()
                            .save())
                    .isEqualTo(save);
        } catch (SaveException refusal) {
            assertThat(refusal.line()).isBetween(at + 1, at + 2);
        }
    }

    @Property(seed = SEED, tries = 400)
    default void aForgedSaveIsRefusedOrGivesATableThatWorks(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        List<String> lines = play(seed % 16).table.save().lines().toList();
        int at = random.nextInt(Math.min(lines.size(), 80));
        List<String> forged = new ArrayList<>(lines.subList(0, at));
        forged.add(Trees.withAnotherValue(lines.get(at), random));
        assertOpensOrIsRefused(subject(), Forgery.withFreshChecksums(forged));
    }

    @Property(seed = SEED, tries = 60)
    default void eventsFoldedInAnyOrderAwaitNobodyOrLeaveAGameThatCanGoOn(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        String save = play(seed).table.save();
        List<List<E>> events = save.lines()
                .map(line -> Trees.MAPPER
                        .readTree(line)
                        .get("events")
                        .valueStream()
                        .map(event -> subject().json().readEvent(event.toString()))
                        .toList())
                .toList();
        GameState<C, E, V> recorded = subject().game().state(Save.of(save).withVersion(0));
        for (int version = 1; version < Math.min(events.size(), 150); version++) {
            GameState<C, E, V> state = recorded;
            for (int tries = 0; tries < 6; tries++) {
                List<E> near = events.get(Math.floorMod(version + random.nextInt(9) - 3, events.size()));
                state = foldedIfPossible(state, near.get(random.nextInt(near.size())));
            }
            for (int moves = 0; moves < 12 && !state.awaiting().isEmpty(); moves++) {
                state = state.timeOut(state.awaiting().get(0), random::nextInt)
                        .orThrow()
                        .state();
                assertThat(state.awaiting().isEmpty()).isEqualTo(state.isOver());
            }
            if (!state.awaiting().isEmpty()) {
                subject().json().writeView(state.view(state.awaiting().get(0)));
            }
            for (E event : events.get(version)) {
                recorded = recorded.apply(event);
            }
        }
    }

    private static <C, E, V> GameState<C, E, V> foldedIfPossible(GameState<C, E, V> state, E event) {
        try {
            return state.apply(event);
        } catch (IllegalArgumentException impossible) {
            return state;
        }
    }

    /** Whatever the text, restoring throws only its own exception, and a table that opens can be shown and played. */
    static <C, E, V> void assertOpensOrIsRefused(Subject<C, E, V> subject, String save) {
        Table<C, E, V> table;
        try {
            table = subject.game().restore(Save.of(save)).random(bound -> 0).open();
        } catch (SaveException refusal) {
            assertThat(refusal.getMessage()).startsWith("line " + refusal.line() + ": ");
            return;
        }
        subject.json().writeUpdate(table.updateAt(Viewer.spectator(), table.version()));
        for (int moves = 0; moves < 12 && !table.isOver(); moves++) {
            subject.json().writeView(table.view(table.awaiting().get(0)));
            table.timeOut(table.awaiting().get(0), table.version()).orThrow();
        }
    }
}
