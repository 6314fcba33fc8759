package dev.facedown.skull;

import static dev.facedown.skull.Disc.FLOWER;
import static dev.facedown.skull.Disc.SKULL;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullRules.BlindLoss;
import dev.facedown.skull.SkullRules.OwnDiscs;
import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.skull.internal.position.Planner;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.internal.Playthrough;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A position is accepted exactly when some game reaches it, and its save then ends there. */
class PositionReachTest {
    /** With {@code -Dpositions=all}, the search has second discs, and every position is played. That takes minutes. */
    private static final boolean ALL = "all".equals(System.getProperty("positions"));

    @Property(tries = 60, seed = "1")
    void everyRoundOfARandomGameIsReproducedForEveryViewer(@ForAll long seed) {
        Playthrough<SkullCommand, SkullEvent, SkullView> game = new Playthrough<>(new SkullSubject(), seed);
        SkullRules rules = game.table.view(Viewer.spectator()).rules();
        List<SkullState> starts = game.states().stream()
                .map(SkullState.class::cast)
                .filter(RoundStart::isAt)
                .toList();
        for (SkullState real : starts) {
            SkullState madeUp = Skull.state(RoundStart.of(real).exactly(rules).save());
            for (Viewer viewer : game.viewers()) {
                assertThat(butForTheRound(madeUp.view(viewer))).isEqualTo(butForTheRound(real.view(viewer)));
            }
        }
        RoundStart last = RoundStart.of(starts.get(starts.size() - 1));
        assertThat(reached(last.plainly(rules)).unordered()).isEqualTo(last.unordered());
    }

    private static String butForTheRound(SkullView view) {
        return Skull.json().writeView(view).replaceFirst("\"round\":\\d+", "");
    }

    @Example
    void aTableOfThreeAcceptsWhatASearchOfTheStandardRulesFinds() {
        compareWithSearch(3, SkullRules.standard());
    }

    @Example
    void andLikewiseWithEveryOptionChanged() {
        compareWithSearch(
                3,
                SkullRules.builder()
                        .lastChance(true)
                        .ownDiscs(OwnDiscs.UP_TO_BID)
                        .blindLoss(BlindLoss.DRAWN)
                        .starterAfterOwnSkull(StarterAfterOwnSkull.NAMED)
                        .starter(Seat.of(1))
                        .build());
    }

    static void compareWithSearch(int players, SkullRules rules) {
        Set<RoundStart> reachable = new RoundStartSearch(players, rules, ALL).all();
        Set<RoundStart> unordered =
                reachable.stream().map(RoundStart::unordered).collect(toSet());
        Random sample = new Random(1);
        forEachCandidate(players, rules, start -> {
            boolean play = ALL || sample.nextInt(200) == 0;
            check(start, start.exactly(rules), reachable.remove(start), play, UnaryOperator.identity());
            if (start.equals(start.unordered())) {
                check(start, start.plainly(rules), unordered.contains(start), play, RoundStart::unordered);
            }
        });
        assertThat(reachable).as("round starts that were no candidate").isEmpty();
    }

    private static void check(
            RoundStart start,
            SkullPosition position,
            boolean reachable,
            boolean play,
            UnaryOperator<RoundStart> stated) {
        assertThat(isAccepted(position)).as("%s", start).isEqualTo(reachable);
        if (reachable && play) {
            assertThat(stated.apply(reached(position))).isEqualTo(start);
        }
    }

    /** Asks the planner alone, which is far quicker than playing the past. */
    static boolean isAccepted(SkullPosition position) {
        try {
            Planner.plan(position.unwrap());
            return true;
        } catch (IllegalArgumentException refusal) {
            return false;
        }
    }

    private static RoundStart reached(SkullPosition position) {
        SkullState state = Skull.state(position.save());
        assertThat(RoundStart.isAt(state)).isTrue();
        return RoundStart.of(state);
    }

    /** Gives every position with two players in, of whom one starts, whether or not a game can reach it. */
    private static void forEachCandidate(int players, SkullRules rules, Consumer<RoundStart> action) {
        List<Seat> seats = RoundStart.seats(players);
        List<List<Disc>> losses = rows(List.of(FLOWER, SKULL), 0, 4)
                .filter(lost -> Collections.frequency(lost, FLOWER) <= 3 && Collections.frequency(lost, SKULL) <= 1)
                .toList();
        List<List<Integer>> allWins = rows(
                        IntStream.range(0, rules.winsNeeded()).boxed().toList(), players, players)
                .toList();
        List<List<Seat>> allExits = rows(seats, 0, players - 2)
                .filter(exits -> Set.copyOf(exits).size() == exits.size())
                .toList();
        rows(losses, players, players).forEach(lost -> {
            for (List<Seat> exits : allExits) {
                List<Seat> in =
                        seats.stream().filter(seat -> !exits.contains(seat)).toList();
                if (in.stream().anyMatch(seat -> lost.get(seat.index()).size() == 4)) {
                    continue;
                }
                for (Seat starter : in) {
                    for (List<Integer> wins : allWins) {
                        action.accept(new RoundStart(lost, wins, exits, starter, false));
                        if (rules.lastChance() && lost.get(starter.index()).size() == 3) {
                            action.accept(new RoundStart(lost, wins, exits, starter, true));
                        }
                    }
                }
            }
        });
    }

    /** Returns every list of these items whose length is within the bounds. */
    private static <T> Stream<List<T>> rows(List<T> items, int shortest, int longest) {
        Stream<List<T>> longer = longest == 0
                ? Stream.empty()
                : rows(items, shortest - 1, longest - 1)
                        .flatMap(row -> items.stream()
                                .map(item -> Stream.concat(row.stream(), Stream.of(item))
                                        .toList()));
        return shortest <= 0 ? Stream.concat(Stream.of(List.of()), longer) : longer;
    }
}
