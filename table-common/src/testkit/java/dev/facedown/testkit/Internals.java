package dev.facedown.testkit;

import dev.facedown.table.game.Game;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.internal.journal.LineCodec;
import dev.facedown.table.json.Codec;
import java.lang.reflect.Field;
import java.util.Map;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Reads, by reflection, what the API keeps private and the suites need: a game's name and codecs, and their parts. */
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

    static Map<String, Integer> optionFormats(Game<?, ?, ?> game) {
        return ((LineCodec<?, ?, ?>) field(game, "lines")).game().optionFormats();
    }

    static Object field(Object owner, String name) {
        Field field = ReflectionSupport.findFields(
                        owner.getClass(),
                        candidate -> candidate.getName().equals(name),
                        HierarchyTraversalMode.TOP_DOWN)
                .get(0);
        return ReflectionSupport.tryToReadFieldValue(field, owner).getOrThrow(IllegalStateException::new);
    }
}
