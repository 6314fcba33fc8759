package dev.facedown.examples.lab;

import static dev.facedown.examples.lab.training.TrainingTest.trained;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.lab.training.Training;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.StrongPolicy;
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
    void trainingShowsItsProgressAndWritesTheSeedsNetworks() {
        Path file = folder.resolve("new folder/strong.bin");
        assertThat(run("train", "--games", 240, "--seed", 5, "--out", file)).isZero();
        Network sound = trained(Training.sound(240, 5));
        assertThat(file).hasBinaryContent(new StrongPolicy(sound, trained(Training.adaptive(sound, 48, 5))).toBytes());
        assertThat(err.toString()).contains("100%", "10/10");
        assertThat(file.getParent()).isDirectoryNotContaining("glob:**.checkpoint");
    }

    @Test
    void anUnfinishedRunIsResumedOnlyWhenAskedAndNeverOverwritten() throws Exception {
        Path file = folder.resolve("strong.bin");
        Path checkpoint = folder.resolve("strong.bin.sound.checkpoint");
        assertRefused("There is no file " + checkpoint, "train", "--games", 48, "--out", file, "--resume");
        Training.sound(48, 1).saveCheckpoint(checkpoint);
        assertRefused("holds an unfinished run", "train", "--games", 48, "--out", file);
        assertThat(run("train", "--games", 48, "--out", file, "--resume")).isZero();
        assertThat(file).exists();
    }

    @Test
    void theEstimateIsTabledByBandAndByBidding() {
        assertThat(run("estimate", "--games", 10)).isZero();
        assertThat(out.toString()).contains("| Estimated at 40 to 60% | ", "| Of a player who has bid | ");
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
        // Random, casual, twelve strangers, the response, and eight habits.
        assertThat(out.toString().lines().filter(row -> row.matches(".* against 3 [^,]+ \\| 12 \\| .*")))
                .hasSize(23)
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
        Path absent = folder.resolve("absent.bin");
        assertRefused("--games must be at least 1, but is 0", "arena", "--games", 0);
        assertRefused("'genius' is not random, casual or strong", "respond", "--to", "genius");
        assertRefused("There is no file " + absent, "arena", "--response", absent);
        assertRefused("bytes, but this has 4", "arena", "--response", junk);
        assertRefused(folder + " is a folder, not a file", "train", "--out", folder);
    }

    /** Expects exit code 2, this cause on standard error, and no other output. */
    private void assertRefused(String cause, Object... args) {
        err.getBuffer().setLength(0);
        assertThat(run(args)).isEqualTo(2);
        assertThat(err.toString()).contains(cause);
        assertThat(out.toString()).isEmpty();
    }
}
