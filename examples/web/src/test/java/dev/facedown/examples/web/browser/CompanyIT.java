package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.ServerFixture;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Pauses, and players who leave. */
class CompanyIT extends ServerFixture {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void aPlayerWhoHasGoneCanBeReplacedByABotAndTakesTheSeatBack() {
        ApiClient api = start("--bot-pause", "0");
        ApiClient.Links links = api.create(
                "{'game':'skull','seats':[{'name':'Ann'},{'name':'Bob'},{'bot':true}]," + "'rules':{'starter':0}}");
        Tab ann = tabs.open(Tabs.SHORT_PHONE, api.address().toString());
        Tab bob = tabs.open(Tabs.DESKTOP, api.address().toString());
        ann.page.navigate("/#" + links.seat(0));
        ann.awaitVersion(1);
        ann.button("Flower").click();
        assertThat(ann.find(".company")).hasText("Bob is not connected. After 1 minute away, a bot can take a seat.");

        clock.advance(Duration.ofMinutes(1));
        ann.button("Let a bot play for Bob").click();

        ann.awaitVersion(3);
        assertThat(ann.find("[aria-label=Bob] .tag")).hasText("bot");
        bob.page.navigate("/#" + links.spectator());
        assertThat(bob.find(".company")).hasText("A bot is playing for Bob.");
        bob.page.navigate("/#" + links.seat(1));
        assertThat(bob.find(".company")).containsText("A bot is playing for you.");
        bob.button("Take my seat back").click();
        assertThat(ann.find("[aria-label=Bob] .tag")).hasCount(0);
        assertThat(bob.find(".company")).isEmpty();
        ann.button("Flower").click();
        assertThat(bob.find(".dock.due")).isVisible();
        ann.page.close();
        bob.page.close();
    }

    @Test
    void everyoneIsToldWhoPausedAndWhoResumed() {
        List<Tab> four = List.of(
                tabs.open(Tabs.DESKTOP), tabs.open(Tabs.DESKTOP), tabs.open(Tabs.SMALL_PHONE), tabs.open(Tabs.DESKTOP));
        String table =
                "{\"game\":\"skull\",\"turnSeconds\":30,\"seats\":[{\"name\":\"Ann\"},{},{\"name\":\"<b>Cy</b>\"}]}";
        Party party = new Party(four, tabs.table(four.get(0), table)).sit();
        assertThat(party.spectator.find(".pause")).hasCount(0);

        party.cy.button("Pause the game").click();

        assertThat(party.cy.find(".prompt")).hasText("You paused the game.");
        assertThat(party.spectator.find(".prompt")).hasText("<b>Cy</b> paused the game.");
        assertThat(party.spectator.find(".company button")).hasCount(0);
        party.ann.page.reload();
        assertThat(party.ann.find(".prompt")).hasText("<b>Cy</b> paused the game.");
        assertThat(party.ann.find(".clock")).hasCount(0);
        assertThat(party.ann.commandsOffered()).isEmpty();

        party.ann.button("Resume").click();

        assertThat(party.cy.find(".company")).hasText("Ann resumed the game.");
        assertThat(party.cy.find(".prompt .clock")).isVisible();
        party.play(party.cy, "Skull");
        party.cy.page.clock().setFixedTime(System.currentTimeMillis() + 10_000);
        assertThat(party.cy.find(".company")).not().containsText("resumed");
    }

    @Test
    void aMoveThatCrossesAPauseIsPlayedWhenTheGameGoesOn() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        SlowLine line = new SlowLine(ann);
        ann.page.navigate("/#" + tabs.table(ann, "skull", "{}").get(0));
        ann.button("Skull").click();
        ann.button("Pause the game").click();
        ann.button("Resume").waitFor();
        line.deliver();
        ann.page.waitForCondition(() -> ann.frames.toString().contains("rejected"));

        ann.button("Resume").click();

        ann.awaitVersion(1);
        assertThat(ann.story()).contains("You placed a skull.");
        assertThat(ann.find(".dock > .problem")).isEmpty();
    }

    @Test
    void aPauseKeepsWhatWasBeingTyped() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            table.spendGems(ANN, 6);
            table.play(ANN, "done");
            ann.find("[name=question]").fill("Is it r");

            // A click from a script leaves the focus alone, as another player's pause does.
            ann.button("Pause the game").dispatchEvent("click");
            ann.button("Resume").waitFor();
            ann.page.keyboard().type("ed");
            ann.button("Resume").dispatchEvent("click");
            ann.button("Pause the game").waitFor();
            ann.page.keyboard().type("?");

            assertThat(ann.find("[name=question]")).hasValue("Is it red?");
        }
    }
}
