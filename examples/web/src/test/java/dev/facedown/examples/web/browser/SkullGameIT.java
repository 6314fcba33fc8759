package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SkullGameIT {
    private static final String BOB_STARTS = "{\"starter\":1}";

    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void aWholeGameOffersJustTheLegalCommandsAndShowsNobodyAnothersDisc() {
        Party party = tabs.party("skull", BOB_STARTS).sit();
        party.afterEachMove(() -> party.tabs.forEach(tab -> offersJustTheLegalCommands(tab, party.version)));

        assertThat(party.spectator.find("#resign")).hasCount(0);
        bobFlipsAnnsSkull(party);
        annFlipsHerOwnSkull(party);
        cyWinsTwice(party);

        assertThat(party.cy.find(".outcome h2")).hasText("You win!");
        assertThat(party.spectator.find(".outcome h2")).hasText("<b>Cy</b> wins!");
        assertThat(party.cy.scrollsSideways()).isFalse();
        assertThat(party.ann.find(".reason")).hasText("The winner was first to 2 rosettes.");
        assertThat(party.ann.find(".outcome li > span"))
                .hasText(new String[] {"2 rosettes, 4 discs", "0 rosettes, 3 discs", "0 rosettes, 3 discs"});
        theSpectatorStepsThroughTheGame(party);
        annRestsOnADecidingFlipWithHerHandInSight(party);
        for (int viewer = 0; viewer < party.tabs.size(); viewer++) {
            List<JsonNode> frames = party.tabs.get(viewer).frames;
            assertThat(frames).hasSizeGreaterThan(party.version);
            assertThat(SkullSecrets.leaks(frames, viewer)).isEmpty();
            assertThat(frames.toString()).doesNotContain(party.tokens);
        }
        assertThat(SkullSecrets.leaks(party.ann.frames, 1))
                .as("Ann's frames, had they gone to Bob")
                .contains(
                        "discPlaced of seat 0",
                        "discLost of seat 0",
                        "stack of seat 0",
                        "hand",
                        "lost",
                        "You placed a skull.");
    }

    private static void bobFlipsAnnsSkull(Party party) {
        open(party, "Skull");
        assertThat(party.ann.find(".mat [data-face=skull]")).hasCount(1);
        assertThat(party.spectator.find(".mat [data-face=hidden]")).hasCount(3);
        party.play(party.bob, "Bid 3");
        party.play(party.bob, "<b>Cy</b>");
        party.play(party.bob.find("[aria-label=Ann] .mat"));
        assertThat(party.spectator.find(".mat .up[data-face=flower]")).hasCount(2);
        assertThat(party.spectator.find("[aria-label=Ann] .up[data-face=skull]"))
                .hasCount(1);
        party.play(party.ann, "Disc 2");
        assertThat(party.bob.find(".lost .disc")).hasCount(1);
    }

    private static void annFlipsHerOwnSkull(Party party) {
        open(party, "Skull");
        party.play(party.bob, "Flower");
        party.play(party.cy, "Bid 1");
        party.play(party.ann, "Bid 2");
        party.play(party.bob, "Pass");
        assertThat(party.spectator.find(".call")).hasText(new String[] {"2", "Pass", "1"});
        party.play(party.cy, "Pass");
        party.play(party.ann, "Skull");
        assertThat(party.ann.find(".lost [data-face=skull]")).hasCount(1);
    }

    private static void cyWinsTwice(Party party) {
        open(party, "Flower");
        party.play(party.ann, "Bid 1");
        party.play(party.bob, "Pass");
        party.play(party.cy, "Bid 2");
        party.play(party.ann, "Pass");
        party.play(party.cy, "Ann");
        open(party, "Flower");
        party.play(party.cy, "Bid 1");
        party.play(party.ann, "Pass");
        party.play(party.bob, "Pass");
    }

    private static void open(Party party, String annsDisc) {
        party.play(party.ann, annsDisc);
        party.play(party.bob, "Flower");
        party.play(party.cy, "Flower");
    }

    private static void theSpectatorStepsThroughTheGame(Party party) {
        Tab tab = party.spectator;
        tab.button("To the start").click();
        tab.awaitVersion(0);
        assertThat(tab.find(".mat .disc")).hasCount(0);
        assertThat(tab.story()).hasSize(1);
        tab.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
        tab.awaitVersion(4);
        assertThat(tab.find(".mat .up")).hasCount(1);
        assertThat(tab.find(".mat [data-face=hidden]")).hasCount(2);
        tab.button("To the end").click();
        tab.awaitVersion(party.version);
        assertThat(tab.find(".outcome")).isVisible();
    }

    private static void annRestsOnADecidingFlipWithHerHandInSight(Party party) {
        Tab ann = party.ann;
        ann.button("To the start").click();
        ann.awaitVersion(0);
        assertThat(ann.find(".hand .disc")).hasCount(4);
        // From the end, back over the last round to the flip of Ann's disc that won Cy the one before.
        ann.button("To the end").click();
        ann.awaitVersion(party.version);
        for (int steps = 0; steps < 8; steps++) {
            ann.press("ArrowLeft");
        }

        assertThat(ann.find(".stepper")).containsText("Move " + (party.version - 6) + " of");
        assertThat(ann.find(".verdict")).hasText("All flowers!");
        assertThat(ann.find("[aria-label=Ann] .up[data-face=flower]")).hasCount(1);
        assertThat(ann.find(".hand .disc")).hasCount(2);
        assertThat(ann.commandsOffered()).isEmpty();
    }

    private static void offersJustTheLegalCommands(Tab tab, int version) {
        List<String> legal = tab.view(version).get("legal").findValuesAsText("type");
        List<String> offered = tab.commandsOffered();
        assertThat(new HashSet<>(offered)).isEqualTo(Set.copyOf(legal));
        // A hand of three flowers has three buttons for one command.
        assertThat(withoutPlacing(offered)).containsExactlyInAnyOrderElementsOf(withoutPlacing(legal));
    }

    private static List<String> withoutPlacing(List<String> types) {
        return types.stream().filter(type -> !type.equals("place")).toList();
    }

    @Test
    void flippedDiscsAreSeenBeforeTheNextRoundClearsThem() {
        Party party = tabs.party("skull", BOB_STARTS);
        Page watching = party.spectator.page;
        watching.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        watching.clock().pauseAt(0);
        party.sit();
        open(party, "Skull");
        party.play(party.bob, "Bid 1");
        party.play(party.cy, "Pass");
        party.follow(party.ann);
        party.play(party.ann, "Pass");

        assertThat(party.spectator.find(".news")).hasText("Bob must flip 1 flower.");
        assertThat(party.spectator.find(".mat .up")).hasCount(0);
        watching.clock().runFor(1000);
        assertThat(party.spectator.find("[aria-label=Bob] .up[data-face=flower]"))
                .hasCount(1);
        assertThat(party.spectator.story()).last().isEqualTo("Bob flipped a flower on their own mat.");
        watching.clock().runFor(5000);
        party.spectator.awaitVersion(party.version);
        assertThat(party.spectator.find(".mat .disc")).hasCount(0);
    }

    @Test
    void resigningAsksFirst() {
        Tab ann = tabs.alone("skull");
        ann.button("Resign").click();
        ann.press("f");
        ann.button("Keep playing").click();
        ann.button("Resign").click();
        ann.find("dialog .danger").click();

        ann.awaitVersion(1);
        assertThat(ann.story()).contains("You resigned.").doesNotContain("You placed a flower.");
        assertThat(ann.find("#resign, [data-command]")).hasCount(0);
    }
}
