package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.GameEnded;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.PawnMoved;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.ScoreChanged;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.table.Narrator;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The golden playthrough has the usual sentences. These are the ones that it cannot be relied on to reach. */
class NarrationTest {
    private static final Narrator<BarbarossaEvent> ENGLISH = Barbarossa.narrator(Locale.ENGLISH);
    private static final Narrator<BarbarossaEvent> JAPANESE = Barbarossa.narrator(Locale.JAPANESE);
    private static final Seat ASKER = Seat.of(0);
    private static final Seat MAKER = Seat.of(1);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            つ | “つ”                                      | 「つ」
            っ | the small kana “っ”                       | 小さい「っ」
            ー | the long vowel mark “ー”                  | 長音の「ー」
            ? | there is none, as the reading is shorter  | 「無し」
            """)
    void aLettersAnswerSaysWhetherItIsSmallLongOrNone(String reading, String english, String japanese) {
        BarbarossaEvent given =
                new LetterGiven(ASKER, MAKER, 2, 1, From.END, Optional.of(Letter.at(Letters.of(reading), 1, From.END)));
        assertThat(ENGLISH.tell(given, ASKER))
                .isEqualTo("You asked for letter 1 from the end of sculpture 3: " + english + ".");
        assertThat(JAPANESE.tell(given, MAKER)).isEqualTo("プレイヤー1が作品3の読みの後ろから1文字目をたずねました。答えは" + japanese + "です。");
        assertThat(ENGLISH.tell(given, Seat.of(2)))
                .isEqualTo("Player 1 asked for letter 1 from the end of sculpture 3.");
    }

    @Test
    void playersTextStaysText() {
        String text = "{0} %s $1 \\ \"<b>'";
        Riddle riddle = new Riddle(0, text, text, List.of("x"), List.of(), Optional.empty());
        for (BarbarossaEvent event : List.of(
                new SculptureMade(MAKER, 0, Optional.empty(), Optional.of(riddle)),
                new QuestionAsked(ASKER, MAKER, 0, text),
                new GuessMade(ASKER, MAKER, 0, Optional.of(text)),
                new TopicRevealed(MAKER, 0, text, "x"))) {
            assertThat(List.of(ENGLISH.tell(event, MAKER), JAPANESE.tell(event, MAKER)))
                    .allMatch(told -> told.contains(text));
        }
    }

    @Test
    void everyRejectionCodeHasItsOwnSentenceInBothLanguages() throws IllegalAccessException {
        List<Rejection> rejections = new ArrayList<>();
        List<String> others = List.of("WRONG_PHASE", "GOAL", "LAST_PEG", "NOTHING_TO_SOLVE");
        for (Field code : BarbarossaCodes.class.getFields()) {
            if (!others.contains(code.getName())) {
                rejections.add(
                        Rejection.of((String) code.get(null)).with("max", 7).with("field", "newer"));
            }
        }
        Stream.of("topic", "reading", "synonym", "shape", "question", "guess")
                .forEach(field -> rejections.add(Rejection.of("blankText").with("field", field)));
        Stream.of(
                        "sculpting",
                        "moving",
                        "letter",
                        "stepOne",
                        "stepTwo",
                        "answering",
                        "judging",
                        "cursing",
                        "curseAgain")
                .forEach(phase -> rejections.add(Rejection.of("wrongPhase").with("phase", phase)));
        assertThat(rejections).hasSizeGreaterThanOrEqualTo(40);

        for (Narrator<BarbarossaEvent> narrator : List.of(ENGLISH, JAPANESE)) {
            assertThat(rejections)
                    .map(narrator::explain)
                    .doesNotHaveDuplicates()
                    .noneMatch(told -> told.contains("null"));
            assertThat(rejections)
                    .noneMatch(rejection -> narrator.explain(rejection).contains(rejection.code()));
        }
    }

    @Test
    void aReadingThatIsNeededIsAskedFor() {
        Rejection rejection = game("! 0 sculpt 電話 : readingHasHan").lastRejection();
        assertThat(ENGLISH.explain(rejection)).startsWith("Give the reading");
        assertThat(JAPANESE.explain(rejection)).startsWith("読みを");
    }

    @Test
    void eachAnswerTileAndEndingHasItsOwnWords() {
        List<BarbarossaEvent> events = new ArrayList<>();
        Stream.of(Reply.values()).forEach(reply -> events.add(new QuestionAnswered(ASKER, MAKER, 0, reply)));
        Stream.of(Tile.values()).forEach(tile -> events.add(new PawnMoved(ASKER, 1, 2, tile)));
        Stream.of(Cause.values()).forEach(cause -> events.add(new ScoreChanged(ASKER, 1, 1, cause)));
        Stream.of("goal", "lastPeg", "nothingToSolve", "lastPlayer", "aborted", "newer")
                .forEach(reason -> events.add(new GameEnded(Outcome.of(reason, List.of(1, 2, 3)))));
        for (Narrator<BarbarossaEvent> narrator : List.of(ENGLISH, JAPANESE)) {
            assertThat(events).map(event -> narrator.tell(event, ASKER)).doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @CsvSource({"-2, lost 2 points, 2点を失いました", "1, gained 1 point, 1点を得ました"})
    void pointsAreGainedOrLostWithNoSign(int points, String english, String japanese) {
        BarbarossaEvent changed = new ScoreChanged(MAKER, points, 4, Cause.PEG);
        assertThat(ENGLISH.tell(changed, MAKER)).isEqualTo("You " + english + " as the maker (score: 4).");
        assertThat(JAPANESE.tell(changed, MAKER)).contains("作者として" + japanese);
    }
}
