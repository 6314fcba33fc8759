package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.facedown.table.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CurseTest {
    private static final String QUESTION_WAITS = "sculpt; 0 spendGems 6; 0 ask 2 Big?; ";

    @ParameterizedTest
    @CsvSource({
        "'', moving",
        "0 spendGems 3, letter",
        "0 spendGems 6, stepOne",
        "0 spendGems 6; 0 ask 2 Big?, answering"
    })
    void aCurseMayInterruptAnythingBeforeStepTwoAndTheTurnResumesExactlyThere(String steps, String phase) {
        Sitting game = game("sculpt; " + steps + "; = choices 3 curse");
        List<?> before = whereTheTurnStands(game);

        game.play(
                "3 curse; = phase cursing; = awaiting 3; = stones 3 3 3 2; = choices 3 askLetter ask guess done; = choices 0");
        assertThat(game.spectator().curser()).contains(Seat.of(3));
        assertThat(game.spectator().active()).contains(Seat.of(0));

        game.play("3 done; = events playerStopped curseEnded turnResumed; = phase " + phase + "; = stones 3 3 3 2");
        assertThat(whereTheTurnStands(game)).isEqualTo(before);
    }

    private static List<?> whereTheTurnStands(Sitting game) {
        BarbarossaView view = game.view(0);
        return List.of(
                view.phase(),
                view.awaiting(),
                view.active(),
                view.curser(),
                view.waitingQuestion(),
                view.frozenQuestion(),
                view.questionsLeft(),
                view.choices());
    }

    @Test
    void nobodyCursesInSculptingOrInTheirOwnTurn() {
        game(
                "! 1 curse : curseTooEarly; sculpt; ! 0 curse : curseInOwnTurn; 0 spendGems 6; 0 ask 2 Big?; ! 0 curse : curseInOwnTurn");
    }

    @Test
    void stepTwoCannotBeInterruptedUntilItsVerdict() {
        game("""
                sculpt; 0 spendGems 6; 0 done; ! 3 curse : curseInStepTwo; 0 ask 2 Big?; ! 1 curse : curseInStepTwo; = choices 1 answer disallow
                1 answer yes; 0 guess 2 cat; ! 3 curse : curseInStepTwo; 1 judge false; 3 curse""");
    }

    @Test
    void nobodyCutsIntoACurseAndItsOwnerFinishesOneStoneBeforeTheNext() {
        game("""
                sculpt; 2 curse; ! 3 curse : curseUnderWay; ! 2 curse : curseUnderWay; ! 0 roll : notAwaited
                2 askLetter 0 1 start; = phase curseAgain; = choices 2 curse done; ! 3 curse : curseUnderWay; ! 0 curse : curseUnderWay
                ! 2 guess 0 t0 : wrongPhase; 2 curse; = stones 3 3 1 3; = phase cursing""");
    }

    @Test
    void aCurseNeedsAStoneAndATarget() {
        game(4, "{'curseStones':0}", "sculpt; = choices 1; ! 1 curse : noStones");
        game(
                3,
                "{'curseStones':9}",
                "sculpt; 2 resign; solve 1 0; solve 1 1; solve 1 2; = choices 1; ! 1 curse : noTarget");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 askLetter 0 1 end",
                "2 ask 0 Big?; 0 answer no",
                "2 guess 0 cat; 0 judge false",
                "2 guess 0 t0; 0 judge true"
            })
    void afterALetterANoOrAVerdictTheCurserIsAwaitedOnlyIfTheyHaveAnotherStone(String used) {
        game("sculpt; 2 curse; " + used + "; = phase curseAgain; = awaiting 2; 2 done; = phase moving");
        game(4, "{'curseStones':1}", "sculpt; 2 curse; " + used + "; = phase moving; = awaiting 0");
    }

    @Test
    void aCurserWithStonesButNoTargetLeftIsNotAwaited() {
        game(
                3,
                "{'curseStones':9}",
                "sculpt; 2 resign; solve 1 0; solve 1 1; 1 curse; 1 guess 2 t2; 0 judge true; = phase moving");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 ask 6 Big?; 3 answer yes",
                "2 ask 6 t6?; 3 disallow",
                "2 ask 6 Big?; 3 resign",
                "2 guess 6 t6; 3 resign"
            })
    void afterAQuestionOrALapsedGuessAStoneBuysNoLetter(String begun) {
        game("sculpt; 2 curse; " + begun
                + "; = phase stepTwo; = choices 2 ask guess done; ! 2 askLetter 0 1 end : wrongPhase; 2 guess 0 t0");
    }

    @Test
    void beingDoneAlwaysEndsTheWholeInterruption() {
        game("sculpt; 2 curse; 2 ask 6 Big?; 3 answer yes; 2 done; = phase moving; = stones 3 3 2 3");
    }

    @Test
    void aFrozenQuestionIsNeitherAwaitedNorAnswerableAndItsMakerMayBeTheCurser() {
        Sitting game = game(QUESTION_WAITS
                + "= choices 1 answer disallow curse; 1 curse; ! 1 answer yes : wrongPhase; ! 1 disallow : wrongPhase");
        assertThat(game.spectator().waitingQuestion()).isEmpty();
        assertThat(game.spectator().frozenQuestion().map(Question::text)).contains("Big?");

        game.play("1 ask 0 Red?; = awaiting 0; 0 answer no; 1 done; = awaiting 1; 1 answer no; = phase stepTwo");
        assertThat(game.spectator().sculpture(2).questions())
                .map(Question::text)
                .containsExactly("Big?");
        assertThat(game.spectator().frozenQuestion()).isEmpty();
    }

    @Test
    void aCurserMayAskTheSameMakerAboutTheSameSculptureAsTheFrozenQuestion() {
        Sitting game =
                game(QUESTION_WAITS + "2 curse; 2 ask 2 Red?; 1 answer no; 2 done; 1 answer yes; = phase stepOne");
        assertThat(game.spectator().sculpture(2).questions())
                .map(
                        question -> question.asker().index(),
                        Question::text,
                        question -> question.answer().orElseThrow())
                .containsExactly(tuple(2, "Red?", Reply.NO), tuple(0, "Big?", Reply.YES));
    }

    @Test
    void aFrozenQuestionLapsesOnlyIfItsSculptureLeavesTheStage() {
        Sitting game = game(QUESTION_WAITS
                + "solve 2 2; = awaiting 1; solve 3 2; = awaiting 0; = phase stepOne; = questionsLeft 99");
        assertThat(game.spectator().sculpture(2).questions())
                .map(Question::status)
                .containsExactly(Question.Status.LAPSED);
    }

    @ParameterizedTest
    @CsvSource({"'', 0", "0 spendGems 2, 1", "0 spendGems 5, 1"})
    void aTurnThatACurseLeftWithNoTargetEndsUnlessItsPlayerHasYetToMove(String moved, int next) {
        game("sculpt; 3 resign; 0 roll; solve 0 2; solve 0 3; 1 roll; 2 roll; " + moved
                + "; 1 curse; 2 resign; 1 done; = phase moving; = awaiting " + next);
    }

    @Test
    void withoutCurseQuestionsAStoneBuysALetterOrAGuessOnly() {
        game(4, "{'curseQuestions':false}", """
                sculpt; 2 curse; = choices 2 askLetter guess done; = questionsLeft 0; ! 2 ask 0 Big? : noCurseQuestions
                2 guess 6 t6; 3 resign; = choices 2 guess done; 2 done; 0 spendGems 6; 0 ask 2 Big?""");
    }

    @Test
    void maxQuestionsCountsForEachStoneApartFromTheFrozenStep() {
        game(4, "{'maxQuestions':1}", QUESTION_WAITS + """
                2 curse; 2 ask 6 a; 3 answer yes; ! 2 ask 6 b : noQuestionsLeft; 2 guess 6 c; 3 judge false
                2 curse; 2 ask 6 d; 3 answer no; 2 done; 1 answer yes; ! 0 ask 2 e : noQuestionsLeft""");
    }
}
