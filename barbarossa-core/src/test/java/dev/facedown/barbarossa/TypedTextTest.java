package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TypedTextTest {

    /** Each place where a player types, with its limit. */
    enum Field {
        TOPIC(100),
        READING(100),
        SYNONYM(100),
        SHAPE(2048),
        QUESTION(500),
        GUESS(100);

        final int max;

        Field(int max) {
            this.max = max;
        }

        Optional<Rejection> check(String text) {
            BarbarossaCommand command = switch (this) {
                case TOPIC -> new Sculpt(text, "ox", List.of(), "");
                case READING -> new Sculpt("ox", text, List.of(), "");
                case SYNONYM -> new Sculpt("ox", "", List.of("cow", text, "bull"), "");
                case SHAPE -> new Sculpt("ox", "", List.of(), text);
                case QUESTION -> new Ask(0, text);
                case GUESS -> new Guess(0, text);
            };
            return game(command instanceof Sculpt ? "" : "sculpt; 1 curse")
                    .view(1)
                    .check(command);
        }

        Rejection refusal(String code) {
            return Rejection.of(code).with("field", name().toLowerCase(Locale.ROOT));
        }
    }

    @ParameterizedTest
    @EnumSource
    void limitsCountCodePoints(Field field) {
        for (String character : List.of("x", "🐈")) {
            assertThat(field.check(character.repeat(field.max))).isEmpty();
            assertThat(field.check(character.repeat(field.max + 1)))
                    .contains(field.refusal("textTooLong").with("max", field.max));
        }
    }

    @ParameterizedTest
    @EnumSource(names = "SHAPE", mode = EnumSource.Mode.EXCLUDE)
    void outerWhiteSpaceDoesNotCount(Field field) {
        assertThat(field.check("\t\u3000\u00a0" + "x".repeat(field.max) + "\r\n\u0085 "))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void controlCharactersAndLoneSurrogatesAreRefused(Field field) {
        for (String text : List.of("a\0b", "a\u001f", "\u007fa", "a\u009bb")) {
            assertThat(field.check(text)).contains(field.refusal("controlCharacter"));
        }
        for (String text : List.of("a\ud83d", "\udc08a", "\udc08\ud83d")) {
            assertThat(field.check(text)).contains(field.refusal("loneSurrogate"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyAQuestionOrAShapeMayHoldALineBreakOrATab(Field field) {
        for (String text : List.of("a\nb", "a\tb", "a\rb", "a\u2028b", "a\u2029b")) {
            boolean allowed = field == Field.QUESTION || field == Field.SHAPE;
            assertThat(field.check(text))
                    .isEqualTo(allowed ? Optional.empty() : Optional.of(field.refusal("controlCharacter")));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TOPIC", "SYNONYM", "QUESTION", "GUESS"})
    void textThatShowsNothingIsBlank(Field field) {
        for (String text : List.of("", " \n", "\u3000", "\u200b \ufe0f")) {
            assertThat(field.check(text)).contains(field.refusal("blankText"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void endlessWhiteSpaceIsTooLong(Field field) {
        for (String text : List.of(" ".repeat(10_001), "ox" + "\r\n".repeat(5000))) {
            assertThat(field.check(text)).contains(field.refusal("textTooLong").with("max", field.max));
        }
    }

    @Test
    void theLongestCommandStillLeavesASaveThatOpens() {
        String padded = "\ufdfa".repeat(100) + "\u000b".repeat(9900);
        Sitting game = game("");
        game.table
                .submit(
                        Seat.of(0),
                        new Sculpt(padded, padded, Collections.nCopies(10, padded), "\u000b".repeat(10_000)))
                .orThrow();
        assertThat(game.state().view(Seat.of(0))).isEqualTo(game.view(0));
    }

    @Test
    void aBlankReadingOrShapeCountsAsNoneGiven() {
        Sitting game = game("");
        game.table
                .submit(Seat.of(0), new Sculpt("Ox", "\u3000", List.of(), " \f"))
                .orThrow();
        assertThat(game.view(0).riddle(0).map(Riddle::reading)).contains("Ox");
        assertThat(game.view(0).sculpture(0).shape()).isEmpty();
    }

    @Test
    void aReadingWithAHanCharacterOrNoLetterIsRefusedByName() {
        game(
                "! 0 sculpt 電話 : readingHasHan; ! 0 sculpt 電話 電わ : readingHasHan; ! 0 sculpt !? : readingHasNoLetter; ! 0 sculpt ox \u200b : readingHasNoLetter; 0 sculpt 電話 でんわ");
    }

    @Test
    void thereMayBeTenSynonyms() {
        IntFunction<Optional<Rejection>> with =
                count -> game("").view(0).check(new Sculpt("ox", "", Collections.nCopies(count, "牛"), ""));
        assertThat(with.apply(10)).isEmpty();
        assertThat(with.apply(11)).contains(Rejection.of("tooManySynonyms").with("max", 10));
    }

    @Test
    void textIsTrimmedAndOtherwiseKeptAsTypedAndAShapeIsNotTouched() {
        Sitting game = game("");
        game.table
                .submit(Seat.of(0), new Sculpt(" ＣＤ  Player\n", "\u3000ｼｰ ", List.of(" Disc "), " <svg>\n</svg> "))
                .orThrow();
        assertThat(game.view(0).riddle(0))
                .contains(new Riddle(0, "ＣＤ  Player", "ｼｰ", List.of("シ", "ー"), List.of("Disc"), Optional.empty()));
        assertThat(game.view(0).sculpture(0).shape()).contains(" <svg>\n</svg> ");

        game = game("sculpt; 1 curse");
        game.table.submit(Seat.of(1), new Guess(0, " Ｔ０ ")).orThrow();
        assertThat(game.view(0).waitingGuess().flatMap(Attempt::text)).contains("Ｔ０");
    }

    @Test
    void inAQuestionEachLineBreakOrTabBecomesASpace() {
        Sitting game = game("sculpt; 1 curse");
        game.table
                .submit(Seat.of(1), new Ask(0, "\nIs\r\nit\tvery\u2028\nbig? "))
                .orThrow();
        assertThat(game.spectator().waitingQuestion().map(Question::text)).contains("Is it very  big?");
    }
}
