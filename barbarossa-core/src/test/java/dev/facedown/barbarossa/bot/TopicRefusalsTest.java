package dev.facedown.barbarossa.bot;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.facedown.barbarossa.Reply;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a refusal says, and the limits on a list's size. */
class TopicRefusalsTest {

    private static List<String> refusal(String text) {
        return catchIllegalArgumentException(() -> TopicList.parse(text))
                .getMessage()
                .lines()
                .toList();
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
    }

    private static String traits(int count) {
        return lines(count, i -> "trait: t" + i + " | Is it t" + i + "?");
    }

    @Test
    void everyBadLineIsNamedInOrderButNoLineThatOnlyUsesOne() {
        assertThat(refusal("""
                        English | shape | traits
                        ?!
                        cat | ball | pet
                        "dog
                        kind: pet | alive alvie
                        shape: ball
                        trait: alive
                        """))
                .containsExactly(
                        "topic list, line 2: the name \"?!\" has no letter",
                        "topic list, line 4: a quote is opened and never closed",
                        "topic list, line 5: the trait \"alvie\" is unknown: no \"trait:\" line defines it",
                        "topic list, line 6: the clue is missing in every language",
                        "topic list, line 7: the question is missing in every language");
    }

    @Test
    void twentyBadLinesAreNamedAtMost() {
        assertThat(refusal("?\n".repeat(20))).hasSize(20).last().asString().startsWith("topic list, line 20: ");
        assertThat(refusal("?\n".repeat(1000))).hasSize(21).endsWith("and more");
    }

    @Test
    void onlyTheStartOfALongTextIsQuoted() {
        assertThat(refusal("x".repeat(100_000)))
                .containsExactly(
                        "topic list, line 1: a name is longer than 100 characters: \"" + "x".repeat(60) + "…\"");
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void aListPastALimitIsRefused(String text, String limit) {
        assertThat(refusal(text)).containsExactly("topic list: there are more than " + limit);
    }

    static Stream<Arguments> aListPastALimitIsRefused() {
        String everything = "kind: k | " + lines(2_500, i -> "t" + i).replace('\n', ' ') + "\n";
        String languages = lines(201, i -> "name (en-" + (100 + i) + ")").replace('\n', '|');
        return Stream.of(
                arguments("a".repeat(10_000_001), "10000000 characters"),
                arguments("a\n".repeat(500_001), "500000 lines"),
                arguments("a,".repeat(500_001), "500000 words on a line"),
                arguments("a,b,c,d,e,f\n".repeat(90_000) + "g", "500000 words"),
                arguments(languages + "\ncat", "200 languages"),
                arguments(
                        traits(2_500) + everything + lines(2_001, i -> "w" + i + "||||k"),
                        "5000000 traits inherited from kinds"));
    }

    @Test
    void soAreTooManyNames() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.of(Collections.nCopies(500_001, "cat")))
                .withMessage("topic list: there are more than 500000 names");
    }

    @Test
    void memoryGrowsWithTheTextAndNotAsTopicsTimesTraits() {
        assertThat(bytesToRead(12_000)).isLessThan(5 * bytesToRead(3_000));
    }

    private static long bytesToRead(int size) {
        String text = traits(size) + lines(size, i -> "w" + i + "||||t" + i);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        TopicList list = TopicList.parse(text);
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(list.topics().get(size - 1).answer("Is it t" + (size - 1) + "?"))
                .isEqualTo(Reply.YES);
        return bytes;
    }
}
