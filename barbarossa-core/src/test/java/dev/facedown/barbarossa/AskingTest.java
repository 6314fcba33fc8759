package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.table.Seat;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AskingTest {
    private static final String AT_DWARF = "sculpt; 0 spendGems 3; ";
    private static final String STEP_ONE = "sculpt; 0 spendGems 6; ";
    private static final String STEP_TWO = STEP_ONE + "0 done; ";

    @ParameterizedTest
    @CsvSource({"1 start, t", "2 start, 5", "3 start, -", "1 end, 5", "2 end, t", "3 end, -", "100 end, -"})
    void aLetterCountsFromEitherEndAndIsNoneWhenTheReadingIsShorter(String position, String letter) {
        game(AT_DWARF + "0 askLetter 5 " + position + "; = letter 0 " + letter + "; = awaiting 1");
    }

    @Test
    void aPositionIsFromOneToAHundred() {
        game(AT_DWARF + "! 0 askLetter 5 0 start : badPosition; ! 0 askLetter 5 101 end : badPosition");
    }

    @Test
    void theDwarfOffersOnlyALetterWhichMayBeDeclined() {
        game(
                AT_DWARF
                        + "= choices 0 askLetter done; ! 0 ask 2 Big? : wrongPhase; ! 0 guess 2 t2 : wrongPhase; 0 done; = events playerStopped turnBegan");
    }

    @Test
    void aLetterIsKnownToTheAskerAndTheMakerAndItsPositionToAll() {
        Sitting game = game(AT_DWARF + "0 askLetter 5 9 end");
        IntFunction<Optional<Letter>> letterFor =
                seat -> ((LetterGiven) game.lastEvents(Seat.of(seat)).get(0)).letter();

        assertThat(letterFor.apply(0).map(Letter::kind)).contains(Letter.Kind.NONE);
        assertThat(letterFor.apply(2)).isEqualTo(letterFor.apply(0));
        assertThat(letterFor.apply(1)).isEmpty();
        assertThat(game.view(1).letters()).isEmpty();
        assertThat(game.view(0).letters())
                .map(
                        Clue::asker,
                        Clue::sculpture,
                        Clue::position,
                        Clue::from,
                        clue -> clue.letter().map(Letter::kind))
                .containsExactly(tuple(Seat.of(0), 5, 9, From.END, Optional.of(Letter.Kind.NONE)));
        assertThat(game.view(0).sculpture(5).clues())
                .map(Clue::asker, Clue::sculpture, Clue::position, Clue::from, Clue::letter)
                .containsExactly(tuple(Seat.of(0), 5, 9, From.END, Optional.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"askLetter %d 1 start", "ask %d Big?", "guess %d cat"})
    void aTargetIsAnotherPlayersSculptureOnTheStageThatYouHaveNotSolved(String aimed) {
        Sitting game = game("sculpt; solve 1 4; solve 2 6; solve 3 0; solve 2 0; 1 curse");
        Map.of(-1, "noSuchSculpture", 8, "noSuchSculpture", 2, "ownSculpture", 4, "alreadySolved", 0, "offStage")
                .forEach((number, code) -> {
                    game.play("! 1 " + aimed.formatted(number) + " : " + code);
                    assertThat(game.lastRejection().arguments()).containsOnly(entry("sculpture", number));
                });
        assertThat(game.view(1).targets()).containsExactly(1, 5, 6, 7);
        game.play("1 " + aimed.formatted(6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"yes", "probablyYes", "maybe", "neither", "dontKnow"})
    void anyAnswerButANoLetsTheAskerGoOnInTheSameStep(String answer) {
        game(STEP_ONE + "0 ask 2 Big?; 1 answer " + answer
                + "; = phase stepOne; = awaiting 0; 0 ask 4 Red?; = awaiting 2");
        game(STEP_TWO + "0 ask 2 Big?; 1 answer " + answer + "; = phase stepTwo; = choices 0 ask guess done");
    }

    @ParameterizedTest
    @ValueSource(strings = {"no", "probablyNo"})
    void aNoEndsStepOneAndInStepTwoEndsTheTurn(String no) {
        game(STEP_ONE + "0 ask 2 Big?; 1 answer " + no + "; = phase stepTwo; 0 ask 2 Red?; 1 answer " + no
                + "; = phase moving; = awaiting 1");
    }

    @Test
    void beingDoneEndsStepOneAtOnceAndThenTheTurn() {
        game(
                STEP_ONE
                        + "= choices 0 ask done; ! 0 guess 2 t2 : wrongPhase; 0 done; = phase stepTwo; ! 0 askLetter 2 1 end : wrongPhase; 0 done; = awaiting 1");
    }

    @Test
    void onlyTheMakerAnswersAndTheAskerWaits() {
        game(
                STEP_ONE
                        + "0 ask 2 Big?; = phase answering; ! 0 done : notAwaited; ! 2 answer yes : notAwaited; ! 2 disallow : notAwaited; ! 1 judge true : wrongPhase");
    }

    @Test
    void aDisallowedQuestionLeavesTheAskerInTheSameStep() {
        game(STEP_ONE + "0 ask 2 t2?; 1 disallow; = phase stepOne; 0 done; 0 ask 2 t2?; 1 disallow; = phase stepTwo");
    }

    @Test
    void theEngineNeverComparesAQuestionWithATopic() {
        game(STEP_ONE + "0 ask 2 t2; = events questionAsked; 1 answer yes; = pegsUsed 0");
    }

    @Test
    void eachSculptureKeepsItsQuestionsAndWhatBecameOfThem() {
        Sitting game = game(STEP_ONE
                + "0 ask 2 Big?; 1 answer maybe; 0 ask 4 Red?; 2 answer yes; 0 ask 2 t2?; 1 disallow; 0 ask 2 Old?");
        assertThat(game.spectator().sculpture(2).questions())
                .map(Question::asker, Question::sculpture, Question::text, Question::status, Question::answer)
                .containsExactly(
                        tuple(Seat.of(0), 2, "Big?", Question.Status.ANSWERED, Optional.of(Reply.MAYBE)),
                        tuple(Seat.of(0), 2, "t2?", Question.Status.DISALLOWED, Optional.empty()));
        assertThat(game.spectator().waitingQuestion().stream())
                .map(Question::asker, Question::sculpture, Question::text, Question::status, Question::answer)
                .containsExactly(tuple(Seat.of(0), 2, "Old?", Question.Status.WAITING, Optional.empty()));
    }

    @Test
    void maxQuestionsCountsForEachStepDisallowedAndLapsedOnesIncluded() {
        Sitting game = game(4, "{'maxQuestions':3}", STEP_ONE + """
                = questionsLeft 3; 0 ask 2 a; 1 answer yes; 0 ask 2 b; 1 disallow; = questionsLeft 1; 0 ask 2 c; 1 resign
                = questionsLeft 0; = choices 0 done; ! 0 ask 4 d : noQuestionsLeft""");
        assertThat(game.lastRejection().arguments()).containsOnly(entry("max", 3));
        game.play("0 done; = questionsLeft 3; 0 ask 4 d");
    }

    @Test
    void withNoQuestionLeftInStepTwoAGuessRemains() {
        game(4, "{'maxQuestions':0}", STEP_TWO + "= choices 0 guess done; ! 0 ask 2 a : noQuestionsLeft; 0 guess 2 t2");
    }
}
