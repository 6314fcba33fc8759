package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A line that goes dead without closing, and a server that cannot store moves. */
class OutageIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void thePlayerIsSoonToldAndAResignationWaitsBehindAnUnansweredMove() {
        Tab ann = tabs.open(Tabs.SHORT_PHONE);
        SocketProxy proxy = new SocketProxy(ann);
        ann.page.clock().pauseAt(0);
        ann.page.navigate("/#" + tabs.table(ann, "skull", "{}").get(0));
        ann.awaitVersion(0);
        proxy.losesCommands = true;

        ann.button("Flower").click();
        ann.page.clock().runFor(4000);
        BoundingBox banner = ann.find(".offline").boundingBox();
        BoundingBox menu = ann.find(".masthead").boundingBox();
        assertThat(banner.y).isGreaterThanOrEqualTo(menu.y + menu.height);
        ann.button("Resign").click();
        ann.find("dialog .danger").click();
        assertThat(ann.find(".prompt")).hasText("Resigning…");
        proxy.restore();
        ann.page.clock().runFor(9000);

        ann.awaitVersion(2);
        assertThat(ann.story()).containsSubsequence("You placed a flower.", "You resigned.");
        assertThat(ann.find(".offline")).hasCount(0);
    }

    @Test
    void aMoveThatCannotBeStoredIsExplainedAndSentAgainAndTheClockIsPutBack() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        SocketProxy proxy = new SocketProxy(ann);
        ann.page.clock().pauseAt(0);
        String table = "{\"game\":\"skull\",\"seats\":[{},{},{}],\"turnSeconds\":30}";
        ann.page.navigate("/#" + tabs.table(ann, table).get(0));
        ann.awaitVersion(0);
        proxy.losesCommands = true;
        ann.button("Flower").click();
        ann.page.waitForCondition(
                () -> !SocketProxy.ofType("command", proxy.sent).isEmpty());

        proxy.tell("{'type':'error','code':'unavailable','id':%s}"
                .formatted(SocketProxy.last("command", proxy.sent).get("id")));
        proxy.tell("{'type':'timers','timers':[{'seat':0,'millisLeft':15000,'millis':30000}]}");

        assertThat(ann.find(".offline")).containsText("The server cannot take your move yet.");
        assertThat(ann.find(".prompt .clock")).hasText("0:15");
        proxy.restore();
        ann.page.clock().runFor(1000);
        ann.awaitVersion(1);
        assertThat(ann.find(".offline")).hasCount(0);
    }

    @Test
    void aResignationOutlivesTheScreenAndARefusedResumptionAsksForAReload() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        SocketProxy proxy = new SocketProxy(ann);
        String link = "/#" + tabs.table(ann, "skull", "{}").get(0);
        ann.page.navigate(link);
        ann.awaitVersion(0);
        proxy.cut();
        ann.button("Resign").click();
        ann.find("dialog .danger").click();
        assertThat(ann.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))"))
                .as("whether the tab may close unasked")
                .isEqualTo(false);

        ann.find(".brand").click();
        ann.find("#create").waitFor();
        proxy.restore();
        ann.page.waitForCondition(
                () -> !SocketProxy.ofType("result", proxy.received).isEmpty());
        ann.page.navigate(link);
        ann.awaitVersion(1);
        assertThat(ann.story()).contains("You resigned.");

        proxy.turnAway();
        assertThat(ann.find(".offline")).containsText("Reload it.");
    }
}
