package dev.facedown.barbarossa.bot;

import static java.util.Locale.ENGLISH;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TopicKindsTest {
    private static final String HEAD = """
            trait: alive | Is it alive?
            trait: mammal | Is it a mammal?
            trait: legs | Does it have legs?
            trait: swims | Does it swim?
            kind: mammal | animal legs swims?
            kind: animal | alive
            kind: diver | animal swims
            kind: cetacean | mammal diver !legs
            """;

    /** The first letter of the answer to each question: alive, mammal, legs, swims. */
    private static String answers(String text) {
        TopicList list = TopicList.parse(text);
        return list.questions(ENGLISH).stream()
                .map(question -> list.topics().get(0).answer(question).name().substring(0, 1))
                .collect(joining());
    }

    @ParameterizedTest
    @CsvSource({
        "mammal, YYYM",
        "animal, YNNN",
        "mammal diver, YYYY",
        "diver mammal, YYYY",
        "cetacean, YYNY",
        "cetacean legs?, YYMY",
        "!swims mammal, YYYN",
        "mammal ！legs, YYNM",
        "mammal?, MMMM",
        "mammal? diver, YMMY",
        "!mammal alive, YNNN",
        "Mammal, YYYM"
    })
    void aTopicInheritsTheStrongestOfWhatItsKindsBringUnlessItSaysOtherwise(String words, String answers) {
        assertThat(answers(HEAD + "tiger | | | | " + words)).isEqualTo(answers);
    }

    @Test
    void aKindMayComeAfterItsTopicsOrFromASpreadsheet() {
        assertThat(answers("tiger | | | | cetacean\n" + HEAD)).isEqualTo("YYNY");
        assertThat(answers("""
                English,German,Traits
                trait: alive,Is it alive?,Lebt es?
                trait: legs,Does it have legs?,Hat es Beine?
                Kind: animal,,"alive, legs?"
                cat,Katze,animal
                """)).isEqualTo("YM");
    }

    @Test
    void inAListWithNoTraitsALineThatStartsWithKindIsStillATopic() {
        assertThat(TopicList.parse("kind: gentle | 親切 | しんせつ").topics().get(0).name(ENGLISH))
                .isEqualTo("kind: gentle");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            kind: pet | alvie; the trait "alvie" is unknown
            kind: animal | legs; the kind "animal" is defined twice
            kind: legs | legs; the kind "legs" inherits from itself
            kind: big cat | mammal; a kind's key must be one word
            eel | | | | !diver; "diver" is a kind with no question
            eel | | | | legs !legs; the trait "legs" is given twice
            eel | | | | !legs?; the trait "legs?" is unknown
            """)
    void aBadLineIsRefusedWithItsNumberAndTheCause(String line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.parse(HEAD + line + "\ntiger"))
                .withMessageStartingWith("topic list, line 9: ")
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void kindsInheritFiftyDeepWhateverTheOrderOfTheirLines(int order) {
        assertThat(answers(chain(50, order))).isEqualTo("YNNN");
        for (int depth : new int[] {51, 20_000}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> TopicList.parse(chain(depth, order)))
                    .withMessageContaining("more than 50 deep");
        }
    }

    /** The lines run from the heir to the ancestor, or back, or are shuffled. */
    private static String chain(int depth, int order) {
        List<String> lines = new ArrayList<>();
        for (int i = 1; i <= depth; i++) {
            lines.add("kind: k" + i + " | " + (i == depth ? "alive" : "k" + (i + 1)));
        }
        if (order == 1) {
            Collections.reverse(lines);
        } else if (order == 2) {
            Collections.shuffle(lines, new Random(1));
        }
        return HEAD + String.join("\n", lines) + "\ntiger | | | | k1";
    }
}
