package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureSettled;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import org.junit.jupiter.api.Test;

class EndingTest {

    @Test
    void aScoreStopsAtTheGoalAndTheGameEndsAtOnce() {
        game(4, "{'goal':4,'unsolvedPenalties':[0,0]}", """
                sculpt; solve 1 6; = score 0 4 0 -2; = reason goal; = phase over; = awaiting; = winners 1
                ! 0 roll : gameOver; ! 2 curse : gameOver; ! 2 resign : gameOver; ! 0 timeOut : gameOver; = choices 2""");
    }

    @Test
    void allOfADragonsPointsAreGivenBeforeTheEndIsChecked() {
        game(
                4,
                "{'goal':1,'unsolvedPenalties':[0,0]}",
                "sculpt; 0 spendGems 2; = score 0 1 1 1; = winners 1 2 3; = placings 4 1 1 1");
    }

    @Test
    void theMakerIsScoredForThePegThatTakesTheGuesserToTheGoal() {
        game(
                4,
                "{'goal':5,'pegTable':[5,0],'unsolvedPenalties':[0,0]}",
                "sculpt; solve 1 6; = score 0 5 0 5; = winners 1 3");
    }

    @Test
    void theSettlementCostsFiveForNoPegTwoForOneAndNothingOffTheStage() {
        Sitting game = game(
                4,
                "{'pegTable':[0,0,0],'floor':-99}",
                "sculpt; solve 1 6; solve 2 6; solve 1 4; = score -10 0 -4 -5; = reason lastPeg; = placings 4 1 2 3");
        assertThat(game.lastEvents(Viewer.spectator()))
                .contains(new SculptureSettled(Seat.of(2), 4, 1, 2, 1), new SculptureSettled(Seat.of(2), 5, 0, 5, -4));
    }

    @Test
    void theLastPegMayTakeItsSculptureOffTheStageBeforeTheSettlement() {
        game(4, "{'pegTable':[0,0],'floor':-99}", "sculpt; solve 1 6; solve 2 6; = score -10 -5 -7 -5");
    }

    @Test
    void reachingTheGoalMayNotWin() {
        game(
                4,
                "{'goal':10,'pegTable':[3,3,0,0]}",
                "sculpt; solve 1 6; solve 1 7; = score -5 0 -5 2; = reason goal; = winners 3");
    }

    @Test
    void theGameEndsWhenNobodyHasAnythingLeftToSolve() {
        game(3, "{'goal':99}", """
                sculpt; 2 resign; solve 1 0; solve 1 1; solve 1 2; 0 roll; solve 0 3; solve 0 4; = phase moving
                solve 0 5; = reason nothingToSolve; = score 4 11 0""");
    }

    @Test
    void aResignationMayLeaveNothingToSolve() {
        game("sculpt; 3 resign; solve 1 0; solve 1 1; 0 roll; solve 0 2; solve 0 3; 2 resign; = reason nothingToSolve");
    }

    @Test
    void everyTopicAndReadingIsThenPublicButNoSynonym() {
        Sitting game = game(3, "{}", "");
        game.table
                .submit(Seat.of(0), new Sculpt("電話", "でんわ", List.of("blower"), ""))
                .orThrow();
        game.play("1 sculpt ox; 0 resign; 2 resign");

        assertThat(game.spectator().sculptures())
                .map(
                        sculpture -> sculpture.topic().orElseThrow(),
                        sculpture -> sculpture.reading().orElseThrow())
                .containsExactly(tuple("電話", "でんわ"), tuple("ox", "ox"));
        assertThat(Barbarossa.json().writeUpdate(game.table.updateAt(Seat.of(1), game.table.version())))
                .doesNotContain("blower");
    }

    @Test
    void placingsGoByScoreAndThenThoseWhoResignedTheLastToGoFirst() {
        game(
                5,
                "{'pegTable':[0,0]}",
                "sculpt; solve 1 0; 1 resign; 4 resign; solve 3 4; = score -5 5 -5 -5 0; = placings 1 5 1 1 4");
    }

    @Test
    void aFrozenQuestionLapsesWhenTheCurseEndsTheGame() {
        Sitting game = game(4, "{'goal':5}", "sculpt; 0 spendGems 6; 0 ask 2 Big?; solve 2 6; = reason goal");
        assertThat(game.spectator().sculpture(2).questions())
                .map(Question::status)
                .containsExactly(Question.Status.LAPSED);
        assertThat(game.spectator().active()).isEmpty();
        assertThat(game.spectator().curser()).isEmpty();
    }

    @Test
    void anAbortedGameHasNoWinnerAndNoSettlementButShowsItsTopics() {
        Sitting game = game("sculpt; solve 1 6; 0 spendGems 6; 0 done; 0 guess 2 cat");
        game.table.abort().orThrow();
        game.play("= reason aborted; = winners; = score 0 5 0 -2; = placings 2 1 2 4");
        assertThat(game.spectator().sculpture(3).topic()).contains("t3");
        assertThat(game.view(0).guesses()).map(Attempt::status).containsExactly(Attempt.Status.LAPSED);
    }
}
