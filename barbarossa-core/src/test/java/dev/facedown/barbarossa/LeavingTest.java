package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Seat;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LeavingTest {

    @Test
    void aPlayerWhoResignsHasNoTurnsNoPointsAndNoMoves() {
        Sitting game = game("""
                sculpt; 1 resign; = events playerResigned sculptureLeft sculptureLeft; = status in resigned in in; = awaiting 0
                0 spendGems 2; = score 0 0 1 1; = awaiting 2; = choices 1; ! 1 curse : playerOut; ! 1 resign : playerOut""");
        assertThat(game.view(1).targets()).isEmpty();
        assertThat(game.view(0).targets()).containsExactly(4, 5, 6, 7);
    }

    @Test
    void pegsPlacedAndPointsGivenStayAndThePegTableIsStillThatOfTheSetUp() {
        Sitting game = game(
                5,
                "{}",
                "sculpt; solve 1 6; solve 2 2; solve 3 2; 1 resign; = events playerResigned sculptureLeft; = pegsUsed 3; = score 0 1 5 1 0");
        assertThat(game.spectator().sculpture(6).pegs()).containsExactly(Seat.of(1));
        assertThat(game.spectator().pegTable()).hasSize(17);
    }

    @Test
    void theNumberOfSculpturesIsStillThatOfTheSetUp() {
        game(
                "3 resign; = sculpturesEach 2; 0 sculpt a; 0 sculpt b; 1 sculpt c; 1 sculpt d; 2 sculpt e; 2 sculpt f; = phase moving");
    }

    @Test
    void ifTheStarterResignsTheNextToHaveFinishedStarts() {
        game(
                "1 sculpt a; 1 sculpt b; 0 sculpt c; 3 sculpt d; 3 sculpt e; 1 resign; 0 sculpt f; 2 sculpt g; 2 sculpt h; = awaiting 3");
    }

    @Test
    void playBeginsWhenTheLastUnfinishedPlayerResigns() {
        game(
                "1 sculpt a; 1 sculpt b; 0 sculpt c; 0 sculpt d; 2 sculpt e; 3 resign; = awaiting 2; 2 resign; = phase moving; = awaiting 1");
    }

    @Test
    void anEmptyStageDoesNotEndTheGameWhileThereIsSculptingToDo() {
        game("0 sculpt a; 0 resign; = phase sculpting; = awaiting 1 2 3");
    }

    @Test
    void theLastPlayerWinsAfterTheUsualSettlementWhateverTheOthersScored() {
        game(
                3,
                "{}",
                "sculpt; solve 1 0; 1 resign; 2 resign; = reason lastPlayer; = score -5 5 0; = winners 0; = placings 1 3 2");
        game(3, "{}", "0 resign; 1 resign; = reason lastPlayer; = winners 2");
    }

    @ParameterizedTest
    @CsvSource({
        "0 ask 2 Big?, questionLapsed, stepOne",
        "0 done; 0 ask 2 Big?, questionLapsed, stepTwo",
        "0 done; 0 guess 2 t2, guessLapsed, stepTwo"
    })
    void whatWaitsOnALeaversSculptureLapsesAndTheAskerCarriesOn(String waiting, String lapse, String phase) {
        game("sculpt; 0 spendGems 6; " + waiting + "; 1 resign; = events playerResigned sculptureLeft sculptureLeft "
                + lapse + "; = awaiting 0; = phase " + phase);
    }

    @Test
    void whatWaitsOnAnotherPlayerGoesOnWaiting() {
        game(
                "sculpt; 0 spendGems 6; 0 ask 2 Big?; 3 resign; 1 answer no; 0 guess 2 t2; 2 resign; 1 judge true; = pegsUsed 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0 spendGems 3", "0 spendGems 6; 0 ask 4 Big?", "0 spendGems 6; 0 done; 0 guess 4 t4"})
    void aLeaversOwnTurnEndsWithWhateverTheyWereWaitingFor(String steps) {
        game("sculpt; " + steps + "; 0 resign; = phase moving; = awaiting 1; = pegsUsed 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2 ask 6 Red?", "2 guess 6 t6", "2 askLetter 6 1 end"})
    void aLeaversOwnCurseEndsAndTheTurnResumes(String steps) {
        game("sculpt; 0 spendGems 6; 0 ask 2 Big?; 2 curse; " + steps
                + "; 2 resign; = phase answering; = awaiting 1; = pegsUsed 0");
    }

    @Test
    void whenTheFrozenPlayerResignsOnlyThePassingOfTheTurnWaitsForTheCurse() {
        game("""
                sculpt; 0 spendGems 6; 0 ask 2 Big?; 2 curse; 2 ask 6 Red?
                0 resign; = events playerResigned sculptureLeft sculptureLeft questionLapsed; = status resigned in in in; = awaiting 3
                3 answer yes; ! 2 guess 0 t0 : offStage; 2 done; = events playerStopped curseEnded turnBegan; = awaiting 1""");
    }

    @Test
    void oneResignationLapsesBothTheFrozenQuestionAndTheCursers() {
        game("""
                sculpt; 0 spendGems 6; 0 ask 2 Big?; 2 curse; 2 ask 3 Red?; 1 resign
                = events playerResigned sculptureLeft sculptureLeft questionLapsed questionLapsed; = awaiting 2; 2 done; = awaiting 0""");
    }

    @Test
    void aResignationThatTakesTheLastTargetEndsTheActingPlayersTurnOrCurse() {
        String onlySeatTwosLeft = "sculpt; 3 resign; solve 1 0; solve 1 1; ";
        game(
                onlySeatTwosLeft
                        + "1 curse; 2 resign; = events playerResigned sculptureLeft sculptureLeft targetsRanOut curseEnded turnResumed");
        game(
                onlySeatTwosLeft
                        + "0 roll; 1 spendGems 6; 2 resign; = events playerResigned sculptureLeft sculptureLeft targetsRanOut turnBegan");
    }

    @Test
    void aTimeOutInSculptingResigns() {
        game("0 sculpt a; 0 timeOut; = status resigned in in in");
    }

    @Test
    void aTimeOutToMoveRolls() {
        game("sculpt; ! 1 timeOut : notAwaited; draw 3; 0 timeOut; = tile 5 1 1 1");
    }

    @Test
    void aMakerWhoTimesOutDoesNotKnow() {
        Sitting game = game("sculpt; 0 spendGems 6; 0 ask 2 Big?; 1 timeOut; = phase stepOne");
        assertThat(game.spectator().sculpture(2).questions())
                .map(Question::answer)
                .containsExactly(Optional.of(Reply.DONT_KNOW));
    }

    @Test
    void aMakerWhoTimesOutJudgesByMatching() {
        game(
                "sculpt; 1 curse; 1 guess 4 nearly; 2 timeOut; = pegsUsed 0; 1 curse; 1 guess 4 T4; 2 timeOut; = pegsUsed 1");
    }

    @Test
    void anyOtherTimeOutIsDone() {
        game("""
                sculpt; 0 spendGems 3; 0 timeOut; 1 spendGems 6; 2 curse; 2 timeOut; 2 curse; 2 askLetter 0 1 end; 2 timeOut
                = phase stepOne; 1 timeOut; = phase stepTwo; 1 timeOut; = awaiting 2; = status in in in in""");
    }
}
