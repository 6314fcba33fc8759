package dev.facedown.table;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the game types for {@link GameType#all}. It is the one class that touches class loaders. */
final class InstalledGames {
    private static final @Nullable ClassLoader OWN_LOADER = GameType.class.getClassLoader();

    /** Weak both ways, since a game keeps its loader, and a plug-in must be free to unload. */
    private static final Map<ClassLoader, Reference<List<GameType<?, ?, ?>>>> BY_CONTEXT =
            Collections.synchronizedMap(new WeakHashMap<>());

    private static volatile @Nullable List<GameType<?, ?, ?>> own;

    private InstalledGames() {}

    static List<GameType<?, ?, ?>> all() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        if (context == null || context.equals(OWN_LOADER)) {
            return own();
        }
        Reference<List<GameType<?, ?, ?>>> known = BY_CONTEXT.get(context);
        List<GameType<?, ?, ?>> games = known == null ? null : known.get();
        if (games == null) {
            games = sharesThisLibrary(context) ? withOwn(load(context)) : own();
            BY_CONTEXT.put(context, new WeakReference<>(games));
        }
        return games;
    }

    private static List<GameType<?, ?, ?>> own() {
        List<GameType<?, ?, ?>> games = own;
        if (games == null) {
            games = List.copyOf(load(OWN_LOADER).values());
            own = games;
        }
        return games;
    }

    private static List<GameType<?, ?, ?>> withOwn(Map<String, GameType<?, ?, ?>> byName) {
        own().forEach(type -> byName.putIfAbsent(type.name(), type));
        return List.copyOf(byName.values());
    }

    /** A loader with another copy of this library, or with none, has no game that this copy could use. */
    private static boolean sharesThisLibrary(ClassLoader loader) {
        try {
            return loader.loadClass(GameType.class.getName()) == GameType.class;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private static Map<String, GameType<?, ?, ?>> load(@Nullable ClassLoader loader) {
        Map<String, GameType<?, ?, ?>> byName = new TreeMap<>();
        for (GameType<?, ?, ?> type : ServiceLoader.load(GameType.class, loader)) {
            if (byName.put(type.name(), type) != null) {
                throw new IllegalStateException("two games are named " + type.name());
            }
        }
        return byName;
    }
}
