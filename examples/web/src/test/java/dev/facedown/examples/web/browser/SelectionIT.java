package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static dev.facedown.examples.web.browser.BarbarossaTable.BOB;
import static dev.facedown.examples.web.browser.BarbarossaTable.CY;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SelectionIT {
    private static final int BOBS = 2;
    private static final int CYS = 4;
    private static final int DEE = 3;

    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Tab ann;

    @Test
    void aCurseAimsAtTheFramedSculptureEvenIfThatIsNoTarget() {
        try (BarbarossaTable table = table()) {
            table.spendGems(ANN, 1);
            table.spendGems(BOB, 6);
            table.ask(BOB, CYS, "Is it red?");
            assertThat(ann.find(".notebook h2")).hasText("Sculpture 5");
            table.play(ANN, "curse");
            selectedIs(CYS);

            ann.find("[name=guess]").fill("teapot" + CYS);
            ann.find(".plinth").first().click();
            selectedIs(0);
            refusesToGuess("your own");

            ann.find("[name=target]").selectOption(String.valueOf(CYS));
            selectedIs(CYS);
            ann.button("Guess").click();
            table.annMoved();
            table.play(ANN, "curse");
            selectedIs(CYS);
            ann.find("[name=guess]").fill("kettle");
            refusesToGuess("You have solved");
        }
    }

    @Test
    void typedTextStaysWithItsSculptureUntilTheViewerChoosesAnother() {
        try (BarbarossaTable table = table()) {
            table.spendGems(ANN, 6);
            selectedIs(BOBS);
            ann.find("[name=question]").fill("Is it red?");
            for (int curser : List.of(CY, DEE)) {
                table.play(curser, "curse");
                table.guess(curser, BOBS);
                table.play(curser, "done");
            }
            selectedIs(BOBS);
            assertThat(ann.find(".aim")).containsText("left the stage");
            assertThat(ann.button("Ask")).isDisabled();

            ann.find(".plinth").nth(CYS).click();
            assertThat(ann.find(".aim")).hasText("What you typed is now for Sculpture 5 · Player 3.");
            ann.button("Ask").click();
            var asked = table.annMoved().get("waitingQuestion");
            assertThat(asked.get("sculpture").asInt()).isEqualTo(CYS);
            assertThat(asked.get("text").asText()).isEqualTo("Is it red?");
        }
    }

    @Test
    void aChoiceLastsOutTheTurnAndThenTheNotebookFollowsThePlay() {
        try (BarbarossaTable table = table()) {
            table.spendGems(ANN, 1);
            table.spendGems(BOB, 6);
            ann.find(".plinth").nth(BOBS).click();
            table.ask(BOB, CYS, "Is it red?");
            notebookIsAt(BOBS);
            ann.button("Follow the play").click();
            notebookIsAt(CYS);
            assertThat(ann.find(".follow")).hasCount(0);
            table.answer(CY, "yes");

            ann.find(".plinth").nth(BOBS).click();
            table.ask(BOB, 0, "Is it big?");
            notebookIsAt(0);
            table.answer(ANN, "no");

            ann.find(".plinth").nth(CYS).click();
            table.play(BOB, "done");
            table.spendGems(CY, 6);
            notebookIsAt(CYS);
            table.ask(CY, BOBS, "Is it old?");
            notebookIsAt(BOBS);
        }
    }

    private BarbarossaTable table() {
        ann = tabs.open(Tabs.DESKTOP);
        return new BarbarossaTable(tabs, ann, 4, "{'judging':'automatic'}");
    }

    private void selectedIs(int sculpture) {
        notebookIsAt(sculpture);
        assertThat(ann.find("[name=target]")).hasValue(String.valueOf(sculpture));
    }

    private void notebookIsAt(int sculpture) {
        assertThat(ann.find(".plinth[aria-pressed=true] .number")).hasText(String.valueOf(sculpture + 1));
        assertThat(ann.find(".notebook h2")).hasText("Sculpture " + (sculpture + 1));
    }

    private void refusesToGuess(String reason) {
        assertThat(ann.find(".aim")).containsText(reason);
        assertThat(ann.button("Guess")).isDisabled();
        ann.find("[name=guess]").press("Enter");
        assertThat(ann.find("[name=guess]")).not().isEmpty();
    }
}
