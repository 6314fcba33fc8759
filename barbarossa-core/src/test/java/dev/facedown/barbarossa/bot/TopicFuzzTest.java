package dev.facedown.barbarossa.bot;

import static java.util.Locale.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.suites.Golden;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

public class TopicFuzzTest {
    private static final List<String> PIECES =
            List.of(("\n·\n·\n·\r\n·|·|·｜·,·, ·;·\t·、·/· / ·／·\"·\"\"·#·#1·#N/A·1. ·:·?·!· ·\uFEFF·\u0301·\u200d"
                            + "·\uD83D·\0·sep=·trait: a|A?\n·trait:·kind: k|a\n·kind:·shape: s|o\n·||||k·|||s·a·k·cat·dog·AC·24·řada·ねこ·猫·😀"
                            + "·word·de·it·Japanese·reading·traits·hint·name (haw)")
                    .split("·", -1));

    @Provide
    Arbitrary<String> soup() {
        return Arbitraries.of(PIECES).list().ofMaxSize(14).map(pieces -> String.join("", pieces));
    }

    @Property(tries = 20_000, seed = "1")
    void anyTextIsRefusedClearlyOrCanBePlayed(@ForAll("soup") String text) {
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 20 && share < 80));
        Statistics.collect(playsOrIsRefused(text));
    }

    /** Leaves the pieces in the working folder, where Jazzer finds them. */
    public static void writeCorpus() {
        for (int i = 0; i < PIECES.size(); i++) {
            Golden.write(Path.of("seed-" + i), "cat\n" + PIECES.get(i).replaceAll("\\p{Cs}", ""));
        }
    }

    /** Returns whether the text was read. */
    public static boolean playsOrIsRefused(String text) {
        TopicList list;
        try {
            list = TopicList.parse(text);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal.getMessage().lines())
                    .allMatch(line -> line.matches("topic list(, line [1-9][0-9]*)?: .+|and more"));
            return false;
        }
        // A Chinese table takes any reading that another does.
        BarbarossaRules rules =
                BarbarossaRules.builder().language(Locale.CHINESE).build();
        var state = Barbarossa.start(3, rules, RandomSource.scripted());
        for (Locale language : list.languages()) {
            for (Topic topic : list.topics()) {
                assertThat(state.check(Seat.of(0), topic.sculpt(language, topic.clue(language))))
                        .isEmpty();
            }
        }
        String fromWindows = "\uFEFF" + text.replaceAll("\r?\n", "\r\n") + "\r\n";
        assertThat(names(TopicList.parse(fromWindows))).isEqualTo(names(list));
        return true;
    }

    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.strings()
                .withChars("abcéřßかな".toCharArray())
                .ofMinLength(1)
                .ofMaxLength(3)
                .map(word -> "x" + word)
                .list()
                .ofMinSize(6)
                .ofMaxSize(20);
    }

    @Property(tries = 200, seed = "1")
    void theSameWordsGiveTheSameTopicsInEveryShape(@ForAll("words") List<String> words) {
        List<String> expected = names(TopicList.of(words));
        for (String text : List.of(
                String.join("\n", words),
                String.join(",", words),
                String.join(", ", words),
                String.join("、", words),
                "\"" + String.join("\"\n\"", words) + "\"",
                "My words;\nword;hint\n" + String.join(";a, b\n", words))) {
            assertThat(names(TopicList.parse(text))).as(text).isEqualTo(expected);
        }
    }

    private static List<String> names(TopicList list) {
        return list.topics().stream().map(topic -> topic.name(ENGLISH)).toList();
    }
}
