package dev.facedown.examples.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts a JVM of its own, since languages are found once, on the class path. */
class NewLanguageTest {
    private static void writePortuguese(Path root) throws IOException {
        Path folder = Files.createDirectories(root.resolve("dev/facedown/examples/terminal"));
        Files.writeString(folder.resolve("terminal_pt_BR.properties"), """
                seat.human = Jogador {0}
                skull.word.flower = flor
                skull.event.discPlaced.flower.you = Você pôs uma flor.
                """);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(60)
    void aFileAloneAddsALanguageAndWhatItLacksIsEnglishEvenOnAGermanSystem(boolean inJar, @TempDir Path temp)
            throws IOException, InterruptedException {
        Path extra = temp.resolve("more languages");
        if (inJar) {
            try (FileSystem jar = FileSystems.newFileSystem(extra, Map.of("create", "true"))) {
                writePortuguese(jar.getPath("/"));
            }
        } else {
            writePortuguese(extra);
        }
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Duser.language=de",
                        "-cp",
                        extra + File.pathSeparator + System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--lang=pt",
                        "--seed=1")
                .redirectErrorStream(true)
                .redirectInput(
                        Files.writeString(temp.resolve("typed"), "flor\n").toFile())
                .start();
        assertThat(new String(game.getInputStream().readAllBytes(), UTF_8))
                .contains("Jogador 1 (you)", "flor  Place a flower", "Você pôs uma flor.", "Goodbye.");
        assertThat(game.waitFor()).isZero();
    }
}
