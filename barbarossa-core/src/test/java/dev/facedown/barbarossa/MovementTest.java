package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.DieRolled;
import dev.facedown.barbarossa.BarbarossaEvent.PawnMoved;
import dev.facedown.barbarossa.BarbarossaEvent.ScoreChanged;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {

    @ParameterizedTest
    @CsvSource({"0, 2, GEM", "1, 3, DRAGON", "2, 4, DWARF", "3, 5, GEM", "4, 6, DRAGON", "5, 1, QUESTION"})
    void theDieIsOneDrawOfSixAndMovesThePawnClockwise(int draw, int tile, Tile effect) {
        Sitting game = game("sculpt; draw " + draw + "; 0 roll; = draws 6; = tile " + tile + " 1 1 1");
        assertThat(game.lastEvents(Viewer.spectator()))
                .startsWith(new DieRolled(Seat.of(0), draw + 1), new PawnMoved(Seat.of(0), draw + 1, tile, effect));
    }

    @Test
    void gemsMoveThePawnWithNoDrawFromOneUpToAllOfThem() {
        Sitting game = game(
                "sculpt; ! 0 spendGems 0 : badGemCount; ! 0 spendGems -1 : badGemCount; ! 0 spendGems 13 : badGemCount");
        assertThat(game.lastRejection().arguments()).containsOnly(entry("min", 1), entry("max", 12));
        game.play("0 spendGems 12; = draws; = gems 0 12 12 12; = tile 1 1 1 1; = phase stepOne");
    }

    @Test
    void withNoGemsAPlayerMustRoll() {
        game(4, "{'gems':0}", "sculpt; = choices 0 roll; ! 0 spendGems 1 : noGems; 0 roll");
        game(4, "{'gems':1}", "sculpt; = choices 0 roll spendGems; 0 spendGems 1");
    }

    @Test
    void onlyTheTileThatThePawnStopsOnActs() {
        game("sculpt; 0 spendGems 9; = events gemsSpent pawnMoved letterOffered; = score 0 0 0 0; = gems 3 12 12 12");
    }

    @Test
    void aGemTileGivesAGemUpToThirteen() {
        game("""
                sculpt; 0 roll; = gems 13 12 12 12; 1 roll; 2 roll; 3 roll
                draw 2; 0 roll; = events dieRolled pawnMoved turnBegan; = gems 13 13 13 13""");
    }

    @Test
    void aDragonGivesEveryOtherPlayerAPoint() {
        game("sculpt; 0 spendGems 2; = score 0 1 1 1; 1 spendGems 5; = score 1 1 2 2; = awaiting 2");
    }

    @Test
    void aGhostGivesEveryOtherPlayerTwoPoints() {
        Sitting game = game(3, "{'ring':['question','ghost']}", "sculpt; 0 spendGems 3; = score 0 2 2; = tile 2 1 1");
        assertThat(game.lastEvents(Viewer.spectator())).contains(new ScoreChanged(Seat.of(1), 2, 2, Cause.GHOST));
    }

    @Test
    void turnsGoClockwiseAndOnlyTheActivePlayerMoves() {
        game(
                "sculpt; ! 1 roll : notAwaited; 0 roll; 1 roll; 2 roll; ! 2 roll : notAwaited; 3 roll; = awaiting 0; ! 0 done : wrongPhase");
    }

    @Test
    void aPlayerWithNoTargetStillMovesButTheDwarfAndTheQuestionTileEndTheirTurn() {
        String solvedAll = "sculpt; 2 resign; solve 1 0; solve 1 1; solve 1 2; 0 roll; = awaiting 1; ";
        for (String gems : List.of("3", "6")) {
            game(3, "{}", solvedAll + "1 spendGems " + gems + "; = events gemsSpent pawnMoved targetsRanOut turnBegan");
        }
    }

    @Test
    void theLargestCountsDoNotOverflow() {
        game(
                3,
                "{'gems':2147483647,'maxGems':2147483647}",
                "sculpt; 0 roll; 1 roll; 2 roll; 0 spendGems 2147483647; = tile 3 2 2");
    }
}
