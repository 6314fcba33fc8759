package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static dev.facedown.examples.web.browser.BarbarossaTable.CY;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.facedown.barbarossa.Barbarossa;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BarbarossaEndingIT {
    private static final int BOBS = 3;

    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void theHelpAndTheEndingGiveThisTablesNumbersAndTheReplayKeepsTheViewersSecrets() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        String rules = """
                {'goal':7, 'floor':-9, 'guessPoints':[7,4], 'unsolvedPenalties':[3,1], 'pegTable':[-4,6],
                 'judging':'automatic'}""";
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, rules)) {
            ann.button("Help").click();
            assertThat(ann.find("dialog[open] .guide").textContent())
                    .contains("7 points for a sculpture's first peg", "+6", "reaches 7 points", "lose 3 points")
                    .doesNotContain("ghost");
            ann.press("Escape");

            table.spendGems(ANN, 3);
            table.askLetter(ANN, BOBS + 1, 1);
            table.play(ANN, "curse");
            table.guess(ANN, BOBS);

            assertThat(ann.find(".outcome .reason")).containsText("Ann reached the goal of 7. Then makers paid");
            assertThat(ann.find(".outcome li:has-text('Ann')"))
                    .containsText("−2 points (had 7, −3 for sculpture 1, −3 for sculpture 2, −3 for sculpture 3)");
            assertThat(ann.find(".outcome li:has-text('Player 2')"))
                    .containsText("−9 points (had −4, −1 for sculpture 4, −3 for sculpture 5, −3 for sculpture 6,"
                            + " scores stop at −9)");
            assertThat(ann.find(".notebook li")).containsText("Guess: teapot3");

            ann.press("ArrowLeft");
            assertThat(ann.find(".plinth .topic")).hasText(new String[] {"teapot0", "teapot1", "teapot2"});
            assertThat(ann.find(".notebook .letter b")).hasText("t");
        }
    }

    @Test
    void theEditionOf2005EndsWithNoWordOfAPenalty() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        ObjectNode preset = (ObjectNode) Tab.json(Barbarossa.type().presets().get("edition2005"));
        String rules = preset.put("goal", 5).put("judging", "automatic").toString();
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, rules)) {
            table.spendGems(ANN, 1);
            table.play(ANN, "curse");
            assertThat(ann.commandsOffered()).contains("guess", "askLetter").doesNotContain("ask");
            table.guess(ANN, BOBS);

            assertThat(ann.find(".outcome .reason")).hasText("Ann reached the goal of 5.");
            assertThat(ann.find(".outcome li small")).hasCount(0);
            assertThat(String.join(" ", ann.story())).contains("5 points").doesNotContainPattern("\\b0 points");
        }
    }

    @Test
    void aSharedWinAndAResignationAreExplained() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 4, "{'goal':1, 'unsolvedPenalties':[0,0]}")) {
            table.play(CY, "resign");
            table.spendGems(ANN, 2);

            assertThat(ann.find(".outcome .reason"))
                    .hasText("Player 2 and Player 4 reached the goal of 1."
                            + " The highest score is tied, so the win is shared.");
            assertThat(ann.find(".outcome li:has-text('Player 3')")).containsText("Out of the game");

            // Nobody at a table can abort it, so the other endings are put to the module itself.
            List<?> sentences = (List<?>) ann.page.evaluate("""
                    async () => {
                      const { barbarossa } = await import('/barbarossa/game.js');
                      return ['lastPeg', 'lastPlayer', 'nothingToSolve', 'aborted'].map((reason) => {
                        const view = { outcome: { reason, winners: [] }, seats: [], sculptures: [] };
                        return barbarossa.ending({ view }).reason;
                      });
                    }""");
            assertThat(sentences.stream().map(String::valueOf))
                    .doesNotHaveDuplicates()
                    .allMatch(sentence -> sentence.endsWith("."));
        }
    }
}
