package dev.facedown.examples.lab.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class TrafficCommandTest {

    @Test
    void eachGameIsReportedWithPatchesAsAPartOfItsUpdates() {
        StringWriter out = new StringWriter();
        new CommandLine(new TrafficCommand()).setOut(new PrintWriter(out, true)).execute("--games", "1");

        String figures = ": [1-9]\\d+ moves a game, [\\d,]+ bytes as updates, [\\d,]+ as patches \\([1-9]\\d\\.\\d%\\)";
        assertThat(out.toString().lines())
                .satisfiesExactly(
                        line -> assertThat(line).matches("barbarossa" + figures),
                        line -> assertThat(line).matches("skull" + figures));
    }
}
