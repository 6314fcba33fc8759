package dev.facedown.examples.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.lab.Spy.Choice;
import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullView.Phase;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class TrickTest {
    private static final SkullCommand SKULL = new Place(Disc.SKULL);
    private static final SkullCommand PASS = new Pass();

    @Test
    void neverASkullPlacesOneOnlyWhenForced() {
        assertThat(choices(
                        Trick.NEVER_A_SKULL,
                        c -> c.could(SKULL) && c.view().legalCommands().size() > 1))
                .noneMatch(c -> c.command().equals(SKULL));
    }

    @Test
    void threeTricksPlaceTheSkullWheneverTheyCan() {
        for (Trick trick : List.of(Trick.ALWAYS_A_SKULL, Trick.SKULL_THEN_BAIT, Trick.SKULL_THEN_PASS)) {
            assertThat(choices(trick, c -> c.could(SKULL)))
                    .allMatch(c -> c.command().equals(SKULL));
        }
    }

    @Test
    void theTopBidIsMadeAtTheFirstChance() {
        assertThat(choices(Trick.TOP_BID, c -> c.could(lowestBid(c))))
                .allMatch(c -> c.command().equals(new Bid(c.view().discsOnMats())));
    }

    @Test
    void neverBidsDoesSoOnlyWithAnEmptyHand() {
        assertThat(choices(
                        Trick.NEVER_BIDS, c -> c.could(PASS) || !c.view().hand().isEmpty()))
                .noneMatch(c -> c.command() instanceof Bid);
    }

    @Test
    void theBaitIsOneLowestBidAndThenAPass() {
        assertThat(choices(Trick.SKULL_THEN_BAIT, c -> c.hasSkullDown() && c.could(lowestBid(c))))
                .allMatch(c -> c.command().equals(c.me().bid() == 0 ? lowestBid(c) : PASS));
    }

    @Test
    void skullThenPassNeverRaises() {
        assertThat(choices(Trick.SKULL_THEN_PASS, c -> c.could(PASS)))
                .allMatch(c -> c.command().equals(PASS));
    }

    @Test
    void raisesByOneNeverPasses() {
        assertThat(choices(Trick.RAISES_BY_ONE, c -> c.could(PASS)))
                .allMatch(c -> c.command().equals(lowestBid(c)));
    }

    @Test
    void trustFlipsBiddersFirst() {
        Predicate<Choice> canFlipABidder = c -> c.view().phase() == Phase.FLIPPING
                && c.view().seats().stream().anyMatch(rival -> rival.bid() > 0 && c.could(new Flip(rival.seat())));
        assertThat(choices(Trick.TRUSTS_BIDDERS, canFlipABidder))
                .allMatch(c -> c.view().seat(((Flip) c.command()).seat()).bid() > 0);
    }

    private static SkullCommand lowestBid(Choice choice) {
        return new Bid(choice.view().highBid() + 1);
    }

    /** Plays the trick over a random bot, which has no habit of its own. */
    private static List<Choice> choices(Trick trick, Predicate<Choice> where) {
        Spy spy = new Spy(trick.over(Entrant.RANDOM));
        new Match(spy.entrant(), Entrant.CASUAL, 4).play(40, 1);
        List<Choice> choices = spy.choices.stream().filter(where).toList();
        assertThat(choices).hasSizeGreaterThan(20);
        return choices;
    }
}
