package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.barbarossa.Alphabet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BarbarossaGameIT {
    private static final String SCRIPT = "<script>window.ran = true</script><img src=x onerror='window.ran = true'>?";
    private static final String MARKUP_SHAPE = "<svg onload='window.ran = true'><circle r='9'/></svg>";
    private static final String WRONG_GUESS = "marmalade";
    /** Bob's first reading starts with it, and no other text in the game holds it. */
    private static final String LETTER = "ж";

    private static final int EACH = 3;
    private static final int BOBS_FIRST = EACH;

    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Party party;

    @Test
    void aWholeGameKeepsEachSecretToThoseWhoMayKnowItAndTextAsText() {
        party = tabs.party("barbarossa", "{\"goal\":9}").sit();
        everyoneSculpts();
        party.afterEachMove(() -> party.tabs.forEach(this::offersJustTheChoices));

        annAsksTheDwarf();
        cyCursesWhileBobsQuestionWaits();
        bobGuessesRight();
        theDiceFinishTheGame();

        for (Tab tab : party.tabs) {
            assertThat(tab.find(".outcome")).isVisible();
            assertThat(tab.find(".plinth .topic")).hasCount(3 * EACH);
            assertThat(tab.page.evaluate("window.ran")).isNull();
            assertThat(tab.find("main script, main img, main [onload], main .name b"))
                    .hasCount(0);
        }
        assertThat(party.cy.scrollsSideways()).isFalse();
        secretsReachedOnlyTheirOwners();
    }

    @Test
    void atAChineseTableEachHanCharacterIsALetter() {
        party = tabs.party("barbarossa", "{\"language\":\"zh-TW\"}").sit();
        for (int number = 0; number < 3 * EACH; number++) {
            Tab maker = party.tabs.get(number / EACH);
            maker.find("[name=topic]").fill("茶壺" + number);
            maker.button("Add a ball").click();
            party.play(maker, "Put it on the stage");
        }

        spendGems(party.ann, 3);
        party.ann.find(".plinth").nth(BOBS_FIRST).click();
        askForTheFirstLetter();

        assertThat(party.ann.find(".notebook .letter b")).hasText("茶");
    }

    @Test
    void theStudioAsksForAReadingJustWhereTheRulesDo() {
        for (String tag : List.of("zh", "cmn-Hans", "yue", "zha", "ja")) {
            Tab ann = tabs.open(Tabs.DESKTOP);
            String rules = "{\"language\":\"" + tag + "\"}";
            ann.page.navigate("/#" + tabs.table(ann, "barbarossa", rules).get(0));
            ann.find("[name=topic]").fill("茶壺");
            ann.button("Add a ball").click();
            ann.button("Put it on the stage").click();

            if (Alphabet.of(Locale.forLanguageTag(tag)).isReading("茶壺")) {
                ann.awaitVersion(1);
                assertThat(ann.find("label:has([name=reading])")).containsText("optional");
            } else {
                assertThat(ann.find(".problem")).containsText("without Han characters");
                assertThat(ann.find("label:has([name=reading])")).containsText("if it has kanji");
            }
        }
    }

    @Test
    void synonymsAreSplitAtTheCommaOfAnyKeyboard() {
        Tab ann = tabs.alone("barbarossa");
        ann.find("[name=topic]").fill("teapot");
        ann.find("[name=synonyms]").fill("pot, 急須、茶壶，إبريق، kettle");
        ann.button("Add a ball").click();
        ann.button("Put it on the stage").click();

        assertThat(ann.view(1).at("/riddles/0/synonyms"))
                .map(synonym -> synonym.asText().strip())
                .containsExactly("pot", "急須", "茶壶", "إبريق", "kettle");
    }

    private void everyoneSculpts() {
        for (int number = 0; number < 3 * EACH; number++) {
            Tab maker = party.tabs.get(number / EACH);
            maker.find("[name=topic]").fill(topic(number));
            maker.find("[name=reading]").fill(reading(number));
            maker.find("[name=synonyms]").fill(synonym(number));
            if (number == 1) {
                maker.find("[name=clue]").fill(MARKUP_SHAPE);
            } else {
                maker.button("Add a ball").click();
            }
            party.play(maker, "Put it on the stage");
        }
        assertThat(party.spectator.find(".plinth .worded")).hasText(MARKUP_SHAPE);
        assertThat(party.spectator.find(".plinth .lump")).hasCount(3 * EACH - 1);
    }

    private void annAsksTheDwarf() {
        spendGems(party.ann, 3);
        party.ann.find(".plinth").nth(BOBS_FIRST).click();
        askForTheFirstLetter();
        assertThat(party.ann.find(".notebook .letter b")).hasText(LETTER);
    }

    private void cyCursesWhileBobsQuestionWaits() {
        spendGems(party.bob, 6);
        party.bob.find("[name=question]").fill(SCRIPT);
        party.play(party.bob, "Ask");
        party.tabs.forEach(tab -> assertThat(tab.find(".spotlight p")).hasText(SCRIPT));
        party.bob.find("[name=question]").fill("Is it half ty");

        party.play(party.cy, "Curse!");
        assertThat(party.ann.button("Curse!")).isDisabled();
        party.cy.find("[name=guess]").fill(WRONG_GUESS);
        party.play(party.cy, "Guess");
        assertThat(party.ann.find(".spotlight p")).hasText(WRONG_GUESS);
        assertThat(party.bob.find(".spotlight p")).hasText("A secret guess");
        party.play(party.ann, "Wrong");
        party.play(party.cy, "End curse");

        party.ann.find("#language").click();
        assertThat(party.ann.button("たぶんいいえ")).isVisible();
        party.ann.find("#language").click();
        party.play(party.ann, "probably no");
        assertThat(party.bob.find("[name=question]")).hasValue("Is it half ty");
        assertThat(party.bob.find("[name=question]")).isFocused();
        assertThat(party.spectator.find(".notebook li").last()).hasText(SCRIPT + "probably no");
        assertThat(party.spectator.story()).anyMatch(sentence -> sentence.contains(SCRIPT));
    }

    private void bobGuessesRight() {
        party.bob.find("[name=guess]").fill(topic(0));
        party.play(party.bob, "Guess");
        assertThat(party.ann.controls("judge")).hasCount(1);
        party.play(party.ann, "Right");
        assertThat(party.spectator.find(".plinth [aria-label='Solved by Bob']")).hasCount(1);
        assertThat(party.spectator.find(".standings .score")).hasText(new String[] {"-2", "5", "0"});
        party.bob.button("Discard").click();
    }

    /** Dragons bring someone to the goal, whatever the dice are. */
    private void theDiceFinishTheGame() {
        for (JsonNode view = party.spectator.view(party.version);
                !view.has("outcome");
                view = party.spectator.view(party.version)) {
            Tab awaited = party.tabs.get(view.at("/awaiting/0").asInt());
            awaited.press(view.get("phase").asText().equals("moving") ? "r" : ">");
            party.moved();
        }
    }

    private void askForTheFirstLetter() {
        party.ann.find("[name=position]").fill("1");
        party.play(party.ann, "Get the letter");
    }

    private void spendGems(Tab tab, int count) {
        tab.find("[name=gems]").fill(String.valueOf(count));
        party.play(tab, "Spend gems");
    }

    private void offersJustTheChoices(Tab tab) {
        List<String> choices = tab.view(party.version).get("choices").findValuesAsText("type");
        assertThat(new HashSet<>(tab.commandsOffered())).isEqualTo(Set.copyOf(choices));
    }

    private void secretsReachedOnlyTheirOwners() {
        for (int number = 0; number < 3 * EACH; number++) {
            Tab maker = party.tabs.get(number / EACH);
            // Bob typed the first topic himself.
            assertThat(toldBeforeTheEnd(topic(number)))
                    .isEqualTo(number == 0 ? List.of(maker, party.bob) : List.of(maker));
            assertThat(toldBeforeTheEnd(reading(number))).containsExactly(maker);
            assertThat(everTold(synonym(number))).containsExactly(maker);
            assertThat(everTold(topic(number))).isEqualTo(party.tabs);
        }
        assertThat(toldBeforeTheEnd(LETTER)).containsExactly(party.ann, party.bob);
        assertThat(everTold("\"letter\":")).containsExactly(party.ann, party.bob);
        assertThat(everTold(WRONG_GUESS)).containsExactly(party.ann, party.cy);
        party.tokens.forEach(token -> assertThat(everTold(token)).isEmpty());
    }

    private List<Tab> everTold(String secret) {
        return party.tabs.stream()
                .filter(tab -> tab.frames.toString().contains(secret))
                .toList();
    }

    private List<Tab> toldBeforeTheEnd(String secret) {
        return party.tabs.stream()
                .filter(tab -> tab.frames.stream()
                        .takeWhile(frame -> frame.findValue("outcome") == null)
                        .anyMatch(frame -> frame.toString().contains(secret)))
                .toList();
    }

    private static String topic(int number) {
        return "teapot" + number;
    }

    private static String reading(int number) {
        return (number == BOBS_FIRST ? LETTER : "") + "kettle" + number;
    }

    private static String synonym(int number) {
        return "samovar" + number;
    }
}
