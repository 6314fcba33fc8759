package dev.facedown.testkit.internal;

import dev.facedown.table.Update;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Codec;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what an object holds in its private fields, as a debugger or a serialiser would. */
public final class Reachable {

    private Reachable() {}

    /** Returns every object that can be reached from this one, by identity. */
    public static Set<Object> from(Object whole) {
        Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Deque<Object> open = new ArrayDeque<>(List.of(whole)); !open.isEmpty(); ) {
            Object next = open.pop();
            if (reached.add(next)) {
                for (Object part : partsOf(next)) {
                    if (part != null) {
                        open.push(part);
                    }
                }
            }
        }
        return reached;
    }

    /** Returns every number, text and constant that can be reached from an object. */
    static Set<Object> valuesIn(Object whole) {
        return from(whole).stream()
                .filter(part -> part instanceof Number || part instanceof String || part instanceof Enum)
                .collect(Collectors.toSet());
    }

    private static List<@Nullable Object> partsOf(Object whole) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (whole instanceof Game || whole instanceof Codec || whole instanceof Enum) {
            return parts; // Every table shares these.
        }
        if (whole instanceof Update<?, ?> update) {
            // On the module path an update's own fields are closed, and the game's objects are behind them.
            parts.add(update.view());
            parts.addAll(update.events());
        }
        if (whole.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(whole); index++) {
                parts.add(Array.get(whole, index));
            }
        } else if (!isOfTheJdk(whole.getClass())) {
            for (Class<?> type = whole.getClass(); !isOfTheJdk(type); type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    // A named module may keep its fields closed.
                    if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                        parts.add(read(field, whole));
                    }
                }
            }
        } else if (whole instanceof Collection<?> items) {
            parts.addAll(items);
        } else if (whole instanceof Map<?, ?> map) {
            parts.addAll(map.keySet());
            parts.addAll(map.values());
        } else if (whole instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        }
        return parts;
    }

    private static boolean isOfTheJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError(field + " was made accessible", impossible);
        }
    }
}
