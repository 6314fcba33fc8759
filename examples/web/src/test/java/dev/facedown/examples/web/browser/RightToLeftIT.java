package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each name and text here is one Hebrew word, so whatever else is on the page must run from left to right. */
class RightToLeftIT {
    private static final String TABLE = """
            {"game": "%s", "rules": %s, "revealSecrets": true,
             "seats": [{"name": "דנה"}, {"name": "יוסי"}, {"name": "רות"}]}""";
    private static final String RESIGN = "{'type':'resign'}";

    /** Measures each Hebrew word and each other character, and lists those drawn left of the one before on a line. */
    private static final String OUT_OF_ORDER = """
            () => {
              const found = [];
              const previous = new Map();
              const texts = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
              while (texts.nextNode()) {
                const node = texts.currentNode;
                let block = node.parentElement;
                while (getComputedStyle(block).display === 'inline') block = block.parentElement;
                for (const { 0: text, index } of node.data.matchAll(/\\p{sc=Hebrew}+|[^\\s\\p{Cf}]/gu)) {
                  const range = new Range();
                  range.setStart(node, index);
                  range.setEnd(node, index + text.length);
                  const [box] = [...range.getClientRects()].filter(({ width }) => width > 0);
                  if (!box) continue;
                  const before = previous.get(block);
                  const sameLine = before && box.top + box.height / 2 < before.bottom;
                  if (sameLine && box.left < before.left) found.push(`${text} in ${block.textContent}`);
                  previous.set(block, box);
                }
              }
              return found;
            }""";

    @RegisterExtension
    final Tabs tabs = new Tabs();

    @ParameterizedTest
    @ValueSource(strings = {"en", "ja"})
    void namesTurnNothingRound(String language) {
        Tab tab = tabs.open(options -> Tabs.DESKTOP.apply(options).setLocale(language));
        OtherSeats seats = new OtherSeats(tab, tabs.table(tab, TABLE.formatted("skull", "{\"starter\":1}")));

        seats.play("{'type':'place','disc':'flower'}", 0);
        assertInOrder(tab, ".prompt", "רות");
        seats.play("{'type':'place','disc':'flower'}", 1, 2);
        seats.play("{'type':'bid','count':2}", 1);
        assertInOrder(tab, ".news", "יוסי");
        seats.play(RESIGN, 0, 1);
        assertInOrder(tab, ".outcome h2", "רות");
        tab.find(".brand").click();
        assertInOrder(tab, ".recent", "רות");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\u202E", "\u2069\u202E", "\u2067", "\u2067\u2067\u202B"})
    void playersTextTurnsNothingRound(String controls) {
        Tab tab = tabs.open(Tabs.DESKTOP);
        OtherSeats seats = new OtherSeats(tab, tabs.table(tab, TABLE.formatted("barbarossa", "{}")));
        tab.find("[name=topic]").fill(controls + "כד");
        tab.find(".idea").first().click();
        assertInOrder(tab, ".put-back", "כד");

        seats.play(
                "{'type':'sculpt','topic':'%1$sקומקום','reading':'%1$sכד','shape':'%1$sעגול'}".formatted(controls),
                new int[] {0, 0, 0, 1, 1, 1, 2, 2, 2});
        seats.play("{'type':'curse'}", 2);
        seats.play("{'type':'guess','sculpture':0,'text':'%sספל'}".formatted(controls), 2);
        assertInOrder(tab, ".spotlight", "ספל");
        assertInOrder(tab, ".notebook .topic", "כד");
        seats.play("{'type':'judge','correct':false}", 0);
        seats.play(RESIGN, 1, 2);
        tab.find(".secrets").click();
        assertInOrder(tab, ".story li:nth-child(5)", "קומקום");
    }

    @Test
    void aParagraphsEndDoesNotEndTheIsolation() {
        Tab tab = tabs.open(Tabs.DESKTOP);
        tab.page.navigate(
                "/#" + tabs.table(tab, TABLE.formatted("barbarossa", "{}")).get(0));
        tab.find("[name=topic]").fill("\u2029\u202Eכד");
        tab.find(".idea").first().click();

        tab.find(".put-back span").evaluate("(label) => label.append(' 1 2')");

        assertInOrder(tab, ".put-back", "כד");
    }

    /** Checks the whole page, once this part of it shows this text. */
    private static void assertInOrder(Tab tab, String part, String text) {
        assertThat(tab.find(part)).containsText(text);
        assertThat((List<?>) tab.page.evaluate(OUT_OF_ORDER)).isEmpty();
    }
}
