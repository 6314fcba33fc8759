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
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.RecordedGame;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SkullEstimateTest {
    private static final SkullCommand FLOWER = new Place(Disc.FLOWER);
    private static final SkullCommand SKULL = new Place(Disc.SKULL);

    private static SkullEstimate estimate(RecordedGame game, Viewer viewer) {
        return SkullEstimate.of(game.state.view(viewer), game.seenBy(viewer));
    }

    @Property(tries = 30, seed = "1")
    void isCertainOfJustWhatTheViewerKnowsAndIgnoresOthersFaces(@ForAll long seed) {
        RandomSource random = RandomSource.seeded(seed);
        RecordedGame.anyGame(seed, game -> {
            if (random.nextInt(8) == 0 || game.state.isOver()) {
                Viewer viewer = random.nextInt(2) == 0 ? Viewer.spectator() : Seat.of(0);
                SkullEstimate estimate = estimate(game, viewer);
                SkullEstimate withFaces = SkullEstimate.of(game.state.view(viewer), game.events);
                for (int index = 0; index < game.state.players(); index++) {
                    Seat seat = Seat.of(index);
                    assertFits(estimate, game, viewer, seat);
                    assertThat(withFaces.stack(seat)).isEqualTo(estimate.stack(seat));
                    assertThat(withFaces.lost(seat)).isEqualTo(estimate.lost(seat));
                }
            }
        });
    }

    /** A habit that the strong bot lacks piles up evidence for the wrong place, round after round. */
    @Property(tries = 60, seed = "1")
    void noHabitMakesItCertainOfSomethingFalse(@ForAll long seed) {
        Random random = new Random(seed);
        SkullRules rules = SkullRules.builder()
                .winsNeeded(2 + random.nextInt(4))
                .lastChance(random.nextInt(4) == 0)
                .build();
        RecordedGame game = new RecordedGame(3 + random.nextInt(4), rules, random::nextInt);
        Habits habits = Habits.draw(random);
        while (!game.state.isOver()) {
            Seat mover = game.state.awaiting().get(0);
            game.play(mover, habits.choose(game.state.view(mover), random), random::nextInt);
            // A skull lies face up while its finder picks a disc to lose.
            if (game.state.isOver() || random.nextInt(game.view(0).phase() == SkullView.Phase.PICKING ? 3 : 60) == 0) {
                SkullEstimate estimate = estimate(game, Viewer.spectator());
                game.view(0).seats().forEach(player -> assertFits(estimate, game, Viewer.spectator(), player.seat()));
            }
        }
    }

    /** How keen a table of like players is on each kind of command. */
    private record Habits(int flower, int skull, int leastBid, int topBid, int pass) {
        static Habits draw(Random random) {
            IntSupplier weight = () -> List.of(0, 0, 3, 100).get(random.nextInt(4));
            return random.nextInt(3) == 0
                    ? new Habits(10_000, 0, 100, 0, weight.getAsInt())
                    : new Habits(
                            weight.getAsInt(),
                            weight.getAsInt(),
                            weight.getAsInt(),
                            weight.getAsInt(),
                            weight.getAsInt());
        }

        SkullCommand choose(SkullView view, Random random) {
            return view.legalCommands().stream()
                    .map(command -> Map.entry(command, (weight(command, view) + 0.001) * random.nextDouble()))
                    .max(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey();
        }

        private int weight(SkullCommand command, SkullView view) {
            if (command instanceof Bid bid) {
                return bid.count() == view.highBid() + 1 ? leastBid : bid.count() == view.discsOnMats() ? topBid : 0;
            }
            return command.equals(FLOWER) ? flower : command.equals(SKULL) ? skull : command instanceof Pass ? pass : 0;
        }
    }

    private static void assertFits(SkullEstimate estimate, RecordedGame game, Viewer viewer, Seat seat) {
        SkullView owners = game.state.view(seat);
        Set<Integer> possible = PossiblePlaces.of(seat, game.seenBy(viewer));
        List<Optional<Disc>> faces = owners.seat(seat).stack();
        List<Double> stack = estimate.stack(seat);
        assertThat(stack).hasSameSizeAs(faces);
        for (int index = 0; index < faces.size(); index++) {
            int height = index + 1;
            assertChance(
                    stack.get(index), faces.get(index).equals(Optional.of(Disc.SKULL)), possible, at -> at == height);
        }
        assertChance(
                estimate.lost(seat), owners.lost().contains(Disc.SKULL), possible, at -> at == PossiblePlaces.LOST);
        if (!faces.isEmpty()) {
            assertChance(estimate.onMat(seat), faces.contains(Optional.of(Disc.SKULL)), possible, at -> at > 0);
        }
    }

    private static void assertChance(double chance, boolean truth, Set<Integer> possible, Predicate<Integer> claim) {
        if (possible.stream().allMatch(claim) || possible.stream().noneMatch(claim)) {
            assertThat(chance).isEqualTo(truth ? 1.0 : 0.0);
        } else {
            assertThat(chance).isBetween(0.0009, 0.9991);
        }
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
