package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StudioIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void aDraftFollowsItsSeatFromTabToTabUntilItIsOnTheStage() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        List<String> tokens = tabs.table(ann, "barbarossa", "{}");
        ann.page.navigate("/#" + tokens.get(0));
        ann.find("[name=topic]").fill("snail");
        ann.button("Add a ball").click();

        Page other = ann.page.context().newPage();
        other.navigate("/#" + tokens.get(1));
        assertThat(other.locator("[name=topic]")).isEmpty();
        other.locator("[name=topic]").fill("bobsleigh");
        other.navigate("/#" + tokens.get(0));
        assertThat(other.locator("[name=topic]")).hasValue("snail");
        other.getByLabel("Add a cone").click();
        other.close();

        assertThat(ann.find(".wheel .lump")).hasCount(2);
        for (int version = 1; version <= 3; version++) {
            if (version > 1) {
                ann.find("[name=topic]").fill("snail" + version);
                ann.find("[name=clue]").fill("a coil");
            }
            ann.button("Put it on the stage").click();
            ann.awaitVersion(version);
            assertThat(stored(ann)).doesNotContain("snail").contains("bobsleigh");
        }

        ann.page
                .clock()
                .setFixedTime(System.currentTimeMillis() + Duration.ofDays(15).toMillis());
        ann.page.navigate("/");
        assertThat(stored(ann)).doesNotContain("bobsleigh");
    }

    @Test
    void aDraftThatOnlyTheTabCouldKeepIsPickedUpAndAFailureToSaveIsTold() {
        Tab ann = tabs.alone("barbarossa");
        ann.page.evaluate("""
                sessionStorage.setItem('facedown.draft.' + location.hash.slice(1, 11) + 'spent', JSON.stringify({left: 3,
                  topic: 'snail', reading: '', synonyms: 'slug', clay: 'clay1 o1,2,3,4,5', clue: '', savedAt: Date.now()}))""");
        ann.page.reload();
        assertThat(ann.find("[name=synonyms]")).hasValue("slug");
        assertThat(ann.find(".wheel .lump")).hasCount(1);
        assertThat(ann.page.evaluate("sessionStorage.length")).isEqualTo(0);
        assertThat(stored(ann)).contains("snail");

        ann.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }");
        ann.button("Add a ball").click();
        assertThat(ann.find(".mishap")).containsText("not saving");
    }

    @Test
    void theLastFiftyStepsCanBeUndoneAfterAReload() {
        Tab ann = tabs.alone("barbarossa");
        ann.find("[name=topic]").fill("snail");
        ann.button("Add a ball").click();
        for (int turns = 0; turns < 53; turns++) {
            ann.press("]");
        }
        ann.press("Control+z");
        ann.page.reload();
        assertThat(ann.button("Redo")).isEnabled();
        for (int presses = 0; presses < 50; presses++) {
            ann.press("Control+z");
        }
        assertThat(ann.button("Undo")).isDisabled();
        ann.button("Put it on the stage").click();

        ann.awaitVersion(1);
        assertThat(ann.view(1).at("/sculptures/0/shape").asText()).isEqualTo("clay1 o88,116,26,26,30");
        assertThat(stored(ann)).doesNotContain("clay1");
    }

    @Test
    void theStepsToUndoNeverCrowdTheDraftOutOfStorage() {
        Tab ann = tabs.alone("barbarossa");
        ann.button("Add a ball").click();
        fillLocalStorage(ann);
        ann.button("Add a cone").click();
        assertThat((String)
                        ann.page.evaluate("localStorage[Object.keys(localStorage).find((key) => /draft/.test(key))]"))
                .contains("c100,104");

        ann.page.reload();
        ann.button("Undo").click();
        assertThat(ann.find(".wheel .lump")).hasCount(1);
    }

    @Test
    void aSculptureSentOfflineStaysLockedUntilItArrives() {
        Tab ann = tabs.open(Tabs.SHORT_PHONE);
        SocketProxy proxy = new SocketProxy(ann);
        ann.page.navigate("/#" + tabs.table(ann, "barbarossa", "{}").get(0));
        ann.find("[name=topic]").fill("snail");
        ann.button("Add a ball").click();
        proxy.cut();
        ann.button("Put it on the stage").click();
        assertThat(ann.find("[name=topic]")).isDisabled();
        ann.find("[name=topic]").scrollIntoViewIfNeeded();
        assertThat(ann.find(".delivery")).containsText("being sent");
        assertThat(ann.find(".delivery")).isInViewport();

        proxy.restore();
        assertThat(ann.find(".riddle h2")).containsText("2 of 3");
        assertThat(ann.find("[name=topic]")).isEditable();
    }

    @Test
    void enterInAFieldSendsNothing() {
        Tab ann = tabs.alone("barbarossa");
        ann.find("[name=topic]").fill("snail");
        ann.find("[name=clue]").fill("a coil");
        for (String field : List.of("topic", "reading", "synonyms", "clue")) {
            ann.find("[name=" + field + "]").press("Enter");
        }
        ann.find("[name=clue]").fill("a coil with horns");
        ann.button("Put it on the stage").click();

        assertThat(ann.view(1).at("/sculptures/0/shape").asText()).isEqualTo("a coil with horns");
    }

    @Test
    void typedTextThatLeavesItsFieldCanBePutBack() {
        Tab ann = tabs.alone("barbarossa");
        Locator topic = ann.find("[name=topic]");
        Locator reading = ann.find("[name=reading]");
        Locator synonyms = ann.find("[name=synonyms]");
        reading.fill("でんわ");
        topic.pressSequentially("電語機");
        assertThat(reading).hasValue("でんわ");
        synonyms.fill("blower");

        ann.find(".idea").nth(0).click();
        ann.find(".idea").nth(1).click();
        ann.page.reload();
        assertThat(ann.find(".put-back bdi")).hasText(new String[] {"電語機", "でんわ", "blower"});
        ann.button("↩ Put back: 電語機").click();
        assertThat(reading).hasValue("でんわ");
        assertThat(synonyms).hasValue("blower");

        topic.fill("電話");
        assertThat(reading).isEmpty();
        assertThat(synonyms).isEmpty();
        ann.button("↩ Put back: でんわ").click();
        assertThat(reading).hasValue("でんわ");
        assertThat(topic).hasValue("電話");
    }

    @Test
    void aFailureToFetchTopicsIsToldUntilTheyCome() {
        Tab ann = tabs.alone("barbarossa");
        assertThat(ann.find(".idea")).hasCount(6);
        ann.page.route("**/topics?*", route -> route.fulfill(new Route.FulfillOptions().setBody("Sign in to Wi-Fi")));
        ann.button("↻ Others").click();
        assertThat(ann.find(".mishap")).containsText("No topics");

        ann.page.unrouteAll();
        ann.button("↻ Others").click();
        assertThat(ann.find(".mishap")).hasCount(0);
        assertThat(ann.find(".deadline")).hasCount(0);
    }

    static void fillLocalStorage(Tab tab) {
        tab.page.evaluate("""
                for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
                  try {
                    localStorage.filler = filler + 'x'.repeat(size);
                    filler = localStorage.filler;
                  } catch {}
                }""");
    }

    private static String stored(Tab tab) {
        return (String) tab.page.evaluate("JSON.stringify([localStorage, sessionStorage])");
    }
}
