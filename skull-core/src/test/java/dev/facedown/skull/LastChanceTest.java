package dev.facedown.skull;

import static dev.facedown.skull.Disc.LAST_CHANCE;
import static dev.facedown.skull.Disc.SKULL;
import static dev.facedown.skull.Openings.DOWN_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.suites.Script;
import dev.facedown.table.Seat;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LastChanceTest {
    private static final String PLAYED = "1 place flower; 2 place flower; 0 place lastChance;";

    /** Seat 0 has its skull and the Last Chance disc, and starts. */
    private final Script<SkullCommand, SkullEvent, SkullView> game =
            SkullSubject.game(3, "{\"lastChance\":true}").play(DOWN_TO_ONE);

    @Test
    void aPlayerLeftWithOneDiscHoldsItButDoesNotOwnIt() {
        game.play("= events discLost lastChanceGiven roundStarted; = discs 1 4 4; = lastChance true false false");
        assertThat(game.view(0).hand()).containsExactly(LAST_CHANCE, SKULL);
    }

    @Test
    void withoutTheOptionNobodyGetsIt() {
        SkullSubject.game(3).play(DOWN_TO_ONE + "= events discLost roundStarted; ! 0 place lastChance : notInHand");
    }

    @Test
    void everyoneSeesItWhereverItLies() {
        assertThat(game.play(PLAYED).lastEvents(Seat.of(1)))
                .contains(new DiscPlaced(Seat.of(0), Optional.of(LAST_CHANCE)));
        game.play("! 0 place lastChance : notInHand; 0 place skull; = discsOnMats 4");
        assertThat(game.view(2).seat(Seat.of(0)).stack()).containsExactly(Optional.of(LAST_CHANCE), Optional.empty());
    }

    @Test
    void itIsFlippedLikeAnyFlowerAndGoesBackAfterTheRound() {
        game.play(PLAYED + """
                0 bid 1; 1 pass; 2 pass; = wins 1 0 0; = lastChance false false false; ! 0 place lastChance : notInHand
                = events passed challengeBegan discFlipped challengeSucceeded lastChanceReturned roundStarted""");
    }

    @Test
    void itGoesBackUnplayedWhenTheRoundIsCalledOff() {
        game.play("""
                0 place skull; 1 place flower; 2 place flower; 0 bid 1; 1 bid 2; 1 resign
                = events playerResigned roundCalledOff lastChanceReturned roundStarted""");
    }

    @Test
    void aHolderWhoFailsIsEliminatedWithNoPick() {
        game.play("""
                0 place lastChance; 1 place skull; 2 place flower; 0 bid 3; 0 flip 1; = draws
                = events discFlipped challengeFailed discLost lastChanceReturned playerEliminated roundStarted""");
    }

    @Test
    void itGoesBackBeforeAnyoneElseReceivesIt() {
        String oneFails = "0 place flower; 1 place skull; 2 place flower; 1 bid 3; 1 discard flower;";
        String zeroOutbids =
                "0 place skull; 1 place flower; 2 place flower; 1 bid 1; 2 pass; 0 bid 3; 0 discard flower;";
        SkullSubject.game(3, "{\"lastChance\":true,\"starter\":1}")
                .play(oneFails.repeat(2) + zeroOutbids + (Openings.HITS_OWN_SKULL + "0 discard flower;").repeat(2)
                        + """
                        0 place lastChance; 1 place skull; 2 place flower; 0 bid 1; 1 bid 3; 1 discard flower
                        = events discLost lastChanceReturned lastChanceGiven roundStarted; = lastChance false true false""");
    }
}
