package dev.facedown.skull;

import static dev.facedown.skull.Disc.FLOWER;
import static dev.facedown.skull.Disc.SKULL;
import static dev.facedown.skull.Openings.DOWN_TO_ONE;
import static dev.facedown.skull.Openings.HITS_ANOTHERS_SKULL;
import static dev.facedown.skull.Openings.HITS_OWN_SKULL;
import static dev.facedown.skull.SkullSubject.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LossTest {
    private static final String DOWN_TO_A_FLOWER =
            HITS_OWN_SKULL + "0 discard skull;" + (HITS_ANOTHERS_SKULL + "1 pickBlind 0;").repeat(2);

    @Test
    void theSkullsOwnerPicksBlindAndOnlyTheChallengerLearnsWhich() {
        var game = game(3).play(HITS_ANOTHERS_SKULL + """
                = draws; = phase picking; ! 1 pickBlind -1 : noSuchPosition; ! 1 pickBlind 4 : noSuchPosition; ! 1 discard skull : wrongPhase
                1 pickBlind 3; = draws 4; = events blindPicked discLost roundStarted; = discs 3 4 4; = starter 0""");
        assertThat(game.lastEvents(Seat.of(0))).contains(new DiscLost(Seat.of(0), Optional.of(SKULL), 3));
        assertThat(game.lastEvents(Seat.of(1))).contains(new DiscLost(Seat.of(0), Optional.empty(), 3));
        assertThat(game.view(0).hand()).containsExactly(FLOWER, FLOWER, FLOWER);
    }

    @Test
    void theBlindLossIsUniformAtEveryPosition() {
        for (int discs = 2; discs <= 4; discs++) {
            String before = (HITS_OWN_SKULL + "0 discard flower;").repeat(4 - discs) + HITS_ANOTHERS_SKULL;
            for (int position = 0; position < discs; position++) {
                List<Disc> lostByDraw = new ArrayList<>();
                for (int draw = 0; draw < discs; draw++) {
                    var game =
                            game(3).play(before + "draw " + draw + "; 1 pickBlind " + position + "; = draws " + discs);
                    lostByDraw.add(game.view(0).lost().get(4 - discs));
                }
                assertThat(lostByDraw).containsOnlyOnce(SKULL);
                assertThat(lostByDraw.indexOf(SKULL)).isEqualTo(discs - 1 - position);
            }
        }
    }

    @Test
    void aDrawnBlindLossNeedsNoPick() {
        var game = game(3, "{\"blindLoss\":\"drawn\"}")
                .play("draw 3;" + HITS_ANOTHERS_SKULL
                        + "= draws 4; = events discFlipped challengeFailed discLost roundStarted");
        assertThat(game.view(0).lost()).containsExactly(SKULL);
    }

    @Test
    void afterTheirOwnSkullTheChallengerChooses() {
        var game = game(3).play(HITS_OWN_SKULL + "! 0 discard lastChance : notOwned; 0 discard flower; = draws;"
                + HITS_OWN_SKULL + "0 discard skull; = discs 2 4 4; ! 0 place skull : notInHand");
        assertThat(game.view(0).lost()).containsExactly(FLOWER, SKULL);
    }

    @Test
    void withOneDiscLeftThereIsNoPickChoiceOrDrawAndTheSkullsOwnerStarts() {
        game(3).play(DOWN_TO_A_FLOWER + """
                0 place flower; 1 place flower; 2 place skull; 0 bid 3; 0 flip 2; = draws
                = events discFlipped challengeFailed discLost playerEliminated roundStarted
                = status eliminated in in; = discs 0 4 4; = starter 2; = awaiting 1 2; ! 0 resign : playerOut""");
    }

    @Test
    void afterEliminationByOnesOwnSkullTheNextPlayerStarts() {
        game(3).play(DOWN_TO_ONE + HITS_OWN_SKULL + "= status eliminated in in; = starter 1");
    }

    @Test
    void orTheEliminatedPlayerNamesAnyRemainingOne() {
        game(3, "{\"starterAfterOwnSkull\":\"named\"}").play(DOWN_TO_ONE + HITS_OWN_SKULL + """
                = phase naming; = awaiting 0; ! 0 nameStarter 0 : starterOut; ! 0 nameStarter 3 : noSuchSeat
                ! 0 pass : wrongPhase; 0 nameStarter 2; = events starterNamed roundStarted; = starter 2""");
    }

    @Test
    void nobodyNamesAStarterAfterAnothersSkull() {
        game(3, "{\"starterAfterOwnSkull\":\"named\"}")
                .play(DOWN_TO_A_FLOWER + HITS_ANOTHERS_SKULL + "= phase opening");
    }

    @Test
    void theLastPlayerLeftWinsAtOnce() {
        game(3, "{\"starterAfterOwnSkull\":\"named\"}").play(DOWN_TO_ONE + """
                1 resign; 0 place skull; 2 place flower; 0 bid 2; = winners 2; = reason lastPlayer; = placings 2 3 1""");
    }
}
