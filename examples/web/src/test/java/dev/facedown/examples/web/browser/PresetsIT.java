package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.facedown.table.GameType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PresetsIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void theKeyboardChoosesAPresetAndUndoesAChangeToIt() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate("/");
        Locator preset = tab.find("#preset");
        assertThat(preset).hasAccessibleName("Rules");
        assertThat(preset.locator("option")).hasText(new String[] {"Standard", "English-language rules"});
        tab.tabTo("#preset");
        tab.press("ArrowDown", "Tab", "Enter");
        tab.tabTo("[name=winsNeeded]");
        tab.press("ArrowUp", "Tab");

        assertThat(preset.locator(":checked")).hasText("Custom, from English-language rules");
        assertThat(tab.find(".setup [role=status]"))
                .containsText("The rules differ from “English-language rules” in: ");
        assertThat(tab.find(".field.changed")).hasAttribute("data-option", "winsNeeded");

        tab.tabTo("#reset-preset");
        tab.press("Enter");
        assertThat(preset).isFocused();
        assertThat(preset.locator(":checked")).hasText("English-language rules");
        assertThat(tab.find("[name=winsNeeded]")).hasValue("2");
        GameType<?, ?, ?> skull = GameType.named("skull");
        assertThat(LobbyIT.rulesOfNewTable(tab))
                .isEqualTo(Tab.json(skull.completeRules(skull.presets().get("english"))));
    }

    @Test
    void aPresetFillsInItsOwnOptionsAndKeepsTheOthers() {
        Tab tab = tabs.open(options -> Tabs.SMALL_PHONE.apply(options).setLocale("ja"));
        tab.page.navigate("/");
        tab.find(".box[data-theme=barbarossa]").click();
        tab.find("summary").click();
        Locator preset = tab.find("#preset");
        Locator penalties = tab.find("[name=unsolvedPenalties]");
        tab.find("[name=language]").fill("es");
        penalties.fill("9, 9");
        penalties.blur();
        assertThat(preset.locator(":checked")).hasText("カスタム（標準から変更）");

        preset.selectOption("2005年版");
        assertThat(preset.locator(":checked")).hasText("2005年版");
        assertThat(preset).hasAccessibleDescription("【2005年版】終了時の減点（ペグ0本、1本）: 0, 0。呪いで質問もできる: なし。");
        assertThat(penalties).hasValue("0, 0");
        assertThat(tab.find("[name=curseQuestions]")).not().isChecked();

        tab.find("[name=goal]").fill("15");
        tab.find("[name=goal]").blur();
        preset.selectOption("standard");
        assertThat(penalties).hasValue("5, 2");
        assertThat(tab.find("[name=curseQuestions]")).isChecked();
        preset.selectOption("edition2005");
        tab.page.reload();
        assertThat(preset.locator(":checked")).hasText("カスタム（2005年版から変更）");
        assertThat(tab.find("[name=goal]")).hasValue("15");
        assertThat(tab.scrollsSideways()).isFalse();

        tab.find("#reset-preset").click();
        assertThat(LobbyIT.rulesOfNewTable(tab))
                .isEqualTo(Tab.json(GameType.named("barbarossa").completeRules("""
                        {"unsolvedPenalties": [0, 0], "curseQuestions": false, "language": "es"}""")));
    }

    @Test
    void aChangeMovesNothingUnderThePointer() {
        Tab tab = tabs.open(Tabs.SMALL_PHONE);
        tab.page.navigate("/");
        tab.find("summary").click();
        double height = tab.find(".setup").boundingBox().height;
        tab.find("[name=winsNeeded]").fill("3");
        tab.find("[name=winsNeeded]").blur();

        assertThat(tab.find(".field.changed")).hasCount(1);
        assertThat(tab.find(".setup").boundingBox().height).isEqualTo(height);
    }

    @Test
    void aPresetThatThePageHasNoNameForGoesByItsId() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        JsonNode offer = Tab.json(tab.page.request().get("/api/games").text());
        ((ArrayNode) offer.at("/games/0/presets"))
                .addObject()
                .put("name", "quick")
                .set("rules", Tab.json(GameType.named("skull").completeRules("{\"winsNeeded\": 1}")));
        tab.page.route("**/api/games", route -> route.fulfill(new Route.FulfillOptions().setBody(offer.toString())));
        tab.page.navigate("/");
        tab.find("#preset").selectOption("quick");

        assertThat(tab.find("#preset :checked")).hasText("quick");
        assertThat(LobbyIT.rulesOfNewTable(tab).get("winsNeeded").asInt()).isEqualTo(1);
    }
}
