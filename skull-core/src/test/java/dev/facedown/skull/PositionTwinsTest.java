package dev.facedown.skull;

import static dev.facedown.skull.Disc.FLOWER;
import static dev.facedown.skull.Disc.SKULL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullRules.BlindLoss;
import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.skull.bot.SkullEstimate;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.internal.Playthrough;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Twins are positions that differ only in which faces the seats own. */
class PositionTwinsTest {
    private static final Seat A = Seat.of(0);
    private static final Seat B = Seat.of(1);
    private static final Seat C = Seat.of(2);

    @Property(tries = 120, seed = "1")
    void allTwinsLookAlikeUnlessOneOfThemCannotBeReached(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        int players = 3 + random.nextInt(2);
        SkullRules rules = SkullRules.builder()
                .lastChance(random.nextBoolean())
                .blindLoss(random.nextBoolean() ? BlindLoss.DRAWN : BlindLoss.OWNER_PICKS)
                .starterAfterOwnSkull(
                        random.nextBoolean() ? StarterAfterOwnSkull.NAMED : StarterAfterOwnSkull.NEXT_SEAT)
                .build();
        SkullPosition common = SkullPosition.of(players, rules);
        int[] discs = new int[players];
        List<Seat> seats = new ArrayList<>(RoundStart.seats(players));
        Collections.shuffle(seats, random);
        List<Seat> out = seats.subList(2, 2 + random.nextInt(players - 1));
        for (Seat seat : seats) {
            boolean eliminated = out.contains(seat) && random.nextBoolean();
            discs[seat.index()] = eliminated ? 0 : List.of(1, 1, 2, 3, 4).get(random.nextInt(5));
            common = common.wins(seat, random.nextInt(2));
            common = out.contains(seat) && !eliminated ? common.resigned(seat) : common;
        }
        common = random.nextBoolean() ? common.outInOrder(out.toArray(Seat[]::new)) : common;
        common = random.nextBoolean() ? common.withoutLastChance() : common;
        common = random.nextInt(4) > 0 ? common.starter(seats.get(0)) : common;

        Map<Integer, SkullPosition> twins = twins(common, discs);
        boolean allReached = twins.values().stream().allMatch(PositionReachTest::isAccepted);
        twins.values().removeIf(twin -> !PositionReachTest.isAccepted(twin));
        Map<List<?>, List<String>> seen = new HashMap<>();
        twins.forEach((skulls, twin) -> {
            var table = Skull.restore(twin.save()).open();
            // Where only some twins can be reached, those that show the same seat's flower must still look alike.
            Object shown = allReached ? "nothing" : lastFlip(table);
            List<Viewer> viewers = new ArrayList<>(seats);
            viewers.add(Viewer.spectator());
            for (Viewer viewer : viewers) {
                int own = viewer instanceof Seat seat ? skulls >> seat.index() & 1 : 0;
                List<String> updates = updates(table, viewer);
                assertThat(seen.computeIfAbsent(List.of(viewer, own, shown), key -> updates))
                        .isEqualTo(updates);
            }
        });
    }

    /** Returns each way to give the seats so many discs, by the mask of those that own a skull. */
    private static Map<Integer, SkullPosition> twins(SkullPosition common, int[] discs) {
        Map<Integer, SkullPosition> twins = new HashMap<>();
        for (int choice = 0; choice < 1 << discs.length; choice++) {
            SkullPosition twin = common;
            int skulls = 0;
            for (int seat = 0; seat < discs.length; seat++) {
                Disc[] hand = Collections.nCopies(discs[seat], FLOWER).toArray(Disc[]::new);
                if (discs[seat] == 4 || (discs[seat] > 0 && (choice >> seat & 1) == 1)) {
                    hand[0] = SKULL;
                    skulls |= 1 << seat;
                }
                twin = twin.owns(Seat.of(seat), hand);
            }
            twins.put(skulls, twin);
        }
        return twins;
    }

    @Example
    void aFullHandThatStartsAgainstSingleDiscsMustHaveFlippedOneOfThem() {
        SkullPosition common =
                SkullPosition.of(3, SkullRules.standard()).wins(A, 1).starter(A);
        Map<Integer, SkullPosition> twins = twins(common, new int[] {4, 1, 1});
        assertThat(PositionReachTest.isAccepted(twins.remove(0b111))).isFalse();
        Set<DiscFlipped> shown = new HashSet<>();
        twins.values()
                .forEach(twin -> shown.add(lastFlip(Skull.restore(twin.save()).open())));
        assertThat(shown).containsOnly(new DiscFlipped(A, B, FLOWER), new DiscFlipped(A, C, FLOWER));
    }

    @Example
    void aStarterWithNoWinAndNoLastChanceMayHaveHadToShowItsSkull() {
        SkullPosition common = SkullPosition.of(
                        3, SkullRules.builder().lastChance(true).build())
                .owns(B)
                .starter(A)
                .withoutLastChance();
        assertThat(PositionReachTest.isAccepted(common.owns(A, FLOWER))).isFalse();
        assertThat(lastFlip(Skull.restore(common.owns(A, SKULL).save()).open()))
                .isEqualTo(new DiscFlipped(B, A, SKULL));
    }

    @Example
    void whileSomeHandIsFullEachLastLossIsBlindAndLeavesTheBotsInDoubt() {
        var table = Skull.restore(SkullPosition.of(4, SkullRules.standard())
                        .owns(A, FLOWER, FLOWER, SKULL)
                        .owns(B, FLOWER, SKULL)
                        .owns(C, SKULL)
                        .save())
                .open();
        List<SkullEvent> events = events(table);
        assertThat(events).filteredOn(SkullEvent.BlindPicked.class::isInstance).hasSize(3);
        SkullEstimate estimate = SkullEstimate.of(table.view(Viewer.spectator()), events);
        assertThat(List.of(A, B, C))
                .allSatisfy(seat -> assertThat(estimate.lost(seat)).isBetween(0.1, 0.9));
    }

    private static List<String> updates(Table<SkullCommand, SkullEvent, SkullView> table, Viewer viewer) {
        return table.updatesSince(viewer, -1).stream()
                .map(Skull.json()::writeUpdate)
                .toList();
    }

    private static List<SkullEvent> events(Table<SkullCommand, SkullEvent, SkullView> table) {
        return table.updatesSince(Viewer.spectator(), -1).stream()
                .map(Update::events)
                .flatMap(List::stream)
                .toList();
    }

    private static DiscFlipped lastFlip(Table<SkullCommand, SkullEvent, SkullView> table) {
        return events(table).stream()
                .filter(DiscFlipped.class::isInstance)
                .map(DiscFlipped.class::cast)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }
}
