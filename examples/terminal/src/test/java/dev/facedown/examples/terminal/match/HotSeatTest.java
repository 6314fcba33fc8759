package dev.facedown.examples.terminal.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.ProgramRun;
import dev.facedown.examples.terminal.RandomTypist;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HotSeatTest {
    private static final String SCULPTED = "1,1,,1,,2,1,,1,,3,make kite,,1,,1";

    private static List<String> found(String pattern, String screen) {
        return Pattern.compile(pattern)
                .matcher(screen)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            skull --last-chance  | (you), Your hand, placed a flower, [flower], [skull]
            barbarossa --goal 10 | (you), topic-of-, guess-of-, Sculpt “
            """)
    void aScreenIsEitherOnePlayersOrHoldsNoSecret(String game, String secrets) {
        List<String> owned = new ArrayList<>();
        for (int seed = 1; seed <= 5; seed++) {
            for (String screen : ProgramRun.answering(game + " --humans 3 --seed " + seed, new RandomTypist(seed))
                    .screens()) {
                List<String> typists = found("(?m)^Player (\\d)> ", screen);
                boolean revealed = screen.contains("The topic of");
                if (typists.isEmpty()) {
                    assertThat(screen)
                            .doesNotContain("You ", "Your ", "(you)", "guess-of", "Sculpt “")
                            .doesNotContainPattern(
                                    "(placed|lost) a (flower|skull)|\\[(flower|skull)]|of sculpture \\d+:");
                    assertThat(revealed || !screen.contains("topic-of")).isTrue();
                } else {
                    owned.add(screen);
                    assertThat(typists).hasSize(1);
                    assertThat(screen).doesNotContain("Pass the keyboard", "Enter to go on");
                    assertThat(found("Player (\\d) \\(you\\)", screen)).isSubsetOf(typists);
                    assertThat(revealed ? List.<String>of() : found("topic-of-(\\d)", screen))
                            .isSubsetOf(typists);
                }
            }
        }
        assertThat(owned).hasSizeGreaterThan(50);
        assertThat(String.join("", owned))
                .as("the secrets searched for above, which their owners must see")
                .contains(secrets.split(", ", -1));
    }

    @Test
    void onlyTheNextPlayersNumberOpensTheirHand() {
        List<String> screens = ProgramRun.typing("--humans 2", "1", "s", "", "", "skip", "1", "f", "board")
                .screens();
        assertThat(screens.get(1)).contains("Your hand");
        assertThat(screens)
                .hasSize(3)
                .last()
                .asString()
                .contains("Pass the keyboard to Player 2.", "[?]")
                .doesNotContain("skull", "Your hand");
    }

    @Test
    void quittingTakesTheHandOffTheScreen() {
        List<String> screens = ProgramRun.typing("--humans 2", "1", "quit").screens();
        assertThat(screens.get(1)).contains("Your hand").containsPattern("> quit\\s*$");
        assertThat(screens).last().isEqualTo("Goodbye.\n");
    }

    @Test
    void aNewSecretStaysUntilItsOwnerHasReadIt() {
        assertThat(barbarossa("3,letter 5 1,").screens())
                .anySatisfy(screen ->
                        assertThat(screen).containsSubsequence("of sculpture 5: “k”", "Press Enter to hide this"))
                .last()
                .asString()
                .contains("asked for letter 1 from the start of sculpture 5.", "may interrupt first: curse PLAYER");
    }

    @Test
    void anyoneMayCurseByNumberAndThenGetsTheKeyboard() {
        ProgramRun game = barbarossa("curse 4,curse 9,curse 3,3,guess 1 owl");
        assertThat(game.complaints())
                .containsExactly("! A bot plays that seat.", "! Players are numbered from 1 to 4.");
        assertThat(game.out())
                .containsSubsequence(
                        "Player 3 spent a curse stone", "Pass the keyboard to Player 3.", "You guessed “owl”");
    }

    /** Three people sculpt, and the first, who starts, takes the keyboard and types these lines. */
    private static ProgramRun barbarossa(String thenTyped) {
        return ProgramRun.typing("barbarossa --humans 3 --seed 1", (SCULPTED + "," + thenTyped).split(",", -1));
    }
}
