package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.Eraser;
import dev.facedown.table.Seat;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SecretsIT {
    private static final String TABLE = """
            {"game": "%s", "seats": [{"name": "Ann"}, {"name": "Bob"}, {"name": "Cy"}], "revealSecrets": %s}""";
    private static final String WARNING = "After the game, every player and spectator can read all secret moves.";
    private static final String RESIGN = "{'type':'resign'}";

    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void theLobbyOffersTheChoiceUntickedAndTheTableThenStatesIt() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        ann.page.navigate("/");
        assertThat(ann.find("[name=revealSecrets]")).not().isChecked();

        ann.page.getByLabel("Reveal secrets at the end").check();
        ann.find("#create").click();
        ann.page.getByText("Sit here").click();

        assertThat(ann.find(".revealing")).hasText(WARNING);
        ann.find("#help").click();
        assertThat(ann.find(".facts .changed")).containsText("Reveal secrets at the endYes");
    }

    @Test
    void everyoneIsWarnedBeforeTheyPlayAndCanSwitchTheSecretsOnAtTheEnd() {
        Tab ann = tabs.open(Tabs.SHORT_PHONE);
        Tab spectator = tabs.open(Tabs.DESKTOP);
        List<String> tokens = tabs.table(ann, TABLE.formatted("skull", true));
        OtherSeats others = new OtherSeats(ann, tokens);
        spectator.page.navigate("/#" + tokens.get(3));
        others.play("{'type':'place','disc':'skull'}", 1);
        assertThat(ann.find(".revealing")).isInViewport();
        assertThat(spectator.find(".revealing")).isInViewport();
        assertThat(ann.find(".secrets")).hasCount(0);

        ann.button("Flower").click();
        assertThat(ann.find(".revealing")).hasCount(0);
        spectator.awaitVersion(others.play(RESIGN, 1, 2));
        List<String> asTold = spectator.story();
        assertThat(asTold).contains("Bob placed a disc.", "Ann placed a disc.");

        spectator.page.getByLabel("Show all secrets").check();
        assertThat(spectator.find(".story")).containsText("Bob placed a skull.Ann placed a flower.");
        spectator.page.getByLabel("Show all secrets").uncheck();
        assertThat(spectator.story()).isEqualTo(asTold);

        ann.page.getByLabel("Show all secrets").check();
        ann.press("ArrowLeft", "ArrowLeft", "ArrowLeft");
        assertThat(ann.find(".news")).hasText("Bob placed a skull.");
        assertThat(ann.find(".news")).isInViewport();
        ann.find("#language").click();
        assertThat(ann.find(".news")).hasText("Bobがドクロを置きました。");

        ann.find("#rematch").click();
        ann.awaitVersion(0);
        assertThat(ann.find(".revealing")).isInViewport();
    }

    @Test
    void anyOtherTableHasNoWarningAndNoSwitch() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        OtherSeats others = new OtherSeats(ann, tabs.table(ann, TABLE.formatted("skull", false)));
        assertThat(ann.find(".revealing")).hasCount(0);

        others.play(RESIGN, 1, 2);

        assertThat(ann.find(".stepper")).isVisible();
        assertThat(ann.find(".secrets")).hasCount(0);
    }

    @Test
    void anOpenPageDropsTextThatIsErased() {
        Tab ann = tabs.open(Tabs.SHORT_PHONE);
        List<String> tokens = tabs.table(ann, TABLE.formatted("barbarossa", true));
        OtherSeats others = new OtherSeats(ann, tokens);
        assertThat(ann.find(".revealing")).isInViewport();
        others.play("{'type':'sculpt','topic':'teapot'}", 1);
        others.play(RESIGN, 1, 2);
        ann.page.getByLabel("Show all secrets").check();
        assertThat(ann.find(".story")).containsText("Bob put sculpture 1, “teapot”, on the stage.");

        Eraser.erase(tabs.db(), Clock.systemUTC(), new ApiClient.Links(tokens, tokens.get(3)), Seat.of(1));

        assertThat(ann.find(".story")).containsText("Bob put sculpture 1, “[…]”, on the stage.");
        ann.page.getByLabel("Show all secrets").uncheck();
        assertThat(ann.find("#app")).not().containsText("teapot");
    }
}
