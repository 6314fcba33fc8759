package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.table.Seat;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuessingTest {
    private static final String STEP_TWO = "sculpt; 0 spendGems 6; 0 done; ";

    @Test
    void aWrongGuessCostsNothingAndEndsTheTurn() {
        game(
                STEP_TWO
                        + "0 guess 4 cat; = phase judging; = awaiting 2; ! 2 answer no : wrongPhase; 2 judge false; = score 0 0 0 0; = pegsUsed 0; = awaiting 1");
    }

    @Test
    void theMakerMayAcceptAGuessThatDoesNotMatch() {
        Sitting game = game(STEP_TWO + "0 guess 4 nearly");
        assertThat(game.view(2).choices())
                .singleElement()
                .extracting(Choice::verdicts)
                .isEqualTo(List.of(true, false));
        game.play("2 judge true; = events guessJudged pegPlaced scoreChanged scoreChanged turnBegan; = score 5 0 -2 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"電話", "デンワ", "PHONE!", "mobile"})
    void theMakerCannotDenyAGuessThatMatchesTheTopicTheReadingOrASynonym(String guess) {
        Sitting game = guessingAtATelephone(guess);
        game.play("! 1 judge false : guessMatches");
        assertThat(game.view(1).choices())
                .singleElement()
                .extracting(Choice::verdicts)
                .isEqualTo(List.of(true));
    }

    @Test
    void aGuessThatMatchesNoSynonymMayBeDenied() {
        guessingAtATelephone("radio").play("1 judge false; = pegsUsed 0");
    }

    private static Sitting guessingAtATelephone(String guess) {
        Sitting game = game("0 sculpt a; 0 sculpt b; 1 sculpt c");
        game.table
                .submit(Seat.of(1), new Sculpt("電話", "でんわ", List.of("phone", "mobile"), ""))
                .orThrow();
        game.play("2 resign; 3 resign; 0 spendGems 6; 0 done; 0 guess 3 " + guess);
        return game;
    }

    @Test
    void aGuessThatMatchesTheMakersOtherSculptureMayBeDenied() {
        game(STEP_TWO + "0 guess 4 t5; 2 judge false");
    }

    @Test
    void automaticJudgingIsRightExactlyOnAMatchWithNoWait() {
        game(4, "{'judging':'automatic'}", STEP_TWO + """
                0 guess 4 nearly; = events guessMade guessJudged turnBegan; = pegsUsed 0
                1 spendGems 6; 1 done; 1 guess 4 T4; = score 0 5 -2 0; = awaiting 2""");
    }

    @Test
    void theFirstPegGivesFiveTheSecondThreeAndThenTheSculptureLeaves() {
        Sitting game = game("sculpt; solve 1 6; = score 0 5 0 -2");
        assertThat(game.spectator().sculpture(6).isOnStage()).isTrue();
        game.play("solve 2 6; = score 0 5 3 -4");
        assertThat(game.spectator().sculpture(6).isOnStage()).isFalse();
        assertThat(game.spectator().sculpture(6).pegs()).containsExactly(Seat.of(1), Seat.of(2));
    }

    @Test
    void guessPointsAreAnOption() {
        game(4, "{'guessPoints':[7,1]}", "sculpt; solve 1 6; solve 2 6; = score 0 7 1 -4");
    }

    @ParameterizedTest
    @CsvSource({"4, -2 -2 -1 0 1 1 2 2 1 0 -1 -2 -2", "5, -2 -2 -2 -1 -1 1 1 2 2 2 2 1 1 -1 -1 -2 -2"})
    void theMakerScoresByTheNumberOfThePegInTheWholeGameAndTheLastEndsIt(int players, String table) {
        Sitting game = game(players, "{'goal':99,'floor':-99,'curseStones':99,'unsolvedPenalties':[0,0]}", "sculpt");
        for (String points : table.split(" ", -1)) {
            game.play("= nextPeg " + points);
            Seat guesser = IntStream.range(1, players)
                    .mapToObj(game::view)
                    .max(Comparator.comparing(view -> view.targets().size()))
                    .map(view -> (Seat) view.viewer())
                    .orElseThrow();
            int sculpture = game.table.view(guesser).targets().get(0);
            Seat maker = game.spectator().sculpture(sculpture).maker();
            int before = game.spectator().seat(maker).score();

            game.play("solve " + guesser.index() + " " + sculpture);

            assertThat(game.spectator().seat(maker).score() - before).isEqualTo(Integer.parseInt(points));
        }
        game.play("= reason lastPeg");
        assertThat(game.spectator().nextPeg()).isEmpty();
    }

    @Test
    void aScoreStopsAtTheFloorAndClimbsFromThere() {
        Sitting game = game("sculpt; solve 1 6; solve 2 6; = score - - - -4");
        game.play("solve 1 7; = score - - - -5; 0 spendGems 2; = score - - - -4");
        game(4, "{'floor':0}", "sculpt; solve 1 6; = score 0 5 0 0");
    }

    @Test
    void theLargestPointsDoNotOverflow() {
        game(
                3,
                "{'goal':2147483647,'floor':-2147483648,'guessPoints':[2147483647,0],'pegTable':[-2147483648,0]}",
                "sculpt; 0 spendGems 2; solve 2 0; = score -2147483648 -14 2147483632");
    }

    @Test
    void aGuessesTextIsKnownToTheGuesserAndTheMakerEvenAfterTheGame() {
        Sitting game = game(STEP_TWO + "0 guess 4 teapot");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(seat -> game.view(seat)
                                .waitingGuess()
                                .orElseThrow()
                                .text()
                                .orElse("-")))
                .containsExactly("teapot", "-", "teapot", "-");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(seat -> ((GuessMade)
                                        game.lastEvents(Seat.of(seat)).get(0))
                                .text()
                                .orElse("-")))
                .containsExactly("teapot", "-", "teapot", "-");

        game.play("2 judge false").table.abort().orThrow();

        for (List<Attempt> known : List.of(game.view(0).guesses(), game.view(2).guessesReceived())) {
            assertThat(known)
                    .map(Attempt::guesser, Attempt::sculpture, Attempt::text, Attempt::status)
                    .containsExactly(tuple(Seat.of(0), 4, Optional.of("teapot"), Attempt.Status.WRONG));
        }
        assertThat(game.view(2).guesses()).isEmpty();
        assertThat(game.view(1).sculpture(4).attempts())
                .map(Attempt::guesser, Attempt::sculpture, Attempt::text, Attempt::status)
                .containsExactly(tuple(Seat.of(0), 4, Optional.empty(), Attempt.Status.WRONG));
        assertThat(Barbarossa.json().writeView(game.view(1))).doesNotContain("teapot");
    }

    @Test
    void aSolvedTopicStaysTheMakersUntilTheEnd() {
        Sitting game = game("sculpt; solve 1 6; solve 2 6");
        assertThat(game.view(0).sculpture(6).attempts())
                .map(Attempt::status)
                .containsExactly(Attempt.Status.RIGHT, Attempt.Status.RIGHT);
        assertThat(Barbarossa.json().writeView(game.view(0))).doesNotContain("t6");
    }
}
