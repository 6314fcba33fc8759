package dev.facedown.skull;

import static dev.facedown.skull.Openings.DOWN_TO_ONE;
import static dev.facedown.skull.Openings.FLOWERS;
import static dev.facedown.skull.Openings.HITS_ANOTHERS_SKULL;
import static dev.facedown.skull.Openings.HITS_OWN_SKULL;
import static dev.facedown.skull.SkullSubject.game;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LeavingTest {

    @Test
    void theOpeningGoesOnWithoutAPlayerWhoResigns() {
        game(3).play(
                        "0 place flower; 1 place flower; 2 resign; = status in in resigned; = awaiting 0; ! 2 resign : playerOut");
    }

    @Test
    void whatTheyWouldHaveStartedGoesToTheNextRemainingPlayer() {
        game(4).play(
                        "1 resign; = starter 0; 0 place flower; 0 resign; = starter 2; 2 place flower; 3 place flower; = awaiting 2");
    }

    @Test
    void theirTurnsAreSkippedAndTheirDiscsCountAndCanBeFlipped() {
        game(3).play(FLOWERS + """
                0 resign; = awaiting 1; = starter 0; 1 place flower; 2 place flower; = awaiting 1
                1 bid 5; 1 flip 0; = flipped 1 2 0""");
    }

    @Test
    void resigningOutOfTurnLeavesTheTurnWhereItIs() {
        game(3).play(FLOWERS + "1 resign; = events playerResigned; = awaiting 0; 0 place flower; = awaiting 2");
    }

    @Test
    void inBiddingTheyCountAsPassed() {
        game(3).play(FLOWERS + "0 bid 2; 1 pass; 2 resign; = phase flipping; = awaiting 0");
    }

    @Test
    void aPickerWhoResignsHasTheLossDrawnAtOnce() {
        var game = game(3).play(HITS_ANOTHERS_SKULL
                + "draw 3; 1 resign; = draws 4; = events playerResigned discLost roundStarted");
        assertThat(game.view(0).lost()).containsExactly(Disc.SKULL);
    }

    @Test
    void aBystandersResignationDoesNotSettleThePick() {
        game(3).play(HITS_ANOTHERS_SKULL + "2 resign; = draws; = phase picking; = awaiting 1");
    }

    @Test
    void aChallengerWhoResignsBeforeTheLossIsSettledCallsTheRoundOff() {
        for (String before :
                new String[] {FLOWERS + "0 bid 1;", FLOWERS + "0 bid 3;", HITS_ANOTHERS_SKULL, HITS_OWN_SKULL}) {
            game(3).play(before
                    + "0 resign; = events playerResigned roundCalledOff roundStarted; = starter 1; = discs 4 4 4");
        }
    }

    @Test
    void anEliminatedPlayerWhoResignsInsteadOfNamingStaysEliminated() {
        game(3, "{\"starterAfterOwnSkull\":\"named\"}").play(DOWN_TO_ONE + HITS_OWN_SKULL + """
                0 resign; = events playerResigned roundStarted; = status eliminated in in; = starter 1""");
    }

    @Test
    void aResignedSkullOwnersStartGoesClockwiseFromThem() {
        String round = "0 place flower; 1 place flower; 2 place skull; 3 place flower; 0 bid 4;";
        game(4, "{\"blindLoss\":\"drawn\"}")
                .play("draw 3;" + (round + "0 flip 2;").repeat(3) + round + "2 resign; 0 flip 2; = starter 3");
    }

    @Test
    void whenOnePlayerRemainsNothingMoreIsDrawnOrLost() {
        game(3).play(HITS_ANOTHERS_SKULL + "2 resign; 1 resign; = draws; = discs 4 4 4; = winners 0; = placings 1 2 3");
    }

    @Test
    void placingsGoBySuccessesThenDiscsWithTiesSharedThenTheLastToGoFirst() {
        var game = game(7, "{\"maxPlayers\":7}").play("""
                5 resign; 6 resign; 0 place skull; 1 place flower; 2 place flower; 3 place flower; 4 place flower
                0 bid 5; 0 discard flower
                0 place flower; 1 place skull; 2 place flower; 3 place flower; 4 place flower; 0 bid 1; 1 bid 5; 1 discard flower
                0 place flower; 1 place flower; 2 place flower; 3 place flower; 4 place flower
                1 bid 1; 2 pass; 3 pass; 4 pass; 0 pass""");
        game.table.abort();
        game.play("= placings 5 1 2 2 2 7 6; = winners; = reason aborted");
    }
}
