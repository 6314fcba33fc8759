package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.Posts;
import dev.facedown.table.Narrator;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules under which something is worth nothing, such as those of the 2005 edition. */
class ZeroPointsTest {
    private static final String EDITION_2005 = "{\"unsolvedPenalties\":[0,0],\"curseQuestions\":false}";
    private static final Pattern CHANGE_OF_NOTHING = Pattern.compile(
            "(gain|gained|lose|lost|and) 0 points|(erhält|erhältst|verliert|verlierst|du|zweiten|und) 0 Punkte"
                    + "|(?<!\\d)0点(を|、\\d本|の減点)|(maker:|by|um) 0(, 0)*\\.?$");

    /** Four pegs are placed, and sculptures with no peg and with one are left to settle. */
    private static Sitting played(String rules) {
        return game(4, rules, "sculpt; solve 1 0; solve 2 0; solve 1 4; solve 3 1; 1 resign; 2 resign; 3 resign");
    }

    private static List<String> everythingTold(Sitting sitting, String rules, Locale language) {
        Narrator<BarbarossaEvent> narrator = Barbarossa.narrator(language);
        List<String> told =
                new ArrayList<>(Posts.worded(narrator, Barbarossa.type().howToPlay(rules)));
        for (Viewer viewer : List.of(Viewer.spectator(), Seat.of(0), Seat.of(1))) {
            for (var update : sitting.table.updatesSince(viewer, -1)) {
                update.events().forEach(event -> told.add(narrator.tell(event, viewer)));
                told.addAll(Posts.worded(narrator, Barbarossa.type().board(update.view())));
            }
        }
        return told;
    }

    @Test
    void the2005EditionIsAPreset() {
        assertThat(Barbarossa.type().presets().keySet()).containsExactly("standard", "edition2005");
        assertThat(BarbarossaRules.edition2005())
                .isEqualTo(Barbarossa.json().readRules(EDITION_2005))
                .isEqualTo(
                        Barbarossa.json().readRules(Barbarossa.type().presets().get("edition2005")));
    }

    @Test
    void inThe2005EditionNothingOffersACurserQuestions() {
        Sitting sitting = game(4, EDITION_2005, "sculpt; 1 curse; = choices 1 askLetter guess done");
        assertThat(Posts.worded(
                        Barbarossa.narrator(Locale.ENGLISH),
                        List.of(Barbarossa.type().prompt(sitting.view(1)))))
                .containsExactly("Use your curse stone for a letter or a guess.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                EDITION_2005,
                "{\"unsolvedPenalties\":[5,0],\"guessPoints\":[0,3]}",
                "{\"unsolvedPenalties\":[0,2],\"guessPoints\":[5,0]}",
                "{\"guessPoints\":[0,0],\"pegTable\":[0,0,0,0,0]}"
            })
    void nobodyIsSaidToGainOrLoseNothing(String rules) {
        Sitting sitting = played(rules);
        assertThat(sitting.spectator().isOver()).isTrue();
        for (Locale language : Barbarossa.type().languages()) {
            assertThat(everythingTold(sitting, rules, language)).noneMatch(CHANGE_OF_NOTHING.asPredicate());
        }
    }

    @Test
    void whatCostsNothingIsToldWithoutPoints() {
        String rules = "{\"unsolvedPenalties\":[5,0]}";
        assertThat(everythingTold(played(rules), rules, Locale.ENGLISH))
                .contains("Your score stays at -4.", "Your sculpture 2 ends the game with one peg.");
    }
}
