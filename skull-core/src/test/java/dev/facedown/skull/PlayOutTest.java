package dev.facedown.skull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullCommand.Resign;
import dev.facedown.skull.SkullRules.BlindLoss;
import dev.facedown.skull.SkullRules.OwnDiscs;
import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.internal.Playthrough;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlayOutTest {
    @Test
    void aPlayOutIsSteppingForEveryNumberOfPlayersAndEveryMixOfOptions() {
        long seed = 0;
        for (int players = 3; players <= 12; players++) {
            for (SkullRules rules : everyMixOfOptions()) {
                assertPlaysOutAsItSteps(Skull.start(players, rules, RandomSource.seeded(seed++)), seed++);
            }
        }
    }

    @Test
    void aPlayOutIsSteppingFromEveryPhaseAndAfterResignations() {
        Set<Phase> phases = EnumSet.noneOf(Phase.class);
        Set<Phase> phasesAfterAResignation = EnumSet.noneOf(Phase.class);
        long seed = 0;
        for (int game = 0; game < 60; game++) {
            for (SkullState state : statesOfGame(game)) {
                assertPlaysOutAsItSteps(state, seed++);
                SkullView view = state.view(Viewer.spectator());
                phases.add(view.phase());
                if (view.seats().stream().anyMatch(player -> player.status() == Status.RESIGNED)) {
                    phasesAfterAResignation.add(view.phase());
                }
            }
        }
        assertThat(phases).containsExactly(Phase.values());
        assertThat(phasesAfterAResignation).containsExactly(Phase.values());
    }

    @Test
    void theLowestAwaitedSeatDrawsItsCommandAndThenTheCommandDraws() {
        SkullRules rules = SkullRules.builder()
                .starter(Seat.of(0))
                .blindLoss(BlindLoss.DRAWN)
                .winsNeeded(1)
                .build();
        // Flower, skull, flower; seat 0 bids 3, flips seat 1's skull, and loses the first of its four discs.
        // Three flowers; seat 0 bids 3, flips seat 1's, and then the only stack left.
        Recorder script = new Recorder(RandomSource.scripted(0, 1, 0, 4, 0, 0, 0, 0, 0, 4, 0, 0));

        Outcome outcome = Skull.start(3, rules, script).playOut(script);

        assertThat(outcome).isEqualTo(Outcome.of(SkullCodes.SUCCESSES, List.of(1, 2, 2)));
        assertThat(script.bounds).containsExactly(2, 2, 2, 5, 2, 4, 2, 2, 2, 5, 2, 1);
    }

    @Test
    void aGameThatIsOverGivesItsOutcomeAndDrawsNothing() {
        RandomSource noDraws = RandomSource.scripted();
        SkullState finished = stepToTheEnd(start(), RandomSource.seeded(1));
        SkullState aborted = start().abort().orThrow().state();
        SkullState deserted = start();
        for (int seat = 1; seat < deserted.players(); seat++) {
            deserted = deserted.play(Seat.of(seat), new Resign(), noDraws)
                    .orThrow()
                    .state();
        }

        assertThat(finished.outcome()).contains(finished.playOut(noDraws));
        assertThat(aborted.outcome()).contains(aborted.playOut(noDraws));
        assertThat(deserted.playOut(noDraws)).isEqualTo(Outcome.of(Outcome.LAST_PLAYER, List.of(1, 4, 3, 2)));
    }

    @Test
    void aStateAndItsViewsAreUnchangedByAPlayOutHoweverItEnds() {
        RuntimeException failure = new RuntimeException("the source failed");
        for (int game = 0; game < 6; game++) {
            List<SkullState> states = statesOfGame(game);
            List<List<SkullView>> views =
                    states.stream().map(PlayOutTest::views).toList();
            for (SkullState state : states) {
                Recorder whole = new Recorder(RandomSource.seeded(1));
                state.playOut(whole);
                if (!state.isOver()) {
                    int lastDraw = whole.bounds.size() - 1;
                    RandomSource failing = goodUntil(lastDraw, bound -> {
                        throw failure;
                    });
                    assertThatThrownBy(() -> state.playOut(failing)).isSameAs(failure);
                    assertRefusesTheDraw(state, goodUntil(lastDraw, bound -> bound));
                }
            }

            List<SkullState> untouched = statesOfGame(game);
            assertThat(states).isEqualTo(untouched);
            assertThat(views)
                    .isEqualTo(untouched.stream().map(PlayOutTest::views).toList());
        }
    }

    @Test
    void anyDrawOutOfRangeIsRefusedWhetherItChoosesACommandOrADisc() {
        Recorder whole = new Recorder(RandomSource.seeded(1));
        start().playOut(whole);
        for (int draw = 0; draw < whole.bounds.size(); draw++) {
            assertRefusesTheDraw(start(), goodUntil(draw, bound -> bound));
            assertRefusesTheDraw(start(), goodUntil(draw, bound -> -1));
        }
    }

    @Test
    void aNullSourceIsRefusedEvenWhenTheGameIsOver() {
        for (SkullState state : List.of(start(), start().abort().orThrow().state())) {
            assertThatNullPointerException()
                    .isThrownBy(() -> state.playOut(null))
                    .withMessage("random");
        }
    }

    @Test
    void aStateMidwayThroughAMoveCannotBePlayedOut() {
        RandomSource random = RandomSource.seeded(1);
        SkullState state = start();
        for (int seat = 0; seat < state.players(); seat++) {
            var played =
                    state.play(Seat.of(seat), new Place(Disc.FLOWER), random).orThrow();
            state = state.apply(played.events().get(0));
        }
        SkullState beforeTheFirstTurn = state;

        assertThatIllegalStateException()
                .isThrownBy(() -> beforeTheFirstTurn.playOut(random))
                .withMessageContaining("midway through a move");
    }

    @Test
    void severalThreadsMayPlayOutOneState() throws Exception {
        int threads = 4;
        SkullState shared = statesOfGame(1).get(10);
        List<Outcome> expected = LongStream.range(0, 500)
                .mapToObj(seed -> stepToTheEnd(shared, RandomSource.seeded(seed)))
                .map(end -> end.outcome().orElseThrow())
                .toList();
        CyclicBarrier together = new CyclicBarrier(threads);
        Callable<List<Outcome>> search = () -> {
            together.await();
            return LongStream.range(0, expected.size())
                    .mapToObj(seed -> shared.playOut(RandomSource.seeded(seed)))
                    .toList();
        };

        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<List<Outcome>> outcomes : pool.invokeAll(Collections.nCopies(threads, search))) {
                assertThat(outcomes.get()).isEqualTo(expected);
            }
        } finally {
            pool.shutdown();
        }
        assertThat(Set.copyOf(expected)).hasSizeGreaterThan(1);
        assertThat(shared).isEqualTo(statesOfGame(1).get(10));
    }

    private static void assertPlaysOutAsItSteps(SkullState state, long seed) {
        Recorder playedOut = new Recorder(RandomSource.seeded(seed));
        Recorder stepped = new Recorder(RandomSource.seeded(seed));
        Outcome outcome = state.playOut(playedOut);

        assertThat(stepToTheEnd(state, stepped).outcome()).as("seed %d", seed).contains(outcome);
        assertThat(playedOut.bounds).as("the draws of seed %d", seed).isEqualTo(stepped.bounds);
    }

    private static void assertRefusesTheDraw(SkullState state, RandomSource broken) {
        assertThatIllegalStateException()
                .isThrownBy(() -> state.playOut(broken))
                .withMessageStartingWith("the random source gave a number that is not from 0 to ");
    }

    private static SkullState stepToTheEnd(SkullState from, RandomSource random) {
        SkullState state = from;
        while (!state.isOver()) {
            Seat seat = state.awaiting().get(0);
            List<SkullCommand> legal = state.view(seat).legalCommands();
            SkullCommand command = legal.get(random.nextInt(legal.size()));
            state = state.play(seat, command, random).orThrow().state();
        }
        return state;
    }

    private static SkullState start() {
        return Skull.start(4, SkullRules.builder().blindLoss(BlindLoss.DRAWN).build(), RandomSource.seeded(0));
    }

    /** Returns each state of a game with its own options and style of play, and the odd time-out or resignation. */
    private static List<SkullState> statesOfGame(long seed) {
        return new Playthrough<>(new SkullSubject(), seed)
                .states().stream().map(SkullState.class::cast).toList();
    }

    private static List<SkullView> views(SkullState state) {
        return IntStream.range(0, state.players())
                .mapToObj(seat -> state.view(Seat.of(seat)))
                .toList();
    }

    private static List<SkullRules> everyMixOfOptions() {
        List<SkullRules> mixes = new ArrayList<>();
        for (int mix = 0; mix < 32 * 5; mix++) {
            SkullRules.Builder rules = SkullRules.builder()
                    .maxPlayers(12)
                    .lastChance((mix & 1) != 0)
                    .ownDiscs((mix & 2) != 0 ? OwnDiscs.ALL : OwnDiscs.UP_TO_BID)
                    .blindLoss((mix & 4) != 0 ? BlindLoss.OWNER_PICKS : BlindLoss.DRAWN)
                    .starterAfterOwnSkull((mix & 8) != 0 ? StarterAfterOwnSkull.NEXT_SEAT : StarterAfterOwnSkull.NAMED)
                    .winsNeeded(1 + mix / 32);
            mixes.add(((mix & 16) != 0 ? rules.starter(Seat.of(2)) : rules).build());
        }
        return mixes;
    }

    /** Returns a source that gives this many draws of seed 1, and then is the broken one. */
    private static RandomSource goodUntil(int draws, RandomSource broken) {
        Recorder good = new Recorder(RandomSource.seeded(1));
        return bound -> good.bounds.size() < draws ? good.nextInt(bound) : broken.nextInt(bound);
    }

    /** Notes the bound of each draw. */
    private static final class Recorder implements RandomSource {
        final List<Integer> bounds = new ArrayList<>();
        private final RandomSource source;

        Recorder(RandomSource source) {
            this.source = source;
        }

        @Override
        public int nextInt(int bound) {
            bounds.add(bound);
            return source.nextInt(bound);
        }
    }
}
