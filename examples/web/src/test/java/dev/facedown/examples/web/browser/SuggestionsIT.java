package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static dev.facedown.examples.web.browser.BarbarossaTable.BOB;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SuggestionsIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    private BarbarossaTable table;
    private Tab ann;
    private Locator field;
    private Locator options;

    @AfterEach
    void leave() {
        table.close();
    }

    @Test
    void theStartsOfWordsFindQuestionsInAnyOrderAndOnlyAPickChangesTheText() {
        annMayAsk(Tabs.DESKTOP);
        ann.tabTo("[name=question]");
        assertThat(options).hasText(new String[] {
            "Is it alive?", "Is it made by people?", "Can you eat it?", "Can you hold it in one hand?"
        });
        assertThat(ann.find("#asking-a-bot")).hasCount(0);

        field.fill("does it fly");
        assertThat(options.first()).hasText("Can it fly?");
        field.fill("etal");
        assertThat(field).hasAttribute("aria-expanded", "false");
        field.fill("MET mad");
        ann.press("ArrowDown");
        assertThat(ann.find("#" + field.getAttribute("aria-activedescendant"))).hasText("Is it made of metal?");
        ann.press("Escape");
        assertThat(options).hasCount(0);
        assertThat(field).hasValue("MET mad");

        ann.press("ArrowDown", "ArrowDown", "Enter");
        assertThat(field).hasValue("Is it made of metal?");
        assertThat(field).isFocused();
        ann.press("Enter");
        table.annMoved();
        table.answer(BOB, "yes");
        assertThat(ann.find(".suggestions")).isHidden();

        field.fill("made of");
        assertThat(options.first()).hasText("Is it made of wood?");
    }

    @Test
    void enterAsksWhatWasTypedAndKeysAreShortcutsOnlyOutsideTheField() {
        annMayAsk(Tabs.DESKTOP);
        field.pressSequentially("red>!");
        assertThat(options.first()).hasText("Is it usually red?");
        ann.press("Enter");
        table.annMoved();
        assertThat(ann.find(".spotlight p")).hasText("red>!");
        table.answer(BOB, "yes");

        field.fill("round");
        ann.press("ArrowDown", "Tab");
        assertThat(options).hasCount(0);
        assertThat(field).hasValue("round");
        ann.press(">");
        table.annMoved();
        assertThat(ann.find(".prompt")).containsText("Step 2");
    }

    @Test
    void onASmallPhoneTheOptionsAreInSightAndATapPicksOne() {
        annMayAsk(Tabs.SMALL_PHONE);
        field.tap();
        assertThat(options).hasCount(4);
        assertThat(ann.find(".suggestions")).isInViewport(new IsInViewportOptions().setRatio(1));
        assertThat(ann.scrollsSideways()).isFalse();

        options.nth(2).tap();
        assertThat(field).hasValue("Can you eat it?");
        assertThat(field).isFocused();
        assertThat(options).hasCount(0);
    }

    @Test
    void japaneseMatchesAnywhereInEitherKanaAndAnImeKeepsItsKeys() {
        annMayAsk(Tabs.DESKTOP);
        ann.find("#language").click();
        field.fill("家畜");
        assertThat(options.first()).hasText("ペットか家畜ですか？");
        field.fill("");

        Ime ime = new Ime(ann);
        ime.compose("ぺ");
        ime.compose("ぺっと");
        assertThat(options.first()).containsText("ペット");
        field.dispatchEvent("keydown", Map.of("key", "ArrowDown", "isComposing", true));
        field.dispatchEvent("keydown", Map.of("key", "Enter", "isComposing", true));
        assertThat(field).hasValue("ぺっと");

        // Had the composition been broken off, this would be added to the text.
        ime.compose("ペット");
        assertThat(field).hasValue("ペット");
    }

    private void annMayAsk(UnaryOperator<NewContextOptions> device) {
        ann = tabs.open(device);
        table = new BarbarossaTable(tabs, ann, 3, "{}");
        table.spendGems(ANN, 6);
        field = ann.find("[name=question][role=combobox]");
        options = ann.find("[role=listbox] [role=option]");
    }
}
