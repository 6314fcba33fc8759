package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static dev.facedown.examples.web.browser.BarbarossaTable.BOB;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the page tells a new player about guessing. */
class BarbarossaGuessingIT {
    private static final int BOBS = 3;

    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void theButtonThatEndsAStepSaysWhereItLeads() {
        Tab ann = tabs.open(Tabs.SHORT_PHONE);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{'maxQuestions':1}")) {
            table.spendGems(ANN, 6);
            assertThat(ann.find(".prompt")).hasText("Step 1: ask first, then guess");
            table.ask(ANN, BOBS, "Is it red?");
            table.answer(BOB, "yes");
            assertThat(ann.find(".prompt")).containsText("No questions are left");

            ann.button("Go to guess").click();
            table.annMoved();
            assertThat(ann.find("[name=guess]")).isEditable();
            ann.button("End turn").click();
            table.annMoved();
            table.play(ANN, "curse");
            assertThat(ann.controls("done")).containsText("End curse");
        }
    }

    @Test
    void theGuessFieldAndTheHelpSayWhatAutomaticJudgingAccepts() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{'judging':'automatic'}")) {
            assertThat(ann.find(".guide")).containsText("Capitals, spaces and punctuation do not matter, but a plural");
            table.spendGems(ANN, 1);
            for (String guess : List.of("teapot3s", "a teapot3", " Tea-Pot 3!")) {
                table.play(ANN, "curse");
                ann.find("[name=guess]").fill(guess);
                assertThat(ann.find("[name=guess]")).hasAccessibleDescription(Pattern.compile("must match"));
                assertThat(ann.find(".must-match")).isVisible();
                ann.press("Enter");
                table.annMoved();
            }
            assertThat(ann.find(".notebook [data-verdict]")).hasText(new String[] {"Wrong", "Wrong", "Right"});
        }
    }

    @Test
    void theyAskForNoExactWordWhenTheMakerJudges() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            assertThat(ann.find(".guide")).containsText("roughly the same meaning is enough");
            table.spendGems(ANN, 1);
            table.play(ANN, "curse");
            assertThat(ann.find("[name=guess]")).hasAttribute("placeholder", "Secret guess (close is enough)");
            assertThat(ann.find(".must-match")).hasCount(0);
        }
    }

    @Test
    void aMakerGetsBothVerdictsWhenOnlyAnAccentDiffers() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            table.play(BOB, "curse");
            table.play(BOB, "guess", ",'sculpture':0,'text':'téapot0'");
            assertThat(ann.controls("judge")).hasCount(2);
            ann.press("n");
            table.annMoved();
            assertThat(ann.find(".notebook [data-verdict]")).hasText("Wrong");

            table.play(BOB, "curse");
            table.guess(BOB, 0);
            assertThat(ann.controls("judge")).containsText("Right");
        }
    }

    @Test
    void theLobbyAndTheStudioSayWhatCounts() {
        Tab ann = tabs.alone("barbarossa");
        assertThat(ann.find("[name=synonyms]")).hasAccessibleDescription(Pattern.compile("^You judge"));

        ann.page.navigate("/#" + tabs.table(ann, """
                {"game": "barbarossa", "rules": {"judging": "automatic"}, "seats": [{}, {}, {"bot": true}]}
                """).get(0));
        assertThat(ann.find("[name=synonyms]")).hasAccessibleDescription(Pattern.compile("automatic.*Add plurals"));
        assertThat(ann.find("dialog .about-bots")).containsText("only at a table where the makers judge");

        ann.page.navigate("/");
        ann.find(".box[data-theme=barbarossa]").click();
        assertThat(ann.find("[data-option=judging]")).containsText("a plural or a typo");
    }
}
