package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ResumingIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Party party;
    private Tab ann;
    private SocketProxy proxy;

    @Test
    void nothingIsMissedOrDoubledHoweverAnnLosesHerConnection() {
        party = tabs.party("skull", "{\"starter\":0}");
        ann = party.ann;
        proxy = new SocketProxy(ann);
        party.sit(ann, party.bob, party.cy);
        party.play(ann, "Skull");
        party.play(party.bob, "Flower");
        party.play(party.cy, "Flower");

        aMoveThatNeverArrivedIsSentAgainAndASecondClickIsNot();
        movesMadeWhileTheConnectionIsDownArriveOnce();
        aMoveWhoseAnswerWasLostIsPlayedOnce();
        aReloadShowsTheSameGame();
        aChangeOfLanguageTellsTheSameGame();
    }

    private void aMoveThatNeverArrivedIsSentAgainAndASecondClickIsNot() {
        proxy.losesCommands = true;
        ann.button("Flower").dblclick();
        ann.page.waitForCondition(
                () -> SocketProxy.ofType("command", proxy.sent).size() > 1);
        proxy.cut();
        proxy.restore();

        party.moved();
        List<JsonNode> afterTheOpening =
                SocketProxy.ofType("command", proxy.sent).stream().skip(1).toList();
        assertThat(afterTheOpening).hasSizeGreaterThan(1).containsOnly(afterTheOpening.get(0));
        assertThat(ann.story()).containsOnlyOnce("You placed a flower.");
    }

    private void movesMadeWhileTheConnectionIsDownArriveOnce() {
        int seen = party.version;
        proxy.cut();
        assertThat(ann.find(".offline")).isVisible();
        party.follow(party.bob, party.cy);
        party.play(party.bob, "Flower");
        party.play(party.cy, "Bid 1");
        proxy.restore();

        ann.awaitVersion(party.version);
        assertThat(ann.find(".offline")).hasCount(0);
        assertThat(SocketProxy.last("join", proxy.sent).get("after").asInt()).isEqualTo(seen);
        assertThat(ann.story()).containsOnlyOnce("<b>Cy</b> bid 1.");
    }

    private void aMoveWhoseAnswerWasLostIsPlayedOnce() {
        proxy.losesAnswers = true;
        party.play(ann, "Bid 2");
        proxy.cut();
        proxy.restore();

        ann.awaitVersion(party.version);
        assertThat(SocketProxy.last("result", proxy.received)
                        .at("/result/repeat")
                        .asBoolean())
                .isTrue();
        assertThat(ann.story()).containsOnlyOnce("You bid 2.");
        assertThat(ann.find(".problem")).isEmpty();
    }

    private void aReloadShowsTheSameGame() {
        List<String> story = ann.story();
        String table = ann.find("main").ariaSnapshot();
        ann.page.reload();

        ann.awaitVersion(party.version);
        assertThat(ann.story()).isEqualTo(story);
        assertThat(ann.find("main").ariaSnapshot()).isEqualTo(table);
    }

    private void aChangeOfLanguageTellsTheSameGame() {
        List<String> english = ann.story();
        ann.button("日本語").click();

        assertThat(ann.find(".news")).containsText("あなたが");
        assertThat(ann.story())
                .hasSameSizeAs(english)
                .contains("あなたがドクロを置きました。")
                .doesNotContainAnyElementsOf(english);
        party.play(party.bob, "Bid 3");
        party.play(party.cy, "Pass");
        party.play(ann, "パス");
        assertThat(party.bob.story()).containsOnlyOnce("Ann passed.");
    }
}
