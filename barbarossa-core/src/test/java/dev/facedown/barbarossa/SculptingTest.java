package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent.SculptingBegan;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SculptingTest {

    @ParameterizedTest
    @CsvSource({"3, 3, 13", "4, 2, 13", "5, 2, 17", "6, 2, 17"})
    void theNumberOfPlayersSetsTheSculpturesEachAndThePegs(int players, int each, int pegs) {
        Sitting game = game(players, "{}", "= sculpturesEach " + each);
        assertThat(game.lastEvents(Viewer.spectator())).containsExactly(new SculptingBegan(each));
        game.play("sculpt; = phase moving");
        assertThat(game.spectator().sculptures()).hasSize(players * each);
        assertThat(game.spectator().pegTable()).hasSize(pegs);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2, 7})
    void theGameIsForThreeToSix(int players) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Barbarossa.table(players, BarbarossaRules.standard()))
                .withMessage("Barbarossa is for 3 to 6 players");
    }

    @Test
    void everyoneStartsWithTwelveGemsThreeStonesAndNoPointsOnTileOne() {
        game("= gems 12 12 12 12; = stones 3 3 3 3; = score 0 0 0 0; = tile 1 1 1 1; = status in in in in; = draws");
    }

    @Test
    void sculpturesAreNumberedAsTheyArriveInAnyOrder() {
        Sitting game = game("= awaiting 0 1 2 3; 2 sculpt a; 0 sculpt b; 2 sculpt c; = awaiting 0 1 3");
        assertThat(game.spectator().sculptures())
                .map(sculpture -> sculpture.maker().index())
                .containsExactly(2, 0, 2);
        assertThat(game.view(2).riddles())
                .map(Riddle::sculpture, Riddle::topic)
                .containsExactly(tuple(0, "a"), tuple(2, "c"));
        assertThat(IntStream.range(0, 4).map(seat -> game.view(seat).sculpturesLeft()))
                .containsExactly(1, 2, 0, 2);
        assertThat(game.spectator().sculpturesLeft()).isZero();
    }

    @Test
    void theFirstToFinishAllOfTheirsStartsOnceEveryoneHasFinished() {
        game("""
                0 sculpt a; 2 sculpt b; 2 sculpt c; ! 2 roll : notAwaited; 0 sculpt d; 1 sculpt e; 1 sculpt f; 3 sculpt g
                ! 3 roll : wrongPhase; 3 sculpt h; = events sculptureMade turnBegan; = awaiting 2; = draws""");
    }

    @Test
    void nobodyMakesASculptureTooMany() {
        game("0 sculpt a; = choices 0 sculpt; 0 sculpt b; = choices 0; ! 0 sculpt c : sculpturesMade");
        game("sculpt; ! 0 sculpt c : wrongPhase; ! 1 sculpt c : sculpturesMade");
    }

    @Test
    void twoSculpturesMayShareATopic() {
        Sitting game = game("0 sculpt cat; 1 sculpt cat; 0 sculpt cat");
        assertThat(game.spectator().sculptures()).hasSize(3);
    }

    @Test
    void theShapeIsPublicAndTheRiddleIsTheMakersAlone() {
        Sitting game = game("");
        game.table
                .submit(Seat.of(1), new Sculpt("電話", "でんわ", List.of("phone"), "<svg/>"))
                .orThrow();

        assertThat(game.view(1).riddle(0))
                .contains(new Riddle(0, "電話", "でんわ", List.of("で", "ん", "わ"), List.of("phone"), Optional.empty()));
        assertThat(game.view(0).riddle(0)).isEmpty();
        assertThat(game.view(0).sculpture(0).shape()).contains("<svg/>");
        assertThat(game.view(1).sculpture(0).topic()).isEmpty();
        assertThat(game.lastEvents(Seat.of(0)))
                .containsExactly(new SculptureMade(Seat.of(1), 0, Optional.of("<svg/>"), Optional.empty()));
        assertThat(game.lastEvents(Seat.of(1)))
                .containsExactly(new SculptureMade(
                        Seat.of(1), 0, Optional.of("<svg/>"), game.view(1).riddle(0)));
    }
}
