package dev.facedown.skull;

import static dev.facedown.skull.Disc.FLOWER;
import static dev.facedown.skull.Disc.LAST_CHANCE;
import static dev.facedown.skull.Disc.SKULL;
import static dev.facedown.skull.Openings.DOWN_TO_ONE;
import static dev.facedown.skull.Openings.FLOWERS;
import static dev.facedown.skull.Openings.HITS_ANOTHERS_SKULL;
import static dev.facedown.skull.Openings.HITS_OWN_SKULL;
import static dev.facedown.skull.SkullSubject.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimeOutTest {

    private static List<Disc> placedByDraw(String before, int discs) {
        return IntStream.range(0, discs)
                .mapToObj(draw -> game(3, "{\"lastChance\":true}")
                        .play(before + "draw " + draw + "; 0 timeOut; = draws " + discs))
                .map(game -> game.view(0).seat(Seat.of(0)).stack())
                .map(stack -> stack.get(stack.size() - 1).orElseThrow())
                .toList();
    }

    @Test
    void aDiscIsDrawnFromTheRowFlowersLastChanceSkull() {
        assertThat(placedByDraw("", 4)).containsExactly(FLOWER, FLOWER, FLOWER, SKULL);
        assertThat(placedByDraw(DOWN_TO_ONE, 2)).containsExactly(LAST_CHANCE, SKULL);
        assertThat(placedByDraw(
                        (HITS_ANOTHERS_SKULL + "draw 3; 1 pickBlind 0;")
                                + (HITS_ANOTHERS_SKULL + "1 pickBlind 0;").repeat(2),
                        2))
                .containsExactly(FLOWER, LAST_CHANCE);
    }

    @Test
    void itDrawsEvenFromOneDisc() {
        assertThat(placedByDraw(FLOWERS.repeat(3), 1)).containsExactly(SKULL);
    }

    @Test
    void withAnEmptyHandItBidsOneAndInBiddingItPasses() {
        game(3).play(DOWN_TO_ONE + """
                0 place skull; 1 place flower; 2 place flower; 0 timeOut; = draws; = bid 1 0 0; 1 timeOut; = passed false true false""");
    }

    @Test
    void itFlipsTheNextStackClockwiseWithAFaceDownDisc() {
        game(3, "{\"starter\":1}")
                .play(
                        FLOWERS
                                + "1 place flower; 2 bid 1; 0 pass; 1 bid 4; 1 timeOut; = flipped 0 2 1; 1 timeOut; = wins 0 1 0");
    }

    @Test
    void itPicksPositionZero() {
        assertThat(game(3).play(HITS_ANOTHERS_SKULL + "draw 3; 1 timeOut; = draws 4")
                        .view(0)
                        .lost())
                .containsExactly(SKULL);
    }

    @Test
    void afterOnesOwnSkullItDrawsTheDiscFlowersFirst() {
        assertThat(game(3).play(HITS_OWN_SKULL + "draw 2; 0 timeOut; = draws 4")
                        .view(0)
                        .lost())
                .containsExactly(FLOWER);
        assertThat(game(3).play(HITS_OWN_SKULL + "draw 3; 0 timeOut").view(0).lost())
                .containsExactly(SKULL);
    }

    @Test
    void itNamesTheNextRemainingPlayer() {
        game(3, "{\"starterAfterOwnSkull\":\"named\"}").play(DOWN_TO_ONE + HITS_OWN_SKULL + "0 timeOut; = starter 1");
    }
}
