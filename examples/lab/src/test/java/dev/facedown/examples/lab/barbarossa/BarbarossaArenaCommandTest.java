package dev.facedown.examples.lab.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Sculpture;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.barbarossa.bot.TopicList;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class BarbarossaArenaCommandTest {
    private final StringWriter out = new StringWriter();

    private int run(String... args) {
        PrintWriter writer = new PrintWriter(out, true);
        return new CommandLine(new BarbarossaArenaCommand())
                .setOut(writer)
                .setErr(writer)
                .execute(args);
    }

    @Test
    void reportsTheGamesThatItsSeedsGive() {
        double pegs = (Lineup.ALL_CASUAL.play(7).pegsUsed()
                        + Lineup.ALL_CASUAL.play(8).pegsUsed())
                / 2.0;
        assertThat(run("--games", "2", "--seed", "7")).isZero();
        assertThat(out.toString())
                .contains(
                        "casual wins 2 alone (100.00%)", String.format(Locale.ROOT, "| four casual | %.2f pegs", pegs));
    }

    @Test
    void refusesToPlayNoGames() {
        assertThat(run("--games", "0")).isEqualTo(2);
        assertThat(out.toString()).startsWith("--games must be at least 1, but is 0");
    }

    @Test
    void onlyCarelessMakersGiveFalseAnswers() {
        assertThat(falseAnswers(Lineup.ALL_CASUAL)).isZero();
        assertThat(falseAnswers(Lineup.CARELESS)).isPositive();
    }

    private static long falseAnswers(Lineup lineup) {
        return LongStream.range(0, 3)
                .mapToObj(lineup::play)
                .flatMap(end -> end.sculptures().stream())
                .mapToLong(BarbarossaArenaCommandTest::falseAnswers)
                .sum();
    }

    private static long falseAnswers(Sculpture sculpture) {
        Topic topic = TopicList.standard().topics().stream()
                .filter(listed ->
                        listed.name(Locale.ENGLISH).equals(sculpture.topic().orElseThrow()))
                .findAny()
                .orElseThrow();
        return sculpture.questions().stream()
                .filter(question -> question.answer()
                        .filter(reply -> reply != topic.answer(question.text()))
                        .isPresent())
                .count();
    }
}
