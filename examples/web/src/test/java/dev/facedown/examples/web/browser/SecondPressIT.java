package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server answers between two presses of a key, and the same player is awaited again. */
class SecondPressIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Tab ann;
    private Keyboard keys;

    @ParameterizedTest
    @ValueSource(strings = {"Enter", "Space"})
    void noDiscSlidesUnderTheFocusOfAKeyThatIsPressedAgainOrHeld(String key) {
        open();
        sitAsStarter();
        ann.find("button.piece").first().focus();

        keys.press(key);
        ann.awaitVersion(3);
        ann.page.clock().runFor(1000);
        keys.down(key);
        keys.down(key);
        keys.up(key);

        ann.button("Bid 2").click();
        ann.awaitVersion(4);
        assertThat(ann.story()).containsOnlyOnce("You placed a flower.").contains("You bid 2.");
    }

    @Test
    void aLetterIsIgnoredForAMomentAfterASlowAnswer() {
        open();
        SlowLine line = new SlowLine(ann);
        sitAsStarter();

        keys.press("f");
        ann.page.clock().runFor(900);
        line.deliver();
        ann.awaitVersion(3);
        keys.press("f");
        assertThat(ann.find("main").getAttribute("aria-busy")).isEqualTo("false");

        ann.page.clock().runFor(500);
        keys.press("f");
        line.deliver();
        ann.awaitVersion(4);
        assertThat(ann.story()).filteredOn("You placed a flower."::equals).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Enter", "Shift+Period"})
    void doneTwiceEndsOneStep(String key) {
        open();
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            table.spendGems(ANN, 6);
            ann.controls("done").focus();

            keys.press(key);
            table.annMoved();
            keys.press(key);

            table.ask(ANN, 3, "Is it red?");
            assertThat(ann.story()).containsOnlyOnce("You left it at that.");
        }
    }

    @Test
    void enterTwiceRemovesOneSeat() {
        open();
        ann.page.navigate("/");
        ann.find("#add-seat").click();
        ann.button("Remove seat 2").focus();

        keys.press("Enter");
        keys.press("Enter");

        assertThat(ann.find(".seats li")).hasCount(4);
    }

    /** The page's clock stands still, so a second press is soon enough however slow the machine is. */
    private void open() {
        ann = tabs.open(Tabs.DESKTOP);
        keys = ann.page.keyboard();
        ann.page.clock().pauseAt(0);
    }

    /** Ann places the round's last disc, and then starts. */
    private void sitAsStarter() {
        new OtherSeats(ann, tabs.table(ann, "skull", "{\"starter\":0}")).play("{'type':'place','disc':'flower'}", 1, 2);
    }
}
