package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SuggestionsIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Party party;
    private Tab ann;
    private Locator field;
    private Locator options;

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
        party.moved();
        party.play(party.bob, "yes");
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
        party.moved();
        assertThat(party.bob.find(".spotlight p")).hasText("red>!");
        party.play(party.bob, "yes");

        field.fill("round");
        ann.press("ArrowDown", "Tab");
        assertThat(options).hasCount(0);
        assertThat(field).hasValue("round");
        ann.press(">");
        party.moved();
        assertThat(ann.find(".prompt")).containsText("Step 2");
    }

    @Test
    void onASmallPhoneEveryOptionIsInSightAndATapPicksIt() {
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

        CDPSession ime = ann.page.context().newCDPSession(ann.page);
        compose(ime, "ぺ");
        compose(ime, "ぺっと");
        assertThat(options.first()).containsText("ペット");
        field.dispatchEvent("keydown", Map.of("key", "ArrowDown", "isComposing", true));
        field.dispatchEvent("keydown", Map.of("key", "Enter", "isComposing", true));
        assertThat(field).hasValue("ぺっと");

        // Had the composition been broken off, this would be added to the text.
        compose(ime, "ペット");
        assertThat(field).hasValue("ペット");
    }

    private static void compose(CDPSession ime, String text) {
        JsonObject composition = new JsonObject();
        composition.addProperty("text", text);
        composition.addProperty("selectionStart", text.length());
        composition.addProperty("selectionEnd", text.length());
        ime.send("Input.imeSetComposition", composition);
    }

    private void annMayAsk(UnaryOperator<NewContextOptions> device) {
        List<Tab> four =
                List.of(tabs.open(device), tabs.open(Tabs.DESKTOP), tabs.open(Tabs.DESKTOP), tabs.open(Tabs.DESKTOP));
        party = new Party(four, tabs.table(four.get(0), "barbarossa", "{}"));
        party.sit(party.ann, party.bob, party.cy);
        for (int number = 0; number < 9; number++) {
            Tab maker = four.get(number / 3);
            maker.find("[name=topic]").fill("teapot" + number);
            maker.find("[name=clue]").fill("a lump");
            party.play(maker, "Put it on the stage");
        }
        ann = party.ann;
        ann.find("[name=gems]").fill("6");
        party.play(ann, "Spend gems");
        field = ann.find("[name=question][role=combobox]");
        options = ann.find("[role=listbox] [role=option]");
    }
}
