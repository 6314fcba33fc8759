package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.dice.DiceSubject;
import dev.facedown.dice.DiceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NarratorTest {
    private static final Seat ANN = Seat.of(0);

    private final Narrator<Dice.Event> english = new DiceSubject().narrator(Locale.KOREAN);
    private final Narrator<Dice.Event> japanese = new DiceSubject().narrator(Locale.JAPAN);

    @Test
    void aViewerIsYouAndOthersHaveNames() {
        assertThat(english.tell(new Dice.Rolled(ANN, 1), ANN)).isEqualTo("your roll: 1 pip");
        assertThat(english.tell(new Dice.Rolled(ANN, 2), Seat.of(1))).isEqualTo("Player 1's roll: 2 pips");
        assertThat(japanese.tell(new Dice.Rolled(ANN, 2), ANN)).startsWith("あなたの");
        assertThat(japanese.name(Seat.of(2))).isEqualTo("プレイヤー3");
        assertThat(List.of(english, japanese)).hasToString("[Narrator[en], Narrator[ja]]");
    }

    @Test
    void aLocaleWhoseLanguageIsNoCodeIsRefused() {
        for (String language : List.of("de_DE", "de-DE", "German", "de ")) {
            Locale locale = new Locale(language);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new DiceSubject().narrator(locale))
                    .withMessageContainingAll(locale.getLanguage(), "Locale.forLanguageTag");
            assertThatIllegalArgumentException().isThrownBy(() -> new DiceType().rulesSchema(locale));
        }
        for (Locale locale : List.of(Locale.ROOT, new Locale("fil"), new Locale("FR", "France"))) {
            assertThat(new DiceSubject().narrator(locale).name(ANN)).isEqualTo("Player 1");
        }
    }

    @Test
    void playersTextStaysText() {
        Dice.Event hid = new Dice.Hid(ANN, Optional.of("{0} %s $1"));
        assertThat(english.tell(hid, ANN)).isEqualTo("You hid {0} %s $1");
        assertThat(english.withNames(seat -> "%d{name}").tell(hid, Viewer.spectator()))
                .isEqualTo("%d{name} hid ?");
    }

    @Test
    void aTimeOutIsToldBeforeItsEvents() {
        var table = DiceGame.table(1).open();
        table.timeOut(ANN, 0);
        table.submit(Seat.of(1), new Dice.Hide("b"));
        assertThat(english.tell(table.updateAt(ANN, 1), ANN)).containsExactly("You ran out of time.", "You hid late");
        assertThat(english.tell(table.updateAt(ANN, 2), ANN)).containsExactly("Player 2 hid ?");
    }

    @Test
    void theEndNamesEveryWinner() {
        assertThat(ending(english, "goal", 2, 1, 3)).isEqualTo("You won the game.");
        assertThat(ending(english, "goal", 1, 1, 1)).isEqualTo("Player 1, you and Player 3 shared the win.");
        assertThat(ending(japanese, "goal", 1, 3, 1)).isEqualTo("プレイヤー1とプレイヤー3が勝利を分け合いました。");
        assertThat(ending(english, Outcome.ABORTED, 1, 1, 1)).isEqualTo("The game was aborted, with no winner.");
    }

    private static String ending(Narrator<Dice.Event> narrator, String reason, Integer... placings) {
        return narrator.tell(new Dice.Ended(Outcome.of(reason, List.of(placings))), Seat.of(1));
    }

    @Test
    void everySharedCodeHasASentenceOfItsOwnInBothLanguages() throws IllegalAccessException {
        List<String> codes = new ArrayList<>();
        for (var constant : Rejection.class.getFields()) {
            codes.add((String) constant.get(null));
        }
        assertThat(codes).contains("gameOver", "outdrawn");

        for (Narrator<Dice.Event> narrator : List.of(english, japanese)) {
            String unknown = narrator.explain(Rejection.of("novelty"));
            assertThat(codes)
                    .map(code -> narrator.explain(Rejection.of(code).with("max", 128)))
                    .doesNotHaveDuplicates()
                    .allSatisfy(sentence -> assertThat(sentence)
                            .doesNotStartWith(unknown.substring(0, unknown.indexOf("novelty")))
                            .doesNotContain("null")
                            .endsWith(narrator == english ? "." : "。"));
        }
    }

    @Test
    void aGameWordsItsOwnCodesAndAnUnknownOneIsNamed() {
        assertThat(english.explain(Rejection.of("tooLoud"))).isEqualTo("Too loud.");
        assertThat(english.explain(Rejection.of("novelty"))).isEqualTo("That move is not allowed (novelty).");
    }
}
