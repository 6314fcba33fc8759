package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.table.Message;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.game.GameState;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** A secret cannot leak. */
public interface SecrecyContract<C, E, V> extends Contract<C, E, V> {

    @Example
    @Tag("slow")
    default void twinGamesLookAlikeToAViewerWhoMayNotTellThemApart() {
        int differing = LongStream.range(0, 60)
                .mapToInt(seed -> new Twins<>(subject(), seed).compare())
                .sum();
        assertThat(differing)
                .as("steps compared while the secrets really differed")
                .isGreaterThan(200);
    }

    @Example
    default void twinGamesCatchABoardThatKeepsALineOfTheLastViewersBoard() {
        AtomicReference<Message> kept = new AtomicReference<>(Message.of("table.text.plain", ""));
        Function<V, List<Message>> leaky = view -> List.of(kept.getAndSet(
                Message.of("table.text.plain", "leaked " + subject().json().writeView(view))));

        assertThatThrownBy(() -> LongStream.range(0, 10).forEach(seed -> new Twins<>(subject(), seed, leaky).compare()))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("leaked ");
    }

    @Property(seed = SEED, tries = 3)
    default void noStateTableOrRandomSourceCanBeReachedFromAnUpdate(@ForAll long seed) {
        Playthrough<C, E, V> game = play(seed);
        List<Update<E, V>> updates = game.table.updatesSince(game.seats().get(0), -1);
        Set<Object> reached = Internals.reachableFrom(updates);

        assertThat(reached.size()).isGreaterThan(updates.size() * 2);
        assertThat(reached.stream()
                        .filter(it -> it instanceof GameState || it instanceof Table || it instanceof RandomSource))
                .isEmpty();
    }
}
