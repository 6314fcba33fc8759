package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The studio between the press of its button and the server's answer. */
class StudioSendingIT {
    private static final String BALL = "clay1 o88,116,26,26,0";

    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Tab ann;
    private SlowLine line;

    @BeforeEach
    void annHasADraft() {
        ann = tabs.open(Tabs.DESKTOP);
        line = new SlowLine(ann);
        ann.page.navigate("/#" + tabs.table(ann, "barbarossa", "{}").get(0));
        ann.find("[name=topic]").fill("snail");
        ann.button("Add a ball").click();
    }

    @Test
    void nothingChangesADraftOnItsWayAndARefusalUnlocksIt() {
        ann.find("[name=reading]").fill("蝸牛");
        ann.button("Put it on the stage").click();
        assertThat(ann.button("Sending…")).isDisabled();
        isLocked(ann.page);
        BoundingBox ball = ann.find(".wheel .lump").boundingBox();
        ann.page.mouse().move(ball.x + ball.width / 2, ball.y + ball.height / 2);
        ann.page.mouse().down();
        ann.page.mouse().move(ball.x, ball.y);
        ann.page.mouse().up();
        ann.press("ArrowLeft", "Delete", "Control+z");

        line.deliver();
        assertThat(ann.find(".problem")).containsText("without Han characters");
        assertThat(ann.find("[name=reading]")).hasValue("蝸牛");
        assertThat(ann.button("Undo")).isEnabled();
        ann.find("[name=reading]").fill("");
        ann.button("Put it on the stage").click();
        line.deliver();
        theBallIsOnTheStage(ann.page);
    }

    @Test
    void anotherTabIsLockedTooEvenIfStorageIsFull() {
        Page other = ann.page.context().newPage();
        other.navigate(ann.page.url());
        assertThat(other.locator("[name=topic]")).hasValue("snail");
        StudioIT.fillLocalStorage(ann);

        ann.button("Put it on the stage").click();
        assertThat(other.locator(".delivery")).containsText("another tab");
        isLocked(other);

        line.deliver();
        theBallIsOnTheStage(other);
    }

    @Test
    void afterAReloadTheDraftCanBeEditedOrSentAgain() {
        ann.page.onDialog(Dialog::accept);
        ann.button("Put it on the stage").click();
        ann.page.reload();
        assertThat(ann.button("Send it again")).isEnabled();
        isLocked(ann.page);
        ann.button("Edit anyway").click();
        ann.find("[name=topic]").fill("slug");
        ann.button("Put it on the stage").click();

        // This tab is not on the slow line.
        Page other = ann.page.context().newPage();
        other.navigate(ann.page.url());
        assertThat(other.locator("[name=topic]")).hasValue("slug");
        other.getByText("Send it again").click();
        theBallIsOnTheStage(other);
    }

    private static void isLocked(Page page) {
        assertThat(page.locator(".studio :is(input:enabled, button:enabled, [tabindex])"))
                .hasCount(0);
    }

    private void theBallIsOnTheStage(Page page) {
        assertThat(page.locator(".riddle h2")).containsText("2 of 3");
        assertThat(page.locator("[name=topic]")).isEditable();
        assertThat(ann.view(1).at("/sculptures/0/shape").asText()).isEqualTo(BALL);
    }
}
