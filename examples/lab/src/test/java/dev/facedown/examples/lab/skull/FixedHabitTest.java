package dev.facedown.examples.lab.skull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.lab.skull.BotRecorder.Choice;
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

class FixedHabitTest {
    private static final SkullCommand SKULL = new Place(Disc.SKULL);
    private static final SkullCommand PASS = new Pass();

    @Test
    void neverASkullPlacesOneOnlyWhenForced() {
        assertThat(choices(
                        FixedHabit.NEVER_A_SKULL,
                        c -> c.could(SKULL) && c.view().legalCommands().size() > 1))
                .noneMatch(c -> c.command().equals(SKULL));
    }

    @Test
    void threeHabitsPlaceTheSkullWheneverTheyCan() {
        for (FixedHabit habit :
                List.of(FixedHabit.ALWAYS_A_SKULL, FixedHabit.SKULL_THEN_BAIT, FixedHabit.SKULL_THEN_PASS)) {
            assertThat(choices(habit, c -> c.could(SKULL)))
                    .allMatch(c -> c.command().equals(SKULL));
        }
    }

    @Test
    void theTopBidIsMadeAtTheFirstChance() {
        assertThat(choices(FixedHabit.TOP_BID, c -> c.could(lowestBid(c))))
                .allMatch(c -> c.command().equals(new Bid(c.view().discsOnMats())));
    }

    @Test
    void neverBidsDoesSoOnlyWithAnEmptyHand() {
        assertThat(choices(
                        FixedHabit.NEVER_BIDS,
                        c -> c.could(PASS) || !c.view().hand().isEmpty()))
                .noneMatch(c -> c.command() instanceof Bid);
    }

    @Test
    void theBaitIsOneLowestBidAndThenAPass() {
        assertThat(choices(FixedHabit.SKULL_THEN_BAIT, c -> c.hasSkullDown() && c.could(lowestBid(c))))
                .allMatch(c -> c.command().equals(c.me().bid() == 0 ? lowestBid(c) : PASS));
    }

    @Test
    void skullThenPassNeverRaises() {
        assertThat(choices(FixedHabit.SKULL_THEN_PASS, c -> c.could(PASS)))
                .allMatch(c -> c.command().equals(PASS));
    }

    @Test
    void raisesByOneNeverPasses() {
        assertThat(choices(FixedHabit.RAISES_BY_ONE, c -> c.could(PASS)))
                .allMatch(c -> c.command().equals(lowestBid(c)));
    }

    @Test
    void trustFlipsBiddersFirst() {
        Predicate<Choice> canFlipABidder = c -> c.view().phase() == Phase.FLIPPING
                && c.view().seats().stream().anyMatch(rival -> rival.bid() > 0 && c.could(new Flip(rival.seat())));
        assertThat(choices(FixedHabit.TRUSTS_BIDDERS, canFlipABidder))
                .allMatch(c -> c.view().seat(((Flip) c.command()).seat()).bid() > 0);
    }

    private static SkullCommand lowestBid(Choice choice) {
        return new Bid(choice.view().highBid() + 1);
    }

    /** Falls back on a random bot, which has no habit of its own. */
    private static List<Choice> choices(FixedHabit habit, Predicate<Choice> where) {
        BotRecorder recorder = new BotRecorder(habit.withFallback(BotKind.RANDOM));
        new Match(recorder.kind(), BotKind.CASUAL, 4).play(40, 1);
        List<Choice> choices = recorder.choices.stream().filter(where).toList();
        assertThat(choices).hasSizeGreaterThan(20);
        return choices;
    }
}
