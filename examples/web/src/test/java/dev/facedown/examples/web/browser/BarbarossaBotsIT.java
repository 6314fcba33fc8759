package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BarbarossaBotsIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void botsSculptInClayAndThePageSaysWhatTheyCanDo() {
        Tab ann = tabs.open(Tabs.SMALL_PHONE);
        // With no curses, nothing interrupts Ann.
        ann.page.navigate("/#" + tabs.table(ann, """
                {"game": "barbarossa", "rules": {"curseStones": 0},
                 "seats": [{"name": "Ann"}, {"bot": true}, {"bot": true}]}
                """).get(0));
        assertThat(ann.find(".studio .about-bots")).containsText("Bots cannot see clay");
        ann.button("Help").click();
        assertThat(ann.find("dialog[open] h2")).isInViewport();
        assertThat(ann.find("dialog[open] .about-bots")).containsText("I don't know");
        ann.button("Close").click();

        for (int number = 1; number <= 3; number++) {
            assertThat(ann.find(".riddle h2")).containsText(number + " of 3");
            ann.find("[name=topic]").fill("thingamajig" + number);
            ann.button("Add a ball").click();
            ann.button("Put it on the stage").click();
        }
        assertThat(ann.find(".plinth:has(.lump)")).hasCount(9);
        assertThat(ann.find(".plinth .worded")).hasCount(0);

        awaitOwnTurn(ann);
        assertThat(ann.find(".curse")).hasCount(0);
        ann.find("[name=gems]").fill("6");
        ann.button("Spend gems").click();
        ann.find("[name=question]").tap();
        assertThat(ann.find("#asking-a-bot")).isInViewport();
        assertThat(ann.find("[name=question]"))
                .hasAccessibleDescription(ann.find("#asking-a-bot").textContent());
        ann.find("[name=question]").fill("is this made out of metal");
        ann.button("Ask").tap();
        assertThat(ann.find(".notebook li:has-text('is this made out of metal')"))
                .containsText(Pattern.compile("metal(yes|no|maybe)$"));
        assertThat(ann.scrollsSideways()).isFalse();
    }

    @Test
    void aTableOfPeopleSaysNothingOfBots() {
        Tab ann = tabs.alone("barbarossa");
        ann.button("Help").click();
        assertThat(ann.find("dialog[open] .guide")).isVisible();
        assertThat(ann.button("Close")).isInViewport();
        assertThat(ann.find(".about-bots")).hasCount(0);
    }

    /** A bot may start, and then may ask Ann or guess at her work. */
    private static void awaitOwnTurn(Tab ann) {
        while (true) {
            Locator control = ann.find("main[aria-busy=false] :is([data-command=roll], [data-command=answer],"
                            + " [data-command=judge])")
                    .last();
            if ("roll".equals(control.getAttribute("data-command"))) {
                return;
            }
            control.click();
        }
    }
}
