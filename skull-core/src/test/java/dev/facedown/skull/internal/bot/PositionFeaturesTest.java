package dev.facedown.skull.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PositionFeaturesTest {

    /** Visits each real choice of a game, with a memory that has followed its events. */
    private static void eachChoice(long seed, BiConsumer<SkullView, GameMemory> visit) {
        List<SkullView> visited = new ArrayList<>();
        GameMemory[] memory = new GameMemory[1];
        int[] followed = {0};
        RecordedGame.anyGame(seed, game -> {
            SkullView view = game.state.view(
                    game.state.isOver() ? Seat.of(0) : game.state.awaiting().get(0));
            if (memory[0] == null) {
                memory[0] =
                        GameMemory.of(view, game.events, StrongPolicy.trained().sound());
            } else {
                memory[0].follow(game.events.subList(followed[0], game.events.size()));
            }
            assertThat(view.isOver() || memory[0].position.matches(view)).isTrue();
            followed[0] = game.events.size();
            if (PositionFeatures.choiceMatters(view)) {
                visited.add(view);
                visit.accept(view, memory[0]);
            }
        });
        assertThat(visited).isNotEmpty();
    }

    private static List<Integer> rows(SparseFeatures features) {
        return IntStream.range(0, features.size()).mapToObj(features::row).toList();
    }

    @Property(tries = 30, seed = "2")
    void featuresStayWithinTheirOwnRows(@ForAll long seed) {
        eachChoice(seed, (view, memory) -> {
            PositionFeatures features = new PositionFeatures(memory.position, (Seat) view.viewer());
            assertThat(features.situation(SkullPlace.of(view)).nextBlock()).isEqualTo(PositionFeatures.ROWS);
            assertThat(features.moves(view.legalCommands()))
                    .hasSameSizeAs(view.legalCommands())
                    .allMatch(move -> move.size() > 0 && move.nextBlock() <= PositionFeatures.MOVE_ROWS);

            HabitFeatures habits = new HabitFeatures(features, memory.position, memory.habits);
            int firstMoveRow = HabitFeatures.ROWS - HabitFeatures.MOVE_ROWS;
            assertThat(habits.situation(SkullPlace.of(view)).nextBlock()).isEqualTo(firstMoveRow);
            for (SparseFeatures move : habits.moves(view.legalCommands())) {
                assertThat(rows(move))
                        .allMatch(row ->
                                row < PositionFeatures.MOVE_ROWS || (row >= firstMoveRow && row < HabitFeatures.ROWS));
            }
        });
    }

    @Property(tries = 60, seed = "3")
    void theOptionsWorkedOutForARivalAreTheirLegalCommands(@ForAll long seed) {
        eachChoice(seed, (view, memory) -> {
            if (view.phase() != Phase.FLIPPING) {
                PlayerFacts player = memory.position.of((Seat) view.viewer());
                assertThat(Options.of(memory.position, player, SkullPlace.of(view)))
                        .isEqualTo(view.legalCommands());
            }
        });
    }
}
