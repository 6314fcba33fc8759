package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.facedown.examples.web.browser.BarbarossaTable.ANN;
import static dev.facedown.examples.web.browser.BarbarossaTable.BOB;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BarbarossaLayoutIT {
    private static final String UNCOVERED = """
            (element) => {
              const { left, right, top, bottom } = element.getBoundingClientRect();
              const at = (y) => document.elementFromPoint((left + right) / 2, y);
              return element.contains(at(top + 2)) && element.contains(at(bottom - 2));
            }
            """;
    private static final String CUT_OFF = """
            (menu) => {
              const whole = document.body.appendChild(document.createElement('select'));
              whole.append(menu.selectedOptions[0].cloneNode(true));
              whole.style.setProperty('width', 'max-content');
              whole.style.setProperty('padding', getComputedStyle(menu).padding);
              const missing = whole.offsetWidth - menu.offsetWidth;
              whole.remove();
              return missing > 1;
            }
            """;

    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Tab ann;

    @ParameterizedTest
    @CsvSource({"375, 553, en, 6", "360, 640, ja, 3", "1024, 700, en, 4"})
    void theSelectedSculptureAndItsNotesAreInSightWhileOneAsks(int width, int height, String language, int players) {
        ann = tabs.open(options -> options.setViewportSize(width, height).setLocale(language));
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, players, "{'judging':'automatic'}")) {
            assertThat(Legibility.tooSmall(ann)).isEmpty();
            assertThat(ann.find(".tile").nth(1)).hasAccessibleName(Pattern.compile("2. (Gem|宝石)"));
            int maker = players - 1;
            int last = ann.find(".plinth").count() - 1;
            table.play(BOB, "curse");
            table.askLetter(BOB, last, 2);
            table.play(BOB, "done");
            table.spendGems(ANN, 6);
            ann.find("[name=target]").selectOption(String.valueOf(last));
            for (int number = 1; number <= 9; number++) {
                table.ask(ANN, last, "Is it number " + number + "?");
                table.answer(maker, number < 9 ? "yes" : "no");
            }
            ann.find("[name=question]").pressSequentially(language.equals("en") ? "is it" : "です");
            ann.find("[role=option]").first().waitFor();
            everythingIsInSight();

            // A curse has the most forms.
            table.play(ANN, "done");
            table.play(ANN, "curse");
            ann.find("[role=option]").first().waitFor();
            everythingIsInSight();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ja"})
    void everyFieldOfAGameHasRoomAboveAnOpenKeyboard(String language) {
        ann = tabs.open(options -> options.setViewportSize(375, 300).setLocale(language));
        try (BarbarossaTable table = new BarbarossaTable(tabs, ann, 3, "{'judging':'automatic'}")) {
            hasRoom("gems", 60);
            table.spendGems(ANN, 6);
            hasRoom("question", 200);
            ann.find("[role=option]").first().click();
            assertThat(ann.find("[name=question]")).not().isEmpty();
            table.play(ANN, "done");
            hasRoom("guess", 200);

            // What was typed stays, beside a button that discards it.
            table.play(ANN, "done");
            hasRoom("question", 200);
            table.play(ANN, "curse");
            hasRoom("question", 200);
            hasRoom("guess", 200);
            hasRoom("position", 60);
        }
    }

    @Test
    void soHasEveryFieldOfTheStudioAndTheRules() {
        ann = tabs.alone("barbarossa");
        ann.page.setViewportSize(375, 300);
        for (String name : List.of("topic", "reading", "synonyms", "clue")) {
            hasRoom(name, 300);
        }

        ann.page.navigate("/");
        ann.find(".box[data-theme=barbarossa]").click();
        ann.find("summary").click();
        for (String name : List.of("goal", "pegTable", "language")) {
            hasRoom(name, 140);
        }
    }

    private void hasRoom(String name, double width) {
        Locator field = ann.find("[name=" + name + "]");
        field.focus();
        assertThat(field.boundingBox().width).as(name).isGreaterThan(width);
        assertThat(field.evaluate(UNCOVERED)).as(name).isEqualTo(true);
        assertThat(ann.scrollsSideways()).isFalse();
    }

    private void everythingIsInSight() {
        for (String part : List.of(
                ".notebook h2",
                ".notebook .taken",
                ".notebook li:last-child",
                ".notebook li:nth-last-child(3)",
                "[name=guess]",
                "[data-command=done]")) {
            assertThat(ann.find(part).evaluate(UNCOVERED)).as(part).isEqualTo(true);
        }
        assertThat(ann.find(".plinth[aria-pressed=true]")).isInViewport(new IsInViewportOptions().setRatio(0.9));
        for (Locator menu : ann.find(".inquiry select").all()) {
            assertThat(menu.evaluate(CUT_OFF)).as(menu.getAttribute("name")).isEqualTo(false);
        }
        assertThat(Legibility.tooSmall(ann)).isEmpty();
        assertThat(ann.scrollsSideways()).isFalse();
    }
}
