package dev.facedown.skull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.internal.state.State;
import dev.facedown.skull.internal.state.View;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.testkit.internal.Playthrough;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A board's own fields are not final, so what a state and a view promise rests on these two facts. */
class ImmutabilityTest {

    @Test
    void statesAndViewsHaveOnlyFinalFieldsSoThatAnyThreadSeesThemWhole() {
        assertThat(Stream.of(SkullState.class, State.class, SkullView.class, View.class)
                        .flatMap(type -> Stream.of(type.getDeclaredFields()))
                        .filter(field -> !field.isSynthetic()))
                .isNotEmpty()
                .allMatch(field -> Modifier.isFinal(field.getModifiers()));
    }

    @Test
    void noWayOfGoingOnChangesTheStateThatItStartsFrom() {
        RandomSource random = RandomSource.seeded(1);
        for (long seed = 0; seed < 10; seed++) {
            for (var state : new Playthrough<>(new SkullSubject(), seed).states()) {
                List<String> before = viewsAsJson((SkullState) state);
                for (Seat seat : state.awaiting()) {
                    for (SkullCommand command : state.view(seat).legalCommands()) {
                        state.apply(state.play(seat, command, random)
                                .orThrow()
                                .events()
                                .get(0));
                    }
                    state.play(seat, new SkullCommand.Resign(), random).orThrow();
                    state.timeOut(seat, random).orThrow();
                    state.abort().orThrow();
                }
                assertThat(viewsAsJson((SkullState) state)).isEqualTo(before);
            }
        }
    }

    private static List<String> viewsAsJson(SkullState state) {
        return Stream.iterate(0, seat -> seat + 1)
                .limit(state.players())
                .map(seat -> Skull.json().writeView(state.view(Seat.of(seat))))
                .toList();
    }
}
