package dev.facedown.suites;

import dev.facedown.table.Save;
import dev.facedown.table.game.Game;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.json.Codec;
import java.lang.reflect.Field;
import java.util.function.BiFunction;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Reads, by reflection, what the API keeps private and the suites need, such as a game's codecs. */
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
