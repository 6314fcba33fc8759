package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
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

        assertThat(tab.find(".masthead a.button")).hasText("Links");
        tab.tabTo("[aria-label=Flower]");
        tab.press("Enter");
        assertThat(tab.find(".story")).containsText("You placed a flower.");
        // Once the game waits for Ann, her controls stay until she uses one.
        Locator turnOrEnd = tab.find("[aria-busy=false] .due, .outcome");
        for (turnOrEnd.waitFor(); tab.find(".outcome").count() == 0; turnOrEnd.waitFor()) {
            String version = tab.find("main").getAttribute("data-version");
            tab.press(tab.find("[data-command][aria-keyshortcuts]").last().getAttribute("aria-keyshortcuts"));
            assertThat(tab.find("main")).not().hasAttribute("data-version", version);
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
        assertThat(tab.find("[data-option=goal]")).containsText("1以上の整数です。");
        tab.find("[name=goal]").fill("15");
        tab.find("[name=gems]").fill("14");
        assertThat(tab.scrollsSideways()).isFalse();

        tab.find("#create").click();
        assertThat(tab.find(".problem")).hasText(Pattern.compile("^「.+」を確かめてください。[^a-z$]+$"));
        assertThat(tab.find("[name=gems]")).isFocused();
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
        assertThat(tab.find(".problem")).containsText("such as es or zh-TW");

        // This has the outline of a tag, so only the server can tell.
        language.fill("es-a");
        tab.find("#create").click();
        tab.page.waitForCondition(() -> tab.faults.removeIf(fault -> fault.contains("400")));
        assertThat(language).isFocused();
        assertThat(tab.find(".problem")).containsText("Check “Language of the words”.");

        language.fill("cz");
        tab.find("#create").click();
        tab.page.waitForCondition(() -> tab.faults.removeIf(fault -> fault.contains("400")));
        assertThat(tab.find(".problem")).hasText("Check “Language of the words”. Did you mean “cs”?");

        language.fill(" ZH-tw ");
        assertThat(rulesOfNewTable(tab).path("language").asText()).isEqualTo("zh-TW");
    }

    @Test
    void theFirstToStartStaysTheSamePlayerAndEachBotGetsItsLevel() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate("/");
        tab.find("[name=name-0]").fill("Ann");
        tab.press("Enter");
        assertThat(tab.find("[name=name-1]")).isFocused();
        tab.find("#add-seat").click();
        tab.find("[name=name-3]").fill("Di");
        tab.page.getByLabel("Level of the bot in seat 4").selectOption("Random");
        tab.find("summary").click();
        Locator starter = tab.find("[name=starter]");

        starter.selectOption("Player 2");
        tab.button("Remove seat 2").dblclick();
        assertThat(tab.find(".seats li")).hasCount(4);
        assertThat(starter.locator(":checked")).hasText("Not set");
        starter.selectOption("Di");
        tab.button("Remove seat 2").click();

        assertThat(rulesOfNewTable(tab).get("starter").asInt()).isEqualTo(1);
        assertThat(tab.frames.get(0).get("seats").toString().replace('"', '\''))
                .isEqualTo("[{'name':'Ann','bot':false},{'name':'Di','bot':true,'level':'random'},"
                        + "{'name':'Player 3','bot':true,'level':'strong'}]");
    }

    @Test
    void everyTableMadeOrJoinedIsListedUntilItIsForgotten() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate("/");
        tab.page.evaluate("""
                localStorage['facedown.tables'] = JSON.stringify([...'abcdefgh'].map((id) => ({
                  game: 'skull', made: 0, spectator: {token: `s${id}`, link: `/#s${id}`},
                  seats: [{name: `Host ${id}`, bot: false, token: id, link: `/#${id}`}, {name: '', bot: true}]})))""");
        tab.find("#create").click();
        tab.find(".links").waitFor();
        String bob = tabs.table(tab, "skull", "{}").get(1);
        tab.page.navigate("/#" + bob);
        tab.awaitVersion(0);
        String claimed = tab.token();
        tab.find(".brand").click();

        Locator listed = tab.find(".recent a");
        assertThat(listed).hasCount(10);
        assertThat(listed.first()).containsText("Ann · Bob · <b>Cy</b>");
        assertThat(listed.first()).hasAttribute("href", "/#" + claimed);
        tab.find(".recent li > button").first().click();
        tab.button("Forget").click();
        assertThat(listed).hasCount(9);
        listed.last().click();
        assertThat(tab.find(".links a").first()).hasAttribute("href", "/#h");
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
    void anOptionCountsWhileItsFieldHasTheFocusAndLinksThatCannotBeKeptSaySo() {
        Tab tab = barbarossaOptions();
        tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }");
        tab.find("[name=goal]").clear();
        tab.page.keyboard().type("15");

        // As a tap does on iOS, this leaves the focus where it is.
        tab.find("#create").dispatchEvent("click");

        assertThat(tab.find(".problem")).containsText("Copy them now.");
        tab.find(".links a").first().click();
        tab.page.waitForCondition(() -> !tab.frames.isEmpty());
        assertThat(tab.frames.get(0).at("/rules/goal").asInt()).isEqualTo(15);
    }

    @Test
    void twoSeatsCannotHaveOneNameInAnyCaseWidthOrLanguage() {
        Tab tab = tabs.open(Tabs.SHORT_PHONE);
        tab.page.navigate("/");
        Locator second = tab.find("[name=name-1]");
        tab.find("[name=name-0]").fill("Ann");
        second.fill("ａＮＮ ");
        assertThat(tab.find(".seats .problem")).hasCount(0);

        tab.find("#create").click();
        assertThat(second).isFocused();
        assertThat(second).hasAccessibleDescription("Seat 1 has this name. Choose another.");
        assertThat(tab.find(".seats .problem")).isInViewport();
        second.fill("player 3");
        assertThat(second).hasAccessibleDescription("Seat 3 has this name. Choose another.");
        second.fill("ﾌﾟﾚｲﾔｰ４");
        assertThat(second).hasAccessibleDescription("Seat 4 has this name. Choose another.");

        second.fill("Player 2");
        tab.find("#create").click();
        assertThat(tab.find(".links")).containsText("Player 2");
    }

    @Test
    void theFormIsAsItWasAfterAReturnFromTheLinksOrAReload() {
        Tab tab = barbarossaOptions();
        tab.find("[name=name-0]").fill("Ann");
        tab.find("#add-seat").click();
        tab.page.getByLabel("Level of the bot in seat 2").selectOption("Random");
        tab.find("[name=goal]").fill("15");
        tab.find("[name=goal]").blur();
        tab.find("[name=turnSeconds]").selectOption("600");
        assertThat(tab.find(".setup")).containsText("Each sculpture gets five minutes more.");
        String form = tab.find(".setup").ariaSnapshot();
        tab.find("#create").click();
        tab.find(".links").waitFor();

        tab.page.goBack();
        assertThat(tab.find(".setup").ariaSnapshot()).isEqualTo(form);
        tab.page.reload();
        assertThat(tab.find(".setup").ariaSnapshot()).isEqualTo(form);
    }

    @Test
    void aLinkToNoTableSaysSo() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate("/#cut-short");
        assertThat(tab.find("main")).containsText("This link leads to no table.");
        tab.page.waitForCondition(() -> tab.faults.removeIf(fault -> fault.contains("404")));
    }

    private Tab barbarossaOptions() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate("/");
        tab.find(".box[data-theme=barbarossa]").click();
        tab.find("summary").click();
        return tab;
    }

    static JsonNode rulesOfNewTable(Tab tab) {
        tab.find("#create").click();
        tab.find(".links a").first().click();
        tab.page.waitForCondition(() -> !tab.frames.isEmpty());
        return tab.frames.get(0).required("rules");
    }
}
