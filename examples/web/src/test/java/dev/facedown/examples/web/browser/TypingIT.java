package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static dev.facedown.examples.web.browser.BarbarossaTable.BOB;
import static dev.facedown.examples.web.browser.BarbarossaTable.CY;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypingIT {
    private static final int BOBS = 3;
    private static final int CYS = 6;

    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void theQuestionFieldOutlivesTheTurnWithItsFocusAndComposition() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            Locator question = ann.find("[name=question]");
            table.spendGems(ANN, 6);
            table.play(ANN, "done");
            question.fill("Is it red?");
            ann.press("Enter");
            table.annMoved();
            table.answer(BOB, "no");
            assertThat(question).isFocused();

            Ime ime = new Ime(ann);
            ime.compose("あか");
            table.spendGems(BOB, 6);
            table.ask(BOB, CYS, "Is it big?");
            table.play(CY, "curse");
            table.play(CY, "guess", ",'sculpture':0,'text':'kettle'");
            ime.commit("赤");
            ann.page.keyboard().type("n");
            table.play(ANN, "judge", ",'correct':true");
            table.play(CY, "done");
            ann.page.keyboard().type("!");
            assertThat(question).hasValue("赤n!");
            assertThat(ann.find("[name=target]")).hasValue(String.valueOf(BOBS));

            ann.button("Discard").click();
            assertThat(question).hasCount(0);
        }
    }

    @Test
    void theOtherFieldsOutliveTheirChoicesToo() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            ann.find("[name=gems]").focus();
            table.play(BOB, "curse");
            ann.press("3");
            table.play(BOB, "done");
            ann.press("Enter");
            table.annMoved();

            // To the tab, a move over Ann's socket is like the one that a time-out plays for her.
            ann.find("[name=position]").fill("1");
            table.play(ANN, "done");
            ann.press("2");
            assertThat(ann.find("[name=position]")).hasValue("12");

            table.play(ANN, "curse");
            ann.find("[name=guess]").fill("tea");
            table.play(ANN, "done");
            ann.page.keyboard().type("pot!");
            assertThat(ann.find("[name=guess]")).hasValue("teapot!");
            assertThat(ann.find("[name=position]")).hasValue("12");
        }
    }

    @ParameterizedTest
    @CsvSource({"guess, teapot3", "position, 1"})
    void aFormThatWasSentWithEnterGoesAndLeavesTheKeysFree(String field, String text) {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{'judging':'automatic', 'curseStones':1}")) {
            ann.find("[name=gems]").fill("1");
            ann.press("Enter");
            table.annMoved();
            assertThat(ann.find(".moves input")).hasCount(0);

            table.spendGems(BOB, 6);
            table.play(ANN, "curse");
            ann.find("[name=" + field + "]").fill(text);
            ann.press("Enter");
            table.annMoved();
            assertThat(ann.find(".inquiry")).hasCount(0);
            answersByKey(ann, table);
        }
    }

    @Test
    void anEmptyFieldGoesAtTheMoveAfterTheTurnOrWhenItsOwnerMustAnswer() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            ann.find("[name=gems]").focus();
            table.play(BOB, "curse");
            answersByKey(ann, table);
            table.play(BOB, "done");

            table.spendGems(ANN, 6);
            table.play(ANN, "done");
            ann.find("[name=question]").pressSequentially("Red?\n");
            table.annMoved();
            table.answer(BOB, "no");
            assertThat(ann.find("[name=question]")).isFocused();
            table.spendGems(BOB, 6);
            assertThat(ann.find(".inquiry")).hasCount(0);
        }
    }

    @Test
    void textThatIsLeftOverGetsNoWarningAndGoesWhenItsOwnerIsOut() {
        Tab ann = tabs.open(Tabs.SHORT_PHONE);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{'judging':'automatic'}")) {
            table.spendGems(ANN, 6);
            table.play(ANN, "done");
            ann.find("[name=question]").fill("Is it red?");
            table.guess(ANN, BOBS);
            assertThat(ann.find("[name=question]")).hasValue("Is it red?");
            assertThat(ann.find(".aim")).isEmpty();

            table.spendGems(BOB, 1);
            table.spendGems(CY, 1);
            table.spendGems(ANN, 6);
            assertThat(ann.find(".aim")).containsText("You have solved");
            // The curse keeps her turn in the view after she has gone.
            table.play(BOB, "curse");
            table.play(ANN, "resign");
            assertThat(ann.find(".moves :is(input, select, button)")).hasCount(0);
            assertThat(ann.find(".ring")).isVisible();
            assertThat(ann.find(".standings .out > small")).hasText("Out");
        }
    }

    @Test
    void aSlowLineLosesNothingThatWasTyped() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        SlowLine line = new SlowLine(ann);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            Locator question = ann.find("[name=question]");
            table.spendGems(ANN, 6);
            question.pressSequentially("Red?\nBig?\n");
            line.deliver();
            ann.find(".spotlight").waitFor();
            table.annMoved();
            assertThat(question).hasValue("Big?");
            table.answer(BOB, "yes");

            // A curse overtakes the next question, which is refused while the one after is being composed.
            ann.press("Enter");
            Ime ime = new Ime(ann);
            ime.compose("あか");
            table.send(CY, "{'type':'curse'}");
            line.deliver();
            assertThat(ann.find(".problem")).not().isEmpty();
            ime.commit("赤");
            assertThat(question).hasValue("Big? 赤");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"touch", "mouse", "keyboard"})
    void spendingGemsTwiceOverAsksForNoLetter(String device) {
        Tab ann = tabs.open(device.equals("touch") ? Tabs.SMALL_PHONE : Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            assertThat(ann.find("[name=gems]")).isEmpty();
            ann.find("[name=gems]").fill("3");
            BoundingBox button = ann.button("Spend gems").boundingBox();
            double x = button.x + button.width / 2;
            double y = button.y + button.height / 2;
            Runnable press = switch (device) {
                case "touch" -> () -> ann.page.touchscreen().tap(x, y);
                case "mouse" -> () -> ann.page.mouse().click(x, y);
                default -> () -> ann.press("Enter");
            };
            // With the page's clock stopped, the second press is soon enough however slow the machine is.
            ann.page.clock().pauseAt(System.currentTimeMillis() + 3_600_000);
            press.run();
            table.annMoved();
            ann.page.evaluate("document.querySelector('main').addEventListener('click', () => (window.hit = true))");
            press.run();
            assertThat(ann.page.evaluate("window.hit")).isNull();
            ann.page.clock().resume();

            ann.button("Get the letter").click();
            assertThat(ann.find("[name=position]")).isFocused();
            ann.press("2", "Enter");
            assertThat(table.annMoved().get("letters").findValuesAsText("position"))
                    .containsExactly("2");

            table.play(ANN, "curse");
            assertThat(ann.find("[name=position]")).isEmpty();
            assertThat(ann.find("[name=gems]")).hasCount(0);
        }
    }

    private static void answersByKey(Tab ann, BarbarossaTable table) {
        table.ask(BOB, 0, "Is it big?");
        ann.press("1");
        assertThat(table.annMoved().at("/sculptures/0/questions/0/answer").asText())
                .isEqualTo("yes");
    }
}
