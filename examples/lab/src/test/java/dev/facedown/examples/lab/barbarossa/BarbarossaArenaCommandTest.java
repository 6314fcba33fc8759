package dev.facedown.examples.lab.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Sculpture;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.barbarossa.bot.TopicList;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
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
        assertThat(run("--games", "2", "--seed", "7")).isZero();
        assertThat(out.toString().lines())
                .containsExactly(
                        "| table | result of 2 games |",
                        "| --- | --- |",
                        "| one casual, three random | casual wins 2 alone (100.00%) |",
                        "| four casual | 13.00 pegs a game |",
                        "| four casual, one yes or no in ten false | 10.50 pegs a game |");
    }

    @Test
    void refusesToPlayNoGames() {
        assertThat(run("--games", "0")).isEqualTo(2);
        assertThat(out.toString()).startsWith("--games must be at least 1, but is 0");
    }

    @Test
    void onlyCarelessMakersGiveFalseAnswers() {
        assertThat(whetherAnswersAreTrue(Lineup.ALL_CASUAL)).containsOnly(true);
        assertThat(whetherAnswersAreTrue(Lineup.CARELESS)).contains(true, false);
    }

    private static Stream<Boolean> whetherAnswersAreTrue(Lineup lineup) {
        return LongStream.range(0, 3)
                .mapToObj(lineup::play)
                .flatMap(end -> end.sculptures().stream())
                .flatMap(BarbarossaArenaCommandTest::whetherAnswersAreTrue);
    }

    private static Stream<Boolean> whetherAnswersAreTrue(Sculpture sculpture) {
        Topic topic = TopicList.standard().topics().stream()
                .filter(listed ->
                        listed.name(Locale.ENGLISH).equals(sculpture.topic().orElseThrow()))
                .findAny()
                .orElseThrow();
        return sculpture.questions().stream()
                .flatMap(question -> question.answer().map(reply -> reply == topic.answer(question.text())).stream());
    }
}
