package dev.facedown.examples.lab.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.Sculpture;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class SampleCommandsTest {
    private final StringWriter out = new StringWriter();

    private int run(Runnable command, String... args) {
        PrintWriter writer = new PrintWriter(out, true);
        return new CommandLine(command).setOut(writer).setErr(writer).execute(args);
    }

    @Test
    void countsWhatIsAnsweredAndWhatOfThatIsFair() {
        assertThat(QuestionsCommand.row(
                        "some",
                        List.of(
                                new Samples.Question("kitten", "is it living", "y"),
                                new Samples.Question("cat", "is it metal", "y"),
                                new Samples.Question("bucket", "is it metal", "ym"),
                                new Samples.Question("cat", "is it sulking", "ynm"),
                                new Samples.Question("gizmo", "is it living", "n"))))
                .isEqualTo("| some | 5 | 3 (60.0%) | 1 (33.3%) | 1 (50.0%) | 1 of 3 |");
    }

    @Test
    void asksEverySample() {
        assertThat(run(new QuestionsCommand())).isZero();
        assertThat(out.toString())
                .contains(
                        "| English games | 200 |",
                        "| Japanese games | 100 |",
                        "| everyday | 1200 |",
                        "| hunches | 200 |");
    }

    @Test
    void aListedTopicTakesAFewLettersAndAnotherAllOfThem() {
        FreeTopicGames games = new FreeTopicGames(Locale.ENGLISH, 1);
        Sculpture listed = games.byLettersAlone(new Sculpt("giraffe"));
        Sculpture unlisted = games.byLettersAlone(new Sculpt("zeugma"));
        assertThat(List.of(listed, unlisted)).allSatisfy(sculpture -> {
            assertThat(sculpture.pegs()).hasSize(1);
            assertThat(sculpture.questions()).isEmpty();
        });
        assertThat(listed.clues()).hasSizeLessThan(6);
        assertThat(unlisted.clues()).hasSizeGreaterThan(6);
    }

    @Test
    void playsAsManyFreeTopicsAsItIsToldButNoFewerThanAGameTakes() {
        assertThat(run(new FreeTopicsCommand(), "--topics", "2")).isZero();
        assertThat(out.toString()).contains("| English | 2 | 2 (100.0%) |", "| Japanese | 2 | 2 (100.0%) |");
        assertThat(run(new FreeTopicsCommand(), "--topics", "1")).isEqualTo(2);
    }
}
