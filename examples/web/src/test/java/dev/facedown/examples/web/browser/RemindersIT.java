package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static dev.facedown.examples.web.browser.BarbarossaTable.BOB;
import static dev.facedown.examples.web.browser.BarbarossaTable.CY;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page.EmulateMediaOptions;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a player on a phone must not miss while the others play on. */
class RemindersIT {
    private static final String FLOWER = "{'type':'place','disc':'flower'}";

    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Tab ann;
    private Locator reminder;

    @BeforeEach
    void openAPhone() {
        ann = tabs.open(Tabs.SHORT_PHONE);
        reminder = ann.find(".reminder");
    }

    @Test
    void aLetterAnAnswerAndAVerdictStayUntilTheNextMove() {
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{}")) {
            table.spendGems(ANN, 3);
            table.askLetter(ANN, 3, 2);
            table.spendGems(BOB, 6);
            inSight("You asked for letter 2 from the start of sculpture 4: “e”.");

            table.play(ANN, "curse");
            assertThat(reminder).isEmpty();
            table.ask(ANN, 3, "Is it red?");
            table.answer(BOB, "yes");
            inSight("Your question: Player 2 answered “yes”.");

            table.play(ANN, "guess", ",'sculpture':3,'text':'kettle'");
            table.play(BOB, "judge", ",'correct':false");
            table.play(CY, "resign");
            ann.page.reload();
            inSight("You got sculpture 4 wrong.");
        }
    }

    @Test
    void aTimeOutStaysWithWhatWasPlayed() {
        SocketProxy proxy = new SocketProxy(ann);
        OtherSeats others = new OtherSeats(ann, tabs.table(ann, "skull", "{\"starter\":0}"));
        others.play(FLOWER, 0, 1, 2);
        proxy.timesOut(4);
        others.play(FLOWER, 0, 1, 2);

        inSight("You ran out of time. You placed a flower.");
        assertThat(ann.button("Bid 1")).isInViewport(new IsInViewportOptions().setRatio(1));
        ann.button("Bid 1").tap();
        assertThat(reminder).isEmpty();
    }

    @Test
    void aSculptorWhoRanOutOfTimeIsToldWhyTheyAreOutAndSoIsOneWhoResigned() {
        SocketProxy proxy = new SocketProxy(ann);
        List<String> tokens = tabs.table(ann, "barbarossa", "{}");
        OtherSeats others = new OtherSeats(ann, tokens);
        proxy.timesOut(1);

        others.play("{'type':'resign'}", 0, 1);

        inSight("You are out: you ran out of time while sculpting.");
        ann.page.navigate("/#" + tokens.get(1));
        inSight("You are out: you resigned.");
    }

    @Test
    void aChallengerIsToldWhichDiscWasLostAndAtLastWhyTheyAreOut() {
        OtherSeats others = new OtherSeats(ann, tabs.table(ann, "skull", "{\"starter\":0}"));
        for (int flowers = 3; flowers >= 0; flowers--) {
            others.play("{'type':'place','disc':'skull'}", 0);
            others.play(FLOWER, 1, 2);
            others.play("{'type':'bid','count':3}", 0);
            if (flowers > 0) {
                inSight("You failed the challenge.");
                others.play("{'type':'discard','disc':'flower'}", 0);
                inSight("You lost a flower, leaving %d.".formatted(flowers));
            }
        }
        others.play(FLOWER, 1, 2);

        inSight("You are out: you flipped a skull, and lost your last disc.");
    }

    @Test
    void aVerdictWaitsForTheFlipThatDecidesIt() {
        ann.page.emulateMedia(new EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        ann.page.clock().pauseAt(0);
        OtherSeats others = new OtherSeats(ann, tabs.table(ann, "skull", "{\"starter\":0}"));
        others.play("{'type':'place','disc':'skull'}", 0, 1, 2);

        ann.button("Bid 3").tap();
        assertThat(ann.find(".news")).hasText("You must flip 3 flowers.");
        assertThat(reminder).isEmpty();

        ann.page.clock().runFor(5000);
        inSight("You failed the challenge.");
    }

    private void inSight(String text) {
        assertThat(reminder).hasText(text);
        assertThat(reminder).isInViewport(new IsInViewportOptions().setRatio(1));
    }
}
