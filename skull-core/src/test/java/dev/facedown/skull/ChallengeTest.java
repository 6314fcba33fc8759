package dev.facedown.skull;

import static dev.facedown.skull.Openings.FLOWERS;
import static dev.facedown.skull.SkullSubject.game;

import org.junit.jupiter.api.Test;

class ChallengeTest {
    private static final String SUCCESS = FLOWERS + "0 bid 1; 1 pass; 2 pass;";

    @Test
    void theChallengersOwnDiscsAreFlippedFirstFromTheTopUntilASkull() {
        game(3).play(FLOWERS + "0 place skull; 1 place flower; 2 place flower;" + FLOWERS + """
                0 bid 9; = events bidMade challengeBegan discFlipped discFlipped challengeFailed turnBegan
                = flipped 2 0 0; = skullOwner 0""");
    }

    @Test
    void aBidBelowOnesOwnStackStillFlipsItAllAndSucceedsOnFlowers() {
        game(3).play(FLOWERS + SUCCESS + """
                = events passed challengeBegan discFlipped discFlipped challengeSucceeded roundStarted; = wins 1 0 0""");
    }

    @Test
    void upToBidFlipsNoMoreOfOnesOwnThanTheBidNorThanTheStack() {
        game(3, "{\"ownDiscs\":\"upToBid\"}")
                .play(FLOWERS + SUCCESS + """
                = events passed challengeBegan discFlipped challengeSucceeded roundStarted""" + ";" + FLOWERS + "0 bid 3; = flipped 1 0 0");
    }

    @Test
    void theChallengerSwitchesFreelyAmongOtherStacksPassedOrNot() {
        game(3).play(FLOWERS + FLOWERS + """
                0 bid 5; 1 pass; 2 pass; ! 0 flip 0 : ownStack; ! 0 flip 3 : noSuchSeat; ! 1 flip 2 : notAwaited
                0 flip 1; 0 flip 2; = flipped 2 1 1; 0 flip 1; = wins 1 0 0""");
    }

    @Test
    void aStackWithNoFaceDownDiscCannotBeNamed() {
        game(3).play(FLOWERS + "0 bid 3; 0 flip 2; ! 0 flip 2 : nothingToFlip; ! 0 pass : wrongPhase");
    }

    @Test
    void afterASuccessAllDiscsReturnAndTheChallengerStarts() {
        game(3).play(FLOWERS + """
                0 bid 1; 1 bid 2; 2 pass; 0 pass; 1 flip 0; = round 2; = starter 1; = placed 0 0 0; = discs 4 4 4
                = passed false false false; = highBid 0""");
    }

    @Test
    void aSecondSuccessWinsAndUnflippedDiscsStayHidden() {
        game(3).play(SUCCESS + "= winners;" + SUCCESS + """
                = winners 0; = reason successes; = phase over; = flipped 1 0 0; ! 1 place flower : gameOver
                ! 0 resign : gameOver; ! 0 timeOut : gameOver""");
    }

    @Test
    void winsNeededMovesTheGoal() {
        game(3, "{\"winsNeeded\":5}").play(SUCCESS.repeat(4) + "= winners;" + SUCCESS + "= winners 0");
    }
}
