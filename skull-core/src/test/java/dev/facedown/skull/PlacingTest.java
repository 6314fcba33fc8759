package dev.facedown.skull;

import static dev.facedown.skull.Disc.FLOWER;
import static dev.facedown.skull.Disc.SKULL;
import static dev.facedown.skull.Openings.FLOWERS;
import static dev.facedown.skull.SkullSubject.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import org.junit.jupiter.api.Test;

class PlacingTest {

    @Test
    void everyoneStartsWithThreeFlowersAndASkull() {
        SkullView view = game(6).play("= discs 4 4 4 4 4 4; = awaiting 0 1 2 3 4 5; = round 1; = phase opening")
                .view(5);
        assertThat(view.hand()).containsExactly(FLOWER, FLOWER, FLOWER, SKULL);
        assertThat(view.legalCommands()).containsExactly(new Place(FLOWER), new Place(SKULL));
    }

    @Test
    void theStarterIsDrawnUnlessGiven() {
        game(5).play("= draws 5");
        game(3, "{\"starter\":2}").play("= draws;" + FLOWERS + "= awaiting 2");
        assertThat(Skull.start(4, SkullRules.standard(), RandomSource.scripted(3))
                        .view(Seat.of(0))
                        .starter())
                .isEqualTo(Seat.of(3));
    }

    @Test
    void inTheOpeningEveryonePlacesOneDiscAndNothingElse() {
        game(3).play("""
                1 place skull; = events discPlaced; = awaiting 0 2; ! 1 place flower : notAwaited
                ! 0 bid 1 : wrongPhase; ! 0 place lastChance : notInHand
                2 place flower; 0 place flower; = events discPlaced turnBegan; = phase adding; = awaiting 0""");
    }

    @Test
    void addingGoesClockwiseAndNobodyMayPass() {
        SkullView view = game(3).play(FLOWERS + """
                ! 0 pass : wrongPhase; 0 place skull; = awaiting 1; 1 place flower; 2 place flower; = placed 2 2 2
                ! 0 place skull : notInHand""").view(0);
        assertThat(view.legalCommands())
                .startsWith(new Place(FLOWER), new Bid(1))
                .endsWith(new Bid(6))
                .hasSize(7);
    }

    @Test
    void withAnEmptyHandYouMustBid() {
        game(3).play(FLOWERS.repeat(3) + """
                0 place skull; 1 place skull; 2 place skull; ! 0 place flower : handEmpty; ! 0 pass : wrongPhase; 0 bid 1""");
    }
}
