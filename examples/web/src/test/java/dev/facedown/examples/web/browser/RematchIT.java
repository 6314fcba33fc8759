package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RematchIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void playingAgainLeadsEachViewerToTheirOwnPlaceAtOneNewTable() {
        Party party = tabs.party("skull", "{\"winsNeeded\":1}");
        OtherSeats others = new OtherSeats(party.ann, party.tokens);
        party.version = others.play("{'type':'resign'}", 1, 2);
        party.sit(party.cy, party.spectator);
        assertThat(party.spectator.find(".reason")).containsText("Everyone else is out.");
        assertThat(party.spectator.find("#rematch")).hasCount(0);

        party.cy.button("Play again").click();
        assertThat(party.ann.find(".invitation")).hasText("A rematch is waiting.");
        party.ann.button("Play again").click();
        party.spectator.button("Watch the rematch").click();
        party.cy.awaitVersion(0);
        party.version = 0;
        party.follow(party.ann, party.cy, party.spectator);
        party.play(party.cy, "Skull");

        assertThat(party.cy.story()).contains("You placed a skull.");
        assertThat(party.ann.story()).contains("<b>Cy</b> placed a disc.");
        assertThat(party.ann.find("[aria-label=Ann] .tag")).hasText("you");
        assertThat(party.spectator.find("h1")).containsText("Watching");
        party.ann.find(".brand").click();
        assertThat(party.ann.find(".recent a")).hasCount(2);
        assertThat(party.ann.find(".recent a").last()).containsText("Finished");
    }
}
