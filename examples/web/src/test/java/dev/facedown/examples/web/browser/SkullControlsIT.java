package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SkullControlsIT {
    private static final String FLOWER = "{'type':'place','disc':'flower'}";
    private static final String SIX = """
            {"game": "skull", "seats": [{"name": "Ann"}, {"name": "Bob"}, {"name": "Bartholomew the Third"}, {}, {}, {}],
             "rules": {"starter": 0, "lastChance": true}, "turnSeconds": 180, "hints": true}""";

    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void aDoubleTapPlaysOneMoveAndAPhoneShowsEveryMat() {
        Tab ann = tabs.open(Tabs.SHORT_PHONE);
        ann.page.clock().install();
        OtherSeats others = new OtherSeats(ann, tabs.table(ann, SIX));
        int version = others.play(FLOWER, 1, 2, 3, 4, 5);
        ann.page.clock().pauseAt(System.currentTimeMillis() + 2000);

        tapAgainOnceAnswered(ann, ann.button("Flower"), ++version);
        others.play(FLOWER, 0, 1, 2, 3, 4, 5);
        assertThat(coveredOrOffScreen(ann, ".mat, .piece, #hint")).isEmpty();
        others.play("{'type':'bid','count':5}", 0);
        version = others.play("{'type':'pass'}", 1, 2, 3, 4, 5);
        assertThat(coveredOrOffScreen(ann, ".mat, .rivals button")).isEmpty();
        assertThat(Legibility.tooSmall(ann)).isEmpty();
        tapAgainOnceAnswered(ann, ann.find("[aria-label=Bob] .mat"), ++version);

        assertThat(ann.find("[aria-label=Bob] .up")).hasCount(1);
        ann.find("[aria-label=Bob] .mat").tap();
        ann.awaitVersion(version + 1);
        assertThat(ann.find("[aria-label=Bob] .up")).hasCount(2);
    }

    /** The page's clock stands still, so the second tap is within the moment however slow the machine is. */
    private static void tapAgainOnceAnswered(Tab tab, Locator target, int version) {
        BoundingBox box = target.boundingBox();
        for (int taps = 0; taps < 2; taps++) {
            tab.page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
            tab.page.clock().runFor(100);
            tab.awaitVersion(version);
        }
        tab.page.clock().runFor(500);
    }

    private static List<?> coveredOrOffScreen(Tab tab, String selector) {
        assertThat(tab.find(selector).count()).isGreaterThan(6);
        return (List<?>) tab.find(selector).evaluateAll("""
                (all) => all.filter((each) => {
                  const box = each.getBoundingClientRect();
                  const floor = each.closest('.dock') ? innerHeight : document.querySelector('.dock').getBoundingClientRect().top;
                  return box.top < 0 || box.bottom > floor;
                }).map((each) => each.outerHTML)""");
    }

    @Test
    void aTypedNumberIsBidWholeAndAHintLastsForItsDecision() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        ann.page.clock().install();
        OtherSeats others = new OtherSeats(ann, tabs.table(ann, SIX));
        assertThat(ann.find(".plays")).containsText("The first move has five minutes more");
        ann.press("h");
        others.play(FLOWER, 1, 2, 3, 4, 5);
        assertThat(ann.find("p.advice")).hasText(Pattern.compile("The strong bot:((Flower|Skull) \\d+%){2}"));
        int version = others.play(FLOWER, 0);
        assertThat(ann.find("#hint")).isVisible();
        ann.page.clock().pauseAt(System.currentTimeMillis() + 2000);

        // Only six discs are down.
        ann.press("1", "0");
        ann.page.clock().runFor(1000);
        ann.awaitVersion(version);
        version = others.play(FLOWER, 0, 1, 2, 3, 4, 5);
        ann.press("1", "0");

        ann.awaitVersion(version + 1);
        assertThat(ann.story()).contains("You bid 10.");
    }

    @Test
    void enterEndsATypedNumber() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        ann.page.clock().pauseAt(0);
        int version = new OtherSeats(ann, tabs.table(ann, SIX)).play(FLOWER, 0, 1, 2, 3, 4, 5);

        ann.press("1", "Enter");

        ann.awaitVersion(version + 1);
        assertThat(ann.story()).contains("You bid 1.");
    }

    @Test
    void helpHasThisTablesRulesAndOptions() {
        Tab guest = tabs.open(Tabs.DESKTOP);
        guest.page.navigate("/#" + tabs.table(guest, SIX).get(1));
        guest.find("#help").click();

        assertThat(guest.find(".guide")).containsText("three flowers and a skull");
        assertThat(guest.find(".guide")).containsText("to win 2 challenges");
        assertThat(guest.find(".guide")).containsText("you borrow the Last Chance disc");
        assertThat(guest.find(".guide")).containsText("Ann starts the first round.");
        assertThat(guest.find("dialog[open] h2")).hasText("Skull");
        assertThat(guest.find(".facts .changed > dd:not(.hint)")).hasText(new String[] {"3 minutes", "Yes", "Ann"});
        assertThat(guest.find(".facts")).containsText("The first move gets five minutes more.");
        assertThat(guest.find(".facts")).not().containsText("sculpt");

        guest.press("Escape");
        guest.find("#language").click();
        assertThat(guest.find("h1")).hasText("スカル");
        assertThat(guest.find(".guide")).containsText("ドクロ");
        guest.find(".brand").click();
        assertThat(guest.find(".recent strong")).hasText("スカル");
    }

    @Test
    void keysThatWereMeantForAVanishedFieldPlayNothing() {
        Tab ann = tabs.open(Tabs.DESKTOP);
        ann.page.clock().install();
        OtherSeats others = new OtherSeats(ann, tabs.table(ann, "skull", "{}"));
        assertThat(ann.find("#hint")).hasCount(0);
        ann.page.clock().pauseAt(System.currentTimeMillis() + 2000);
        // The page did not draw this field, so its next drawing removes it.
        ann.page.evaluate("document.querySelector('.dock').appendChild(document.createElement('input')).focus()");
        ann.page.keyboard().type("Is it ");
        others.play(FLOWER, 1);

        ann.page.keyboard().type("soft");
        ann.awaitVersion(1);
        ann.page.clock().runFor(2500);
        ann.press("f");

        ann.awaitVersion(2);
        assertThat(ann.story()).contains("You placed a flower.");
    }
}
