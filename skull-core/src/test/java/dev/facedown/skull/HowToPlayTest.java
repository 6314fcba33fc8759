package dev.facedown.skull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.Posts;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HowToPlayTest {
    private static String text(String rules) {
        return String.join(
                "\n", Posts.worded(Skull.narrator(Locale.ENGLISH), Skull.type().howToPlay(rules)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"winsNeeded":1}                 | 2 challenges            | to win 1 challenge,
            {"maxPlayers":3}                 | 3 to 6 players          | for 3 players
            {"starter":2}                    | drawn by lot            | Player 3 starts
            {"ownDiscs":"upToBid"}           | their whole stack       | no more discs than the bid
            {"blindLoss":"drawn"}            | picks the disc blind    | drawn at random
            {"starterAfterOwnSkull":"named"} | the next player in turn | names who starts
            {"lastChance":true}              |                         | Last Chance
            """)
    void anOptionReplacesTheStandardSentence(String rules, String standard, String instead) {
        assertThat(text(rules)).contains(instead);
        assertThat(text("{}")).doesNotContain(instead);
        if (standard != null) {
            assertThat(text("{}")).contains(standard);
            assertThat(text(rules)).doesNotContain(standard);
        }
    }
}
