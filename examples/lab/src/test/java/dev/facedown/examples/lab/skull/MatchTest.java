package dev.facedown.examples.lab.skull;

import static dev.facedown.examples.lab.skull.BotKind.CASUAL;
import static dev.facedown.examples.lab.skull.BotKind.RANDOM;
import static dev.facedown.examples.lab.skull.BotKind.STRONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {

    @Test
    void intervalsAreWilsons() {
        assertThat(new WinRate(50, 100)).hasToString("50.0% (40.4 to 59.6)");
        assertThat(new WinRate(0, 10)).hasToString("0.0% (0.0 to 27.8)");
        assertThat(new WinRate(10, 10)).hasToString("100.0% (72.2 to 100.0)");
    }

    @Test
    void aResultIsARowOfAMarkdownTable() {
        assertThat(new MatchResult(new Match(STRONG, CASUAL, 4), new WinRate(50, 100)).row())
                .isEqualTo("| strong against 3 casual | 100 | 50.0% (40.4 to 59.6) |");
    }

    @Test
    void equalsWinAnEvenShare() {
        WinRate rate = new Match(RANDOM, RANDOM, 4).play(4000, 1);
        assertThat(25.0).isBetween(rate.low(), rate.high());
    }

    @Test
    void theSeedFixesTheResult() {
        Match match = new Match(STRONG, CASUAL, 4);
        assertThat(match.play(200, 1)).isEqualTo(match.play(200, 1)).isNotEqualTo(match.play(200, 2));
    }

    @Test
    void theSoloBotTakesEverySeatInTurnAndSeesNoOtherFace() {
        List<Integer> seats = new ArrayList<>();
        BotRecorder recorder = new BotRecorder(RANDOM);
        new Match(recorder.kind(), RANDOM, 4).play(8, 1);
        for (BotRecorder.Choice choice : recorder.choices) {
            if (choice.view().round() == 1 && choice.view().phase() == SkullView.Phase.OPENING) {
                seats.add(choice.me().seat().index());
            }
        }
        assertThat(seats).containsExactly(0, 1, 2, 3, 0, 1, 2, 3);

        BotRecorder inSeatZero = new BotRecorder(RANDOM);
        new Match(inSeatZero.kind(), RANDOM, 4).play(1, 1);
        assertThat(inSeatZero.events)
                .filteredOn(SkullEvent.DiscPlaced.class::isInstance)
                .map(SkullEvent.DiscPlaced.class::cast)
                .isNotEmpty()
                .allMatch(placed -> placed.disc().isPresent() == (placed.seat().index() == 0));
    }

    @Test
    void theStrongBotWinsFarMoreThanItsShareAgainstTheOtherBots() {
        assertThat(new Match(STRONG, RANDOM, 4).play(1500, 1).percent()).isGreaterThan(85);
        assertThat(new Match(STRONG, CASUAL, 4).play(1000, 1).percent()).isGreaterThan(40);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 6, 9, 12})
    void theStrongBotWinsMoreThanItsShareAtAnyTable(int players) {
        assertThat(new Match(STRONG, CASUAL, players).play(300, 1).low()).isGreaterThan(100.0 / players);
    }
}
