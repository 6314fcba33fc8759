package dev.facedown.examples.lab;

import static dev.facedown.examples.lab.training.TrainingTest.weightsAfter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.lab.training.Training;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path folder;

    private int run(Object... args) {
        return Lab.commands()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    }

    @Test
    void trainingShowsItsProgressAndWritesTheSeedsNetwork() {
        Path file = folder.resolve("new folder/strong.bin");
        assertThat(run("train", "--games", 60, "--seed", 5, "--out", file)).isZero();
        assertThat(file).hasBinaryContent(weightsAfter(60, Training.strongBot(5)));
        assertThat(err.toString()).contains("100%", "60/60");
    }

    @Test
    void theArenaPlaysASavedResponseAndChartsTheStandardFourPlayerMatches() throws Exception {
        Path response = folder.resolve("response.bin");
        Path chart = folder.resolve("chart.svg");
        assertThat(run("respond", "--to", "Casual", "--games", 20, "--out", response))
                .isZero();
        assertThat(run("arena", "--games", 12, "--response", response, "--chart", chart))
                .isZero();

        assertThat(out.toString()).contains("best response against 3 casual: ", "| strong against 5 casual | ");
        String drawn = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(chart.toFile())
                .getDocumentElement()
                .getTextContent();
        // Random, casual, the response, and eight habits with each of two fallbacks.
        assertThat(out.toString().lines().filter(row -> row.matches(".* against 3 \\w+ \\| 12 \\| .*")))
                .hasSize(19)
                .allMatch(row -> drawn.contains(row.substring(2, row.indexOf(" | "))));
    }

    @Test
    void timingCoversTheUsualTableAndTheLargest() {
        assertThat(run("timing", "--games", 1)).isZero();
        assertThat(out.toString()).contains("4 players", "12 players", "median");
    }

    @Test
    void badInputIsExplainedBeforeAnyWork() throws Exception {
        Path junk = Files.writeString(folder.resolve("junk.bin"), "junk");
        assertThat(run("arena", "--games", 0)).isEqualTo(2);
        assertThat(run("respond", "--to", "genius")).isEqualTo(2);
        assertThat(run("arena", "--response", folder.resolve("absent.bin"))).isEqualTo(2);
        assertThat(run("arena", "--response", junk)).isEqualTo(2);
        assertThat(run("train", "--out", folder)).isEqualTo(2);
        assertThat(err.toString())
                .contains("at least 1, but is 0", "'genius' is not", "There is no file", "this has 4", "is a folder");
        assertThat(out.toString()).isEmpty();
    }
}
