package dev.facedown.suites;

import dev.facedown.table.Save;
import dev.facedown.table.game.Game;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.internal.history.UpdateCodec;
import dev.facedown.table.json.Codec;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Reads, by reflection, what the API keeps private and the suites need: a game's codecs, and what an object holds. */
final class Internals {

    private Internals() {}

    static String name(Game<?, ?, ?> game) {
        return (String) field(game, "name");
    }

    static Codec<?> commands(Game<?, ?, ?> game) {
        return (Codec<?>) field(game, "commands");
    }

    static Codec<?> updates(Game<?, ?, ?> game) {
        return (Codec<?>) field(new JsonFormat<>(game), "updates");
    }

    static Codec<?> results(Game<?, ?, ?> game) {
        return (Codec<?>) field(new JsonFormat<>(game), "results");
    }

    /** Erases as a game with text would, by putting another command in one version's place. */
    static <C, E> Save withCommand(Game<C, E, ?> game, Save save, long at, C other) {
        BiFunction<Long, C, C> commands = (version, command) -> version == at ? other : command;
        BiFunction<Long, E, E> events = (version, event) -> event;
        var rewrite =
                ReflectionSupport.findMethod(Game.class, "rewrite", Save.class, BiFunction.class, BiFunction.class);
        return (Save) ReflectionSupport.invokeMethod(rewrite.orElseThrow(), game, save, commands, events);
    }

    /** Returns what one of our objects holds in its fields, or a container as its items. */
    private static List<Object> partsOf(Object whole) {
        List<Object> parts = new ArrayList<>();
        if (whole instanceof UpdateCodec) {
            return parts; // One serves every table of a game.
        } else if (whole.getClass().getName().startsWith("dev.facedown") && !(whole instanceof Enum)) {
            for (Class<?> type = whole.getClass();
                    type.getName().startsWith("dev.facedown");
                    type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        parts.add(read(field, whole));
                    }
                }
            }
        } else if (whole instanceof Iterable<?> items) {
            items.forEach(parts::add);
        } else if (whole instanceof Map<?, ?> map) {
            parts.addAll(map.keySet());
            parts.addAll(map.values());
        } else if (whole instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        } else if (whole.getClass().isArray()) {
            IntStream.range(0, Array.getLength(whole)).forEach(i -> parts.add(Array.get(whole, i)));
        }
        parts.removeIf(Objects::isNull);
        return parts;
    }

    /** Returns every number, text and constant that can be reached from an object. */
    static Set<Object> valuesIn(Object whole) {
        Set<Object> values = new HashSet<>();
        for (Object part : reachableFrom(whole)) {
            if (part instanceof Number || part instanceof String || part instanceof Enum) {
                values.add(part);
            }
        }
        return values;
    }

    static Set<Object> reachableFrom(Object whole) {
        Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Deque<Object> open = new ArrayDeque<>(List.of(whole)); !open.isEmpty(); ) {
            Object next = open.pop();
            if (reached.add(next)) {
                partsOf(next).forEach(open::push);
            }
        }
        return reached;
    }

    static Object field(Object owner, String name) {
        Field field = ReflectionSupport.findFields(
                        owner.getClass(),
                        candidate -> candidate.getName().equals(name),
                        HierarchyTraversalMode.TOP_DOWN)
                .get(0);
        return read(field, owner);
    }

    private static Object read(Field field, Object owner) {
        return ReflectionSupport.tryToReadFieldValue(field, owner).getOrThrow(IllegalStateException::new);
    }
}
