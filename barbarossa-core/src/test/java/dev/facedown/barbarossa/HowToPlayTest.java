package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.Posts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HowToPlayTest {
    private static String text(String rules) {
        return String.join(
                "\n",
                Posts.worded(
                        Barbarossa.narrator(Locale.ENGLISH), Barbarossa.type().howToPlay(rules)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"curseStones":0}                       | curse
            {"curseQuestions":false}                | a step 2 of your own
            {"maxQuestions":0}                      | a step 2 of your own
            {"maxQuestions":0}                      | yes/no
            {"ring":["question","ghost"]}           | dragon
            {"ring":["question","ghost"]}           | dwarf
            {"ring":["question","ghost"]}           | gem tile
            {"ring":["question","ghost"],"gems":0}  | gem
            {"gems":0,"maxGems":0}                  | spend gems
            {"gems":0,"maxGems":0}                  | gain a gem
            {"unsolvedPenalties":[0,0]}             | You then lose
            {"pegTable":[1,1]}                      | With 5 or 6 players
            {"pegTable":[1,1]}                      | Early and late pegs
            {"judging":"automatic"}                 | The maker judges
            """)
    void whatATableLacksIsNotMentioned(String rules, String standard) {
        assertThat(text("{}")).contains(standard);
        assertThat(text(rules)).doesNotContain(standard);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"goal":1}                    | reaches 1 point,
            {"floor":-9}                  | below -9.
            {"gems":1}                    | start with 1 gem.
            {"gems":0}                    | start with no gems.
            {"maxGems":20}                | already have 20.
            {"curseStones":1}             | 1 curse stone for
            {"maxQuestions":1}            | at most 1 question.
            {"guessPoints":[1,0]}         | gain 1 point for a sculpture's first peg. With two
            {"guessPoints":[0,2]}         | sculpture. You gain 2 points for a sculpture's second peg.
            {"pegTable":[0,0]}            | only once. The game has 2 pegs.
            {"unsolvedPenalties":[5,0]}   | lose 5 points for each of your sculptures with no peg. The
            {"unsolvedPenalties":[0,1]}   | lose 1 point for each of your sculptures with exactly one peg.
            {"pegTable":[-1]}             | only one peg
            {"pegTable":[-1,0,4]}         | by -1, 0, +4.
            {"ring":["ghost","question"]} | tiles: ghost, question mark. On a ghost
            {"language":"es"}             | Its alphabet
            """)
    void aTablesOwnNumbersAreGiven(String rules, String own) {
        assertThat(text(rules)).contains(own);
        assertThat(text("{}")).doesNotContain(own);
    }

    @Test
    void theLongestListsAreCutAndCounted() {
        List<Tile> ring = new ArrayList<>(Collections.nCopies(995, Tile.QUESTION));
        ring.addAll(List.of(Tile.values()));
        String rules = Barbarossa.json()
                .writeRules(BarbarossaRules.builder()
                        .ring(ring)
                        .maxGems(Integer.MAX_VALUE)
                        .pegTable(Collections.nCopies(1000, Integer.MIN_VALUE))
                        .build());

        Posts.assertFit(Barbarossa.type(), Barbarossa.type().howToPlay(rules), Posts.LONGEST_PARAGRAPH);
        assertThat(text(rules)).contains("question mark and 980 more.", "1,000 pegs", "648 and 980 more.");
    }
}
