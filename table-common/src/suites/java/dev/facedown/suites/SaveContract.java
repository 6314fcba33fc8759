package dev.facedown.suites;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.testkit.internal.Playthrough;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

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

    @Property(seed = SEED, tries = 8)
    @StatisticsReport(onFailureOnly = true)
    default void aDamagedSaveIsRefusedAtTheLineOrOpensAsItWas(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        String save = play(seed).table.save();
        for (int i = 0; i < 20; i++) {
            List<String> lines = new ArrayList<>(save.lines().toList());
            int at = random.nextInt(lines.size() - 1);
            damage(lines, at, random);
            String damaged = String.join("\n", lines) + "\n";
            try {
                assertThat(subject().game().restore(Save.of(damaged)).open().save())
                        .isEqualTo(save);
                Tally.count(damaged.equals(save) ? "undamaged" : "opened");
            } catch (SaveException refusal) {
                assertThat(refusal.line()).isBetween(at + 1, at + 2);
                Tally.count("refused");
            }
        }
        Tally.requireAtLeast(4, "opened");
        Tally.requireAtLeast(100, "refused");
    }

    private static void damage(List<String> lines, int at, Random random) {
        String line = lines.get(at);
        switch (random.nextInt(5)) {
            case 0 -> lines.set(at, Trees.withAnotherCharacter(line, random));
            case 1 -> lines.set(at, Trees.withAnotherValue(line, random));
            // A stray space is harmless between tokens and damage inside one. The other kinds are seldom harmless.
            case 2 ->
                lines.set(
                        at,
                        new StringBuilder(line)
                                .insert(random.nextInt(line.length()), ' ')
                                .toString());
            case 3 -> Collections.swap(lines, at, at + 1);
            default -> lines.remove(at);
        }
    }

    @Property(seed = SEED, tries = 16)
    @StatisticsReport(onFailureOnly = true)
    default void aForgedSaveIsRefusedOrGivesATableThatWorks(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        String save = play(seed).table.save();
        List<String> lines = save.lines().toList();
        for (int i = 0; i < 25; i++) {
            int at = random.nextInt(Math.min(lines.size(), 80));
            List<String> changed = new ArrayList<>(lines.subList(0, at));
            changed.add(Trees.withAnotherValue(lines.get(at), random));
            String forged = Forgery.withFreshChecksums(changed);
            // A change to the checksum alone is undone by the fresh one.
            if (!save.startsWith(forged)) {
                Tally.count(assertOpensOrIsRefused(subject(), forged) ? "opened" : "refused");
            }
        }
        Tally.requireAtLeast(15, "opened");
        Tally.requireAtLeast(150, "refused");
    }

    @Property(seed = SEED, tries = 60)
    @StatisticsReport(onFailureOnly = true)
    default void eventsAppliedInAnyOrderAwaitNobodyOrLeaveAGameThatCanGoOn(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        Playthrough<C, E, V> game = play(seed);
        List<List<E>> events = game.events();
        GameState<C, E, V> recorded =
                subject().game().state(Save.of(game.table.save()).withVersion(0));
        for (int version = 1; version < Math.min(events.size(), 150); version++) {
            GameState<C, E, V> state = recorded;
            for (int tries = 0; tries < 6; tries++) {
                List<E> near = events.get(Math.floorMod(version + random.nextInt(9) - 3, events.size()));
                state = appliedIfPossible(state, near.get(random.nextInt(near.size())));
            }
            if (!state.equals(recorded) && !state.awaiting().isEmpty()) {
                Tally.count("played on");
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
        Tally.requireAtLeast(4000, "applied");
        // This minimum is low, since a simple game has few events that cannot happen.
        Tally.requireAtLeast(2, "refused");
        Tally.requireAtLeast(800, "played on");
    }

    private static <C, E, V> GameState<C, E, V> appliedIfPossible(GameState<C, E, V> state, E event) {
        try {
            GameState<C, E, V> applied = state.apply(event);
            Tally.count("applied");
            return applied;
        } catch (IllegalArgumentException impossible) {
            Tally.count("refused");
            return state;
        }
    }

    /**
     * Whatever the text, restoring throws only its own exception, and a table that opens can be shown and played.
     * Returns whether it opened.
     */
    static <C, E, V> boolean assertOpensOrIsRefused(Subject<C, E, V> subject, String save) {
        Table<C, E, V> table;
        try {
            table = subject.game().restore(Save.of(save)).random(bound -> 0).open();
        } catch (SaveException refusal) {
            assertThat(refusal.getMessage()).startsWith("line " + refusal.line() + ": ");
            return false;
        }
        subject.json().writeUpdate(table.updateAt(Viewer.spectator(), table.version()));
        for (int moves = 0; moves < 12 && !table.isOver(); moves++) {
            subject.json().writeView(table.view(table.awaiting().get(0)));
            table.timeOut(table.awaiting().get(0), table.version()).orThrow();
        }
        return true;
    }
}
