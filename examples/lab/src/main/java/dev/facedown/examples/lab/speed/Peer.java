package dev.facedown.examples.lab.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs Skull on boardgame.io, from {@code examples/lab/peer}, beside the rows that do the same work. */
record Peer(Path folder) {
    private static final Pattern MOVES_A_SECOND = Pattern.compile("moves/s (\\d+)");
    private static final Map<String, String> MODES =
            Map.of(CommonFeatures.SERVED, "patches", CommonFeatures.WHOLE_UPDATES, "states");

    Peer {
        if (!Files.isDirectory(folder.resolve("node_modules/boardgame.io"))) {
            throw new IllegalArgumentException("boardgame.io is not in " + folder + ": run npm install there");
        }
    }

    static boolean matches(Row<?, ?, ?> row) {
        return row.subject() instanceof SkullSubject
                && row.length() == Length.USUAL
                && MODES.containsKey(row.feature().title());
    }

    double nanosAMove(Row<?, ?, ?> row) throws IOException {
        ProcessBuilder node = new ProcessBuilder(
                        "node", "measure.js", MODES.get(row.feature().title()))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        node.environment().put("NODE_ENV", "production");
        String output = new String(node.start().getInputStream().readAllBytes(), UTF_8);
        Matcher figure = MOVES_A_SECOND.matcher(output);
        if (!figure.find()) {
            throw new IOException("the peer printed no rate, but: " + output);
        }
        return 1e9 / Double.parseDouble(figure.group(1));
    }
}
