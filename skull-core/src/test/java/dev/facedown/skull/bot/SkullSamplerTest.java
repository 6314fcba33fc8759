package dev.facedown.skull.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.RecordedGame;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SkullSamplerTest {
    private static final SkullCommand FLOWER = new Place(Disc.FLOWER);
    private static final SkullCommand SKULL = new Place(Disc.SKULL);
    private static final SkullCommand PASS = new Pass();
    private static final Seat RIVAL = Seat.of(0);
    private static final Seat ME = Seat.of(2);

    @Property(tries = 60, seed = "1")
    void aSampleGivesItsViewerTheSameViewAndCanBePlayedOn(@ForAll long seed) {
        RandomSource random = RandomSource.seeded(seed);
        RecordedGame.anyGame(seed, game -> {
            int seat = random.nextInt(game.state.players() + 1);
            Viewer viewer = seat == game.state.players() ? Viewer.spectator() : Seat.of(seat);
            SkullState sample = SkullSampler.sample(game.state.view(viewer), game.seenBy(viewer), random);
            assertThat(sample.view(viewer)).isEqualTo(game.state.view(viewer));
            for (Seat awaited : sample.awaiting()) {
                assertThat(sample.timeOut(awaited, random).orThrow().events()).isNotEmpty();
            }
        });
    }

    @Property(tries = 30, seed = "2")
    void theTrueFacesChangeNothingEvenIfTheEventsHaveThem(@ForAll long seed) {
        RecordedGame.anyGame(
                seed,
                game -> assertThat(SkullSampler.sample(game.state.view(ME), game.events, RandomSource.seeded(seed)))
                        .isEqualTo(
                                SkullSampler.sample(game.state.view(ME), game.seenBy(ME), RandomSource.seeded(seed))));
    }

    @Test
    void twinGamesGiveTheSameSamples() {
        RecordedGame keptSkull = rivalLosesBlind(0).play(SKULL, FLOWER);
        RecordedGame lostSkull = rivalLosesBlind(3).play(FLOWER, SKULL);
        assertThat(keptSkull.view(0).lost()).isNotEqualTo(lostSkull.view(0).lost());
        assertThat(samples(keptSkull, 50)).isEqualTo(samples(lostSkull, 50));
    }

    @Test
    void everyPossibleStateComesUp() {
        // Seat 0 has its skull on the mat, in hand or lost; seat 1 has it on the mat or in hand.
        RecordedGame game = rivalLosesBlind(0).play(FLOWER, FLOWER);
        assertThat(samples(game, 500).stream().distinct()).hasSize(3 * 2).contains(game.state);
    }

    @Test
    void aFaceDownDiscIsTheSkullOneTimeInFour() {
        RecordedGame game = new RecordedGame().play(FLOWER);
        assertThat(share(game, view -> view.seat(RIVAL).stack().contains(Optional.of(Disc.SKULL))))
                .isCloseTo(1 / 4.0, within(0.02));
    }

    @Test
    void aLostDiscIsTheSkullOneTimeInFour() {
        assertThat(share(rivalLosesBlind(0), view -> view.lost().contains(Disc.SKULL)))
                .isCloseTo(1 / 4.0, within(0.02));
    }

    @Test
    void aFlowerShownSinceMakesALostSkullLikelier() {
        RecordedGame game = rivalLosesBlind(0).play(FLOWER, FLOWER, FLOWER, new Bid(1), PASS, PASS);
        // Bayes' rule: 1/4 against 3/4 * 2/3.
        assertThat(share(game, view -> view.lost().contains(Disc.SKULL))).isCloseTo(1 / 3.0, within(0.02));
    }

    @Test
    void whoeverShowedAllTheirDiscsAsFlowersHasLostTheSkull() {
        RecordedGame game = rivalLosesBlind(3);
        for (int disc = 0; disc < 9; disc++) {
            game.play(FLOWER);
        }
        assertThat(share(game.play(new Bid(3), PASS, PASS), view -> view.lost().contains(Disc.SKULL)))
                .isEqualTo(1);
    }

    @Test
    void aSkullShownSinceWasNotTheEarlierLoss() {
        RecordedGame game = rivalLosesBlind(0).play(SKULL, FLOWER, FLOWER, new Bid(3), new Discard(Disc.FLOWER));
        assertThat(share(game, view -> view.lost().get(0) == Disc.SKULL)).isZero();
        assertThat(share(game, view -> view.lost().get(1) == Disc.SKULL)).isCloseTo(1 / 3.0, within(0.02));
    }

    @Test
    void eventsThatDoNotLeadToTheViewAreRefused() {
        RecordedGame game = rivalLosesBlind(0).play(FLOWER);
        List<SkullEvent> seen = game.seenBy(ME);
        for (List<SkullEvent> wrong : List.of(seen.subList(0, 0), seen.subList(1, seen.size()))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> sample(game, wrong))
                    .withMessage("the events must begin with the opening of the game");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sample(game, seen.subList(0, seen.size() - 1)))
                .withMessageContaining("do not lead to the view");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sample(game, game.seenBy(RIVAL)))
                .withMessageContaining("face is hidden");
    }

    @Test
    void fourFlowersFromOneSeatAreRefused() {
        RecordedGame game = new RecordedGame();
        List<SkullEvent> seen = new ArrayList<>(game.events);
        for (int flip = 0; flip < 4; flip++) {
            seen.add(new SkullEvent.DiscFlipped(ME, RIVAL, Disc.FLOWER));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sample(game, seen))
                .withMessage("the events show discs that seat 0 cannot have had");
    }

    /** Seat 0 flips seat 1's skull, and loses the disc at this place in the row of three flowers and a skull. */
    private static RecordedGame rivalLosesBlind(int disc) {
        return new RecordedGame()
                .play(FLOWER, SKULL, FLOWER, new Bid(3), new Flip(Seat.of(1)))
                .play(Seat.of(1), new PickBlind(0), bound -> disc);
    }

    private static SkullState sample(RecordedGame game, List<SkullEvent> seen) {
        return SkullSampler.sample(game.state.view(ME), seen, RandomSource.seeded(1));
    }

    private static List<SkullState> samples(RecordedGame game, int count) {
        RandomSource random = RandomSource.seeded(1);
        List<SkullEvent> seen = game.seenBy(ME);
        return Stream.generate(() -> SkullSampler.sample(game.state.view(ME), seen, random))
                .limit(count)
                .toList();
    }

    private static double share(RecordedGame game, Predicate<SkullView> ofRival) {
        return samples(game, 4000).stream()
                        .map(state -> state.view(RIVAL))
                        .filter(ofRival)
                        .count()
                / 4000.0;
    }
}
