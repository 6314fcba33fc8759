package dev.facedown.table.internal.messages;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Seat;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PhrasebookTest {
    private static final Phrasebook ENGLISH = Bundles.SHARED.in(Locale.ENGLISH);
    private static final String KEY = "table.text.player";

    @Test
    void aTranslationRenamesSeatsThatWereNamedBefore() {
        assertThat(ENGLISH.name(Seat.of(0))).isEqualTo("Player 1");
        Phrasebook french = ENGLISH.translated(Map.of(KEY, "Joueur {0,number}"), Locale.FRENCH);
        for (int seat = 0; seat < 20; seat++) {
            assertThat(french.name(Seat.of(seat))).isEqualTo("Joueur " + (seat + 1));
        }
        assertThat(french.patterns()).containsEntry(KEY, "Joueur {0,number}");
        assertThat(ENGLISH.name(Seat.of(0))).isEqualTo("Player 1");
    }

    @Test
    void memoryGrowsInStepWithAChoicesForms() {
        assertLinear(size -> Map.of(KEY, "{0,choice,0#none" + row(size, i -> "|" + i + "#{0} gems") + "}"));
    }

    @Test
    void memoryGrowsInStepWithChoicesAndArguments() {
        assertLinear(size -> Map.of(KEY, row(size, i -> "{0} {0,choice,1#a gem|2#gems} {0,number,0.0} ")));
    }

    @Test
    void memoryGrowsInStepWithTheFormsOfANestedChoice() {
        assertLinear(size ->
                Map.of(KEY, "{0,choice,0#".repeat(5) + row(size, i -> "|" + i + "#l'{0}") + "}".repeat(5)));
    }

    @Test
    void memoryGrowsInStepWithTheKeys() {
        assertLinear(size -> IntStream.range(0, size).boxed().collect(toMap(i -> "own.key" + i, i -> "text")));
    }

    private static String row(int size, IntFunction<String> each) {
        return IntStream.rangeClosed(1, size).mapToObj(each).collect(joining());
    }

    private static void assertLinear(IntFunction<Map<String, String>> bundle) {
        // The first use loads classes, which would hide the growth.
        bytesToUse(bundle.apply(1));
        long small = bytesToUse(bundle.apply(250));
        assertThat(bytesToUse(bundle.apply(2000))).isLessThan(12 * small);
    }

    private static long bytesToUse(Map<String, String> bundle) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Phrasebook book = ENGLISH.translated(bundle, Locale.FRENCH);
        String said = book.say(KEY, List.of(7), book::name, UnaryOperator.identity());
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(said).contains("7");
        return bytes;
    }
}
