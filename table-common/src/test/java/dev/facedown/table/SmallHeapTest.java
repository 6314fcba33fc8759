package dev.facedown.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.DiceGame;
import dev.facedown.table.game.JsonFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Hostile input gets our own error in a JVM with a 64 MiB heap. */
class SmallHeapTest {
    private static final int MEBI = 1 << 20;

    private static final List<Supplier<String>> HOSTILE = List.of(
            () -> "[".repeat(8 * MEBI),
            () -> "{\"a\":".repeat(MEBI),
            () -> "[" + "0,".repeat(4 * MEBI - 2) + "0]",
            () -> "[" + ("{\"a\":".repeat(30) + "1.5" + "}".repeat(30) + ",").repeat(40_000) + "0]",
            () -> "{\"version\":" + "9".repeat(60_000) + "}",
            () -> "{\"version\":1" + "0".repeat(7 * MEBI) + "}",
            () -> "{\"version\":1e999999999}",
            () -> "{\"version\":0." + "0".repeat(60_000) + "1e-" + "9".repeat(999) + "}",
            () -> "{\"version\":0,\"format\":1,\"a\":\"花" + "x".repeat(7 * MEBI) + "\"}",
            () -> "{\"" + "k".repeat(7 * MEBI),
            () -> "\n".repeat(20 * MEBI),
            () -> ("x".repeat(1023) + " ").repeat(32 << 10));

    @Test
    @Timeout(300)
    void hostileInputIsRefused() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java, "-Xmx64m", "-cp", System.getProperty("java.class.path"), Child.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8)).contains("refused " + 3 * HOSTILE.size());
    }

    public static final class Child {
        private Child() {}

        public static void main(String[] args) {
            GameJson<?, ?, ?> json = new JsonFormat<>(DiceGame.GAME);
            int refused = 0;
            for (Supplier<String> text : HOSTILE) {
                for (Consumer<String> reader :
                        List.<Consumer<String>>of(json::readCommand, json::readUpdate, DiceGame::restore)) {
                    try {
                        reader.accept(text.get());
                    } catch (JsonException | SaveException expected) {
                        refused++;
                    }
                }
            }
            System.out.println("refused " + refused);
        }
    }
}
