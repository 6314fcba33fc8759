package dev.facedown.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.DiceGame;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With nowhere else to go, failures go to standard error. */
class NoLoggerTest {

    @ParameterizedTest
    @ValueSource(strings = {"slf4j-simple", "slf4j-"})
    @Timeout(300)
    void aListenersFailureIsPrintedInAJvmWithout(String jars) throws Exception {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains(jars))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(java, "-cp", classPath, Child.class.getName()).start();

        assertThat(new String(child.getErrorStream().readAllBytes(), UTF_8).lines())
                .contains("The listener for spectator failed at version 0", "java.lang.Error: the host's bug");
    }

    public static final class Child {
        private Child() {}

        public static void main(String[] args) {
            DiceGame.table(9).open().subscribe(Viewer.spectator(), update -> {
                throw new Error("the host's bug");
            });
        }
    }
}
