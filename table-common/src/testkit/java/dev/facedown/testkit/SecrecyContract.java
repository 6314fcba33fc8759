package dev.facedown.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A secret cannot leak. */
public interface SecrecyContract<C, E, V> extends Contract<C, E, V> {

    @Example
    default void twinGamesLookAlikeToAViewerWhoMayNotTellThemApart() {
        int differing = LongStream.range(0, 60)
                .mapToInt(seed -> new Twins<>(subject(), seed).compare())
                .sum();
        assertThat(differing)
                .as("steps compared while the secrets really differed")
                .isGreaterThan(200);
    }

    @Property(seed = SEED, tries = 20)
    default void everyViewerGetsTheSameNumberOfEventsAtTheSameVersions(@ForAll long seed) {
        Playthrough<C, E, V> game = play(seed);
        List<Integer> counts = game.events().stream().map(List::size).toList();
        for (Viewer viewer : game.viewers()) {
            assertThat(game.table.updatesSince(viewer, -1))
                    .map(update -> update.events().size())
                    .isEqualTo(counts);
        }
    }

    @Property(seed = SEED, tries = 3)
    default void noStateTableOrRandomSourceCanBeReachedFromAnUpdate(@ForAll long seed) throws IllegalAccessException {
        Playthrough<C, E, V> game = play(seed);
        List<Update<E, V>> updates = game.table.updatesSince(game.seats().get(0), -1);
        Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Deque<Object> open = new ArrayDeque<>(updates); !open.isEmpty(); ) {
            Object next = open.pop();
            if (reached.add(next)) {
                partsOf(next).stream().filter(part -> part != null).forEach(open::push);
            }
        }
        assertThat(reached.size()).isGreaterThan(updates.size() * 2);
        assertThat(reached.stream()
                        .filter(it -> it instanceof GameState || it instanceof Table || it instanceof RandomSource))
                .isEmpty();
    }

    private static List<Object> partsOf(Object whole) throws IllegalAccessException {
        List<Object> parts = new ArrayList<>();
        if (whole.getClass().getName().startsWith("dev.facedown")) {
            for (Field field : whole.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    parts.add(field.get(whole));
                }
            }
        } else if (whole instanceof Iterable<?> items) {
            items.forEach(parts::add);
        } else if (whole instanceof Map<?, ?> map) {
            parts.addAll(map.values());
        } else if (whole instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        } else if (whole instanceof Object[] array) {
            Collections.addAll(parts, array);
        }
        return parts;
    }
}
