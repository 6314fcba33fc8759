package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A seat is on one device at a time. */
class ClaimIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    /** Makes a table without bots in the lobby, and returns its links. */
    private static List<String> invite(Tab creator) {
        creator.page.navigate("/");
        creator.find(".seats").waitFor();
        creator.find(".switch label:first-child").all().forEach(Locator::click);
        creator.find("#create").click();
        creator.find(".links").waitFor();
        return creator.find(".links input").all().stream()
                .map(Locator::inputValue)
                .toList();
    }

    private static void assertToldItIsSpent(Tab tab) {
        assertThat(tab.find(".notice")).containsText("This link has been used");
        assertThat(tab.find(".board")).hasCount(0);
        tab.page.waitForCondition(() -> tab.faults.removeIf(fault -> fault.contains("410")));
    }

    @Test
    void theCreatorCannotLookAtAFriendsSeatAndTheFriendCanOpenTheInvitationAgain() {
        Tab creator = tabs.open(Tabs.DESKTOP);
        Tab friend = tabs.open(Tabs.PHONE);
        String invitation = invite(creator).get(1);
        friend.page.navigate(invitation);
        friend.button("Skull").click();
        friend.awaitVersion(1);

        creator.find(".links a").nth(1).click();

        assertToldItIsSpent(creator);
        assertThat(creator.frames).isEmpty();
        creator.page.goBack();
        assertThat(creator.find(".links li").nth(1)).containsText("Seated on another device");
        assertThat(creator.find(".links li").nth(1).locator("input, a")).hasCount(0);
        friend.page.navigate("/");
        friend.page.navigate(invitation);
        friend.awaitVersion(1);
        assertThat(friend.story()).contains("You placed a skull.");
    }

    @Test
    void aFriendWhoseSeatWasOpenedFirstIsToldAndTheCreatorCanHandItOver() {
        Tab creator = tabs.open(Tabs.DESKTOP);
        Tab friend = tabs.open(Tabs.PHONE);
        String invitation = invite(creator).get(1);
        creator.find(".links a").nth(1).click();
        creator.awaitVersion(0);

        friend.page.navigate(invitation);
        assertToldItIsSpent(friend);

        creator.find(".masthead a.button").click();
        assertThat(creator.find(".links li").nth(1)).containsText("You sat here on this device.");
        friend.page.navigate(creator.find(".links input").nth(1).inputValue());
        friend.awaitVersion(0);
        creator.page.goBack();
        assertToldItIsSpent(creator);
    }

    @Test
    void aSeatMovesToAnotherDeviceAndBack() {
        Tab phone = tabs.open(Tabs.PHONE);
        Tab laptop = tabs.open(Tabs.DESKTOP);
        String invitation = "/#" + tabs.table(phone, "skull", "{}").get(1);
        phone.page.navigate(invitation);
        phone.find(".masthead a.button").click();
        assertThat(phone.find(".links li")).hasCount(1);
        String link = phone.find(".links input").inputValue();
        phone.page.goBack();
        phone.awaitVersion(0);

        laptop.page.navigate(link);
        laptop.button("Skull").click();
        laptop.awaitVersion(1);

        assertToldItIsSpent(phone);
        assertThat(phone.frames.toString()).doesNotContain("You placed");
        phone.page.navigate(laptop.page.url());
        phone.awaitVersion(1);
        assertToldItIsSpent(laptop);
        phone.page.navigate(invitation);
        phone.page.waitForCondition(() -> phone.faults.removeIf(fault -> fault.contains("410")));
        phone.awaitVersion(1);
    }

    @Test
    void aClaimWhoseAnswerIsLostCostsNoSeatEvenAfterAReload() {
        Tab ann = tabs.open(Tabs.PHONE);
        String invitation = tabs.table(ann, "skull", "{}").get(0);
        ann.page.route("**/api/claim", route -> {
            assertThat(route.fetch().status()).isEqualTo(200);
            route.fulfill(new Route.FulfillOptions().setBody("cut off"));
        });
        ann.page.navigate("/#" + invitation);
        assertThat(ann.find(".notice")).hasText("The server cannot be reached.");

        ann.page.reload();
        assertThat(ann.find(".notice")).hasText("The server cannot be reached.");
        ann.page.unroute("**/api/claim");

        ann.awaitVersion(0);
        assertThat(ann.token()).isNotEqualTo(invitation);
    }

    @Test
    void linksThatWorkOnlyOnThisComputerSaySoWithTheFlagThatMendsIt() {
        Tab local = tabs.open(Tabs.PHONE);
        String server = invite(local).get(0).replaceFirst("/#.*", "");
        assertThat(local.find(".local")).containsText("--host 0.0.0.0");
        assertThat(local.scrollsSideways()).isFalse();

        // The same server, under a name that another device could use.
        Tab named = tabs.open(Tabs.DESKTOP, "http://games.test");
        named.page.route("**/*", route -> {
            String url = route.request().url().replace("http://games.test", server);
            route.fulfill(new Route.FulfillOptions().setResponse(route.fetch(new Route.FetchOptions().setUrl(url))));
        });
        assertThat(invite(named).get(0)).startsWith("http://games.test/#");
        assertThat(named.find(".local")).hasCount(0);
    }
}
