package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LobbyIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void theKeyboardAloneSetsATableAndPlaysSkullAgainstBotsToTheEnd() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate("/");
        tab.tabTo(".seats li > input");
        tab.page.keyboard().type("Ann");
        tab.tabTo("summary");
        tab.press("Enter");
        tab.tabTo("[name=winsNeeded]");
        tab.press("ArrowDown");
        tab.tabTo("#create");
        tab.press("Enter");
        tab.tabTo(".links a");
        tab.press("Enter");

        tab.tabTo("[aria-label=Flower]");
        tab.press("Enter");
        assertThat(tab.find(".story")).containsText("You placed a flower.");
        // Once the game waits for Ann, her controls stay until she uses one.
        Locator turnOrEnd = tab.find("[aria-busy=false] .due, .outcome");
        for (turnOrEnd.waitFor(); tab.find(".outcome").count() == 0; turnOrEnd.waitFor()) {
            tab.press(tab.find("[data-command][aria-keyshortcuts]").last().getAttribute("aria-keyshortcuts"));
        }

        assertThat(tab.find(".outcome li")).hasCount(4);
        assertThat(tab.find("[aria-label=Ann] .wins svg")).hasCount(1);
        assertThat(tab.find(".outcome")).containsText("Ann");
    }

    @Test
    void aTableGetsTheOptionsChosenAndARefusedOneLosesNothing() {
        Tab tab = tabs.open(options -> Tabs.PHONE.apply(options).setLocale("ja"));
        tab.page.navigate("/");
        tab.find(".box[data-theme=barbarossa]").click();
        tab.button("席4をなくす").click();
        assertThat(tab.button("席1をなくす")).isDisabled();
        tab.find("[name=turnSeconds]").selectOption("600");
        tab.find("summary").click();
        tab.find("[name=pegTable]").fill("-1, 0, +2");
        tab.find("[name=curseQuestions]").uncheck();
        tab.page.getByLabel("リングのタイル 3").selectOption("幽霊");
        assertThat(tab.find("[name=goal]")).hasAttribute("min", "1");
        tab.find("[name=goal]").fill("15");
        tab.find("[name=gems]").fill("14");
        assertThat(tab.scrollsSideways()).isFalse();

        tab.find("#create").click();
        assertThat(tab.find(".problem")).containsText("gems");
        tab.page.waitForCondition(() -> tab.faults.removeIf(fault -> fault.contains("400")));
        tab.find("[name=gems]").fill("13");
        tab.find("#create").click();
        tab.find(".links a").first().click();

        assertThat(tab.find(".prompt [role=timer]")).isVisible();
        tab.page.waitForCondition(() -> !tab.frames.isEmpty());
        JsonNode hello = tab.frames.get(0);
        assertThat(hello.get("seats").findValuesAsText("bot")).containsExactly("false", "true", "true");
        assertThat(hello.get("turnSeconds").asInt()).isEqualTo(600);
        assertThat(hello.get("language").asText()).isEqualTo("ja");
        assertThat(hello.at("/rules/goal").asInt()).isEqualTo(15);
        assertThat(hello.at("/rules/pegTable").toString()).isEqualTo("[-1,0,2]");
        assertThat(hello.at("/rules/curseQuestions").toString()).isEqualTo("false");
        assertThat(hello.at("/rules/ring/2").asText()).isEqualTo("ghost");
    }

    @Test
    void aBadLanguageTagIsPointedOutAndAGoodOneIsSet() {
        Tab tab = barbarossaOptions();
        Locator language = tab.find("[name=language]");

        language.fill("Spanish");
        tab.find("summary").click();
        tab.find("#create").click();
        assertThat(tab.find("[name=language]:invalid")).isFocused();
        assertThat(language.getAttribute("title")).contains("such as es or zh-TW");

        // This has the outline of a tag, so only the server can tell.
        language.fill("es-a");
        tab.find("#create").click();
        assertThat(tab.find(".problem")).containsText("language: expected a language tag such as");
        tab.page.waitForCondition(() -> tab.faults.removeIf(fault -> fault.contains("400")));

        language.fill(" ZH-tw ");
        assertThat(rulesOfNewTable(tab).path("language").asText()).isEqualTo("zh-TW");
    }

    @Test
    void anEmptiedLanguageIsNotSet() {
        Tab tab = barbarossaOptions();
        Locator language = tab.find("[name=language]");
        assertThat(language).hasAttribute("placeholder", "Not set");

        language.fill("es");
        language.blur();
        language.fill(" ");

        assertThat(rulesOfNewTable(tab).has("language")).isFalse();
    }

    @Test
    void aLinkToNoTableSaysSo() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate("/#cut-short");
        assertThat(tab.find("main")).containsText("This link leads to no table.");
    }

    private Tab barbarossaOptions() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate("/");
        tab.find(".box[data-theme=barbarossa]").click();
        tab.find("summary").click();
        return tab;
    }

    private static JsonNode rulesOfNewTable(Tab tab) {
        tab.find("#create").click();
        tab.find(".links a").first().click();
        tab.page.waitForCondition(() -> !tab.frames.isEmpty());
        return tab.frames.get(0).required("rules");
    }
}
