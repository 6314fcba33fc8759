package dev.facedown.table.game;

import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Json;
import java.util.List;

/** The test kit's window on what this package keeps to itself. */
public final class Insides {

    private Insides() {}

    public static String name(Game<?, ?, ?> game) {
        return game.name;
    }

    public static Codec<?> commands(Game<?, ?, ?> game) {
        return game.commands;
    }

    public static Codec<?> updates(Game<?, ?, ?> game) {
        return new JsonFormat<>(game).updates;
    }

    public static Codec<?> results(Game<?, ?, ?> game) {
        return new JsonFormat<>(game).results;
    }

    /** Returns these lines as a save with fresh checksums, as a forger would make them. */
    public static String resealed(List<String> lines) {
        StringBuilder save = new StringBuilder();
        Line previous = null;
        for (String line : lines) {
            previous = Line.sealed(Json.parse(line, Long.MAX_VALUE).without(Line.CHECKSUM), previous);
            save.append(previous.text()).append('\n');
        }
        return save.toString();
    }
}
