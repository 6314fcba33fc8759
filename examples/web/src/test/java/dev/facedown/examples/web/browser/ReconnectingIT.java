package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How soon a tab tries again. Its clock moves only when a test says so. */
class ReconnectingIT {
    private static final String UNTIMED = "{\"game\":\"skull\",\"seats\":[{},{},{}]}";
    private static final String TIMED = "{\"game\":\"skull\",\"seats\":[{},{},{}],\"turnSeconds\":600}";

    /** Stands in for the page's probes, and counts its sockets. A test answers the probes that are waiting. */
    private static final String NETWORK = """
            () => {
              window.probes = [];
              window.fetch = () => new Promise((answer) => probes.push(answer));
              window.sockets = 0;
              window.WebSocket = new Proxy(WebSocket, {
                construct: (Socket, address) => (sockets++, new Socket(...address)),
              });
            }""";

    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Tab ann;
    private SocketProxy proxy;

    @ParameterizedTest
    @ValueSource(
            strings = {"dispatchEvent(new Event('online'))", "document.dispatchEvent(new Event('visibilitychange'))"})
    void aSleepingPhonesDeadSocketIsReplacedWithNoWait(String event) {
        sitAt(UNTIMED);
        moveOnADeadSocket();
        ann.page.clock().setSystemTime(60_000);

        ann.page.evaluate(event);

        ann.awaitVersion(1);
        assertThat(ann.story()).containsOnlyOnce("You placed a flower.");
    }

    @Test
    void aWaitingMoveFindsANetworkThatReturnsWithNoEvent() {
        sitAt(UNTIMED);
        moveOnADeadSocket();

        ann.page.clock().runFor(2000);

        ann.awaitVersion(1);
        assertThat(ann.story()).containsOnlyOnce("You placed a flower.");
    }

    @Test
    void onTheClockEachHangingAttemptGetsTwiceAsLongAsTheLast() {
        sitAt(TIMED);
        proxy.losesAnswers = true;
        ann.page.evaluate(NETWORK);

        assertThat(socketsAfter(2)).isEqualTo(1);
        awaitJoins(2);
        assertThat(socketsAfter(3)).isEqualTo(1);
        assertThat(socketsAfter(1)).isEqualTo(2);
        awaitJoins(3);
        assertThat(socketsAfter(7)).isEqualTo(2);
        assertThat(ann.find(".offline")).isVisible();
        proxy.restore();
        assertThat(socketsAfter(1)).isEqualTo(3);
        assertThat(ann.find(".offline")).hasCount(0);
    }

    @Test
    void aServerThatStaysDownIsProbedForAMinuteAndThenInTheLastSeconds() {
        sitAt(TIMED);
        proxy.tell("{'type':'timers','timers':[{'seat':0,'millisLeft':100000,'millis':600000}]}");
        assertThat(ann.find(".prompt .clock")).hasText("1:40");
        proxy.losesAnswers = true;
        ann.page.evaluate(NETWORK);

        assertThat(probesIn(60)).isBetween(30, 60);
        assertThat(probesIn(19)).isZero();
        assertThat(probesIn(21)).isBetween(10, 20);
        assertThat(probesIn(20)).isZero();
    }

    @Test
    void aTabWithNothingAtStakeSendsNoProbe() {
        sitAt(UNTIMED);
        proxy.losesAnswers = true;
        ann.page.evaluate(NETWORK);

        assertThat(probesIn(11)).isZero();
    }

    private void sitAt(String table) {
        ann = tabs.open(Tabs.DESKTOP);
        proxy = new SocketProxy(ann);
        ann.page.clock().pauseAt(0);
        ann.page.navigate("/#" + tabs.table(ann, table).get(0));
        ann.awaitVersion(0);
    }

    private void moveOnADeadSocket() {
        proxy.losesCommands = true;
        ann.button("Flower").click();
        ann.page.waitForCondition(
                () -> !SocketProxy.ofType("command", proxy.sent).isEmpty());
        proxy.abandon();
    }

    private void awaitJoins(int count) {
        ann.page.waitForCondition(() -> SocketProxy.ofType("join", proxy.sent).size() == count);
    }

    /** Lets time pass, answers every probe, and returns how many sockets have replaced the first. */
    private int socketsAfter(int seconds) {
        ann.page.clock().runFor(seconds * 1000L);
        ann.page.evaluate("probes.splice(0).forEach((answer) => answer({ok: true}))");
        return (int) ann.page.evaluate("sockets");
    }

    private int probesIn(int seconds) {
        ann.page.clock().runFor(seconds * 1000L);
        return (int) ann.page.evaluate("probes.splice(0).length");
    }
}
