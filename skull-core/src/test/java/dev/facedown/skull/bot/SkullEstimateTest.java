package dev.facedown.skull.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.RecordedGame;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SkullEstimateTest {
    private static final SkullCommand FLOWER = new Place(Disc.FLOWER);
    private static final SkullCommand SKULL = new Place(Disc.SKULL);

    private static SkullEstimate estimate(RecordedGame game, Viewer viewer) {
        return SkullEstimate.of(game.state.view(viewer), game.seenBy(viewer));
    }

    @Property(tries = 40, seed = "1")
    void neverRulesOutTheTruthAndIgnoresOthersFaces(@ForAll long seed) {
        RandomSource random = RandomSource.seeded(seed);
        RecordedGame.anyGame(seed, game -> {
            if (random.nextInt(8) == 0 || game.state.isOver()) {
                Viewer viewer = random.nextInt(2) == 0 ? Viewer.spectator() : Seat.of(0);
                SkullEstimate estimate = estimate(game, viewer);
                SkullEstimate withFaces = SkullEstimate.of(game.state.view(viewer), game.events);
                for (int index = 0; index < game.state.players(); index++) {
                    Seat seat = Seat.of(index);
                    assertFits(estimate, game.view(index), seat);
                    assertThat(withFaces.stack(seat)).isEqualTo(estimate.stack(seat));
                    assertThat(withFaces.lost(seat)).isEqualTo(estimate.lost(seat));
                }
            }
        });
    }

    private static void assertFits(SkullEstimate estimate, SkullView owners, Seat seat) {
        List<Optional<Disc>> faces = owners.seat(seat).stack();
        List<Double> stack = estimate.stack(seat);
        assertThat(stack)
                .hasSameSizeAs(faces)
                .allSatisfy(chance -> assertThat(chance).isBetween(0.0, 1.0));
        for (int height = 0; height < faces.size(); height++) {
            assertThat(stack.get(height)).isNotEqualTo(faces.get(height).orElseThrow() == Disc.SKULL ? 0.0 : 1.0);
        }
        assertThat(estimate.lost(seat))
                .isBetween(0.0, 1.0)
                .isNotEqualTo(owners.lost().contains(Disc.SKULL) ? 0.0 : 1.0);
    }

    @Test
    void aPlayerWhoPassesHidesASkullMoreOftenThanOneWhoRaises() {
        Seat seat = Seat.of(1);
        RecordedGame passed = new RecordedGame().play(FLOWER, FLOWER, FLOWER, new Bid(1), new Pass());
        RecordedGame raised = new RecordedGame().play(FLOWER, FLOWER, FLOWER, new Bid(1), new Bid(2));
        assertThat(estimate(passed, Seat.of(2)).onTop(seat))
                .isGreaterThan(0.2 + estimate(raised, Seat.of(2)).onTop(seat));
    }

    @Test
    void whatTheViewerKnowsIsExact() {
        RecordedGame game = new RecordedGame().play(SKULL, FLOWER, FLOWER, FLOWER);
        Seat me = Seat.of(0);
        SkullEstimate estimate = estimate(game, me);
        assertThat(estimate.stack(me)).containsExactly(1.0, 0.0);
        assertThat(estimate.onTop(me)).isZero();
        assertThat(estimate.onMat(me)).isOne();
        assertThat(estimate.lost(Seat.of(1))).isZero();
    }

    @Test
    void aBlindLossTakesTheSkullOneTimeInFour() {
        RecordedGame game =
                new RecordedGame().play(FLOWER, SKULL, FLOWER, new Bid(3), new Flip(Seat.of(1)), new PickBlind(3));
        assertThat(estimate(game, Seat.of(2)).lost(Seat.of(0))).isCloseTo(0.25, within(1e-9));
        assertThat(estimate(game, Seat.of(0)).lost(Seat.of(0))).isOne();
        assertThat(estimate(game, Seat.of(2)).onTop(Seat.of(0))).isZero();
    }

    @Test
    void aSeatThatTheGameLacksIsRefused() {
        SkullEstimate estimate = estimate(new RecordedGame(), Viewer.spectator());
        assertThatIllegalArgumentException().isThrownBy(() -> estimate.onMat(Seat.of(3)));
        assertThatIllegalArgumentException().isThrownBy(() -> estimate.lost(Seat.of(3)));
    }
}
