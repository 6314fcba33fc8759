package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static dev.facedown.examples.web.browser.BarbarossaTable.BOB;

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
}
