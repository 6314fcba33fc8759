package dev.facedown.skull;

import static dev.facedown.skull.Openings.FLOWERS;
import static dev.facedown.skull.SkullSubject.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.table.Seat;
import org.junit.jupiter.api.Test;

class BiddingTest {

    @Test
    void aBidRunsFromOneToTheDiscsOnAllMats() {
        var game = game(3).play(FLOWERS + "0 place flower; ! 1 bid 0 : bidTooLow");
        assertThat(game.lastRejection()).hasToString("bidTooLow{min=1}");
        assertThat(game.play("! 1 bid 5 : bidTooHigh").lastRejection()).hasToString("bidTooHigh{max=4}");
    }

    @Test
    void afterABidPlayersRaiseOrPassAndNobodyPlaces() {
        var game = game(3).play(
                        FLOWERS + FLOWERS + "0 bid 1; 1 bid 4; ! 2 place flower : wrongPhase; ! 2 bid 4 : bidTooLow");
        assertThat(game.lastRejection()).hasToString("bidTooLow{min=5}");
        assertThat(game.view(2).legalCommands()).containsExactly(new Pass(), new Bid(5), new Bid(6));
        assertThat(game.view(2).bids()).containsExactly(new BidMade(Seat.of(0), 1), new BidMade(Seat.of(1), 4));
    }

    @Test
    void aPassIsFinalForTheRound() {
        game(3).play(FLOWERS + FLOWERS + """
                0 bid 1; 1 pass; 2 bid 2; 0 bid 3; = awaiting 2; ! 1 bid 4 : notAwaited
                = passed false true false; = bid 3 0 2; = highBid 3; = highBidder 0""");
    }

    @Test
    void biddingEndsWhenAllButTheHighBidderHavePassed() {
        game(3).play(FLOWERS + "0 bid 1; 1 bid 2; 2 pass; = phase bidding; 0 pass; = phase flipping; = awaiting 1");
    }

    @Test
    void biddingEndsAtOnceAtABidOfEverything() {
        game(3).play(FLOWERS + "0 bid 1; 1 bid 3; = events bidMade challengeBegan discFlipped turnBegan; = awaiting 1");
    }

    @Test
    void twelvePlayersCanBidUpToAll48Discs() {
        var game = game(12, "{\"maxPlayers\":12}");
        for (int turn = 0; turn < 48; turn++) {
            game.play(turn % 12 + (turn < 36 ? " place flower" : " place skull"));
        }
        assertThat(game.view(0).legalCommands()).hasSize(48).endsWith(new Bid(48));
        game.play("! 0 bid 49 : bidTooHigh; 0 bid 47; 1 bid 48; = phase discarding; = discsOnMats 48");
    }
}
