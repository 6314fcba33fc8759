package dev.facedown.skull;

import static dev.facedown.skull.Disc.FLOWER;
import static dev.facedown.skull.Disc.LAST_CHANCE;
import static dev.facedown.skull.Disc.SKULL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.suites.SerialisersContract;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class SkullPositionTest {
    private static final Seat A = Seat.of(0);
    private static final Seat B = Seat.of(1);
    private static final Seat C = Seat.of(2);
    private static final Seat D = Seat.of(3);

    private static final SkullPosition FOUR = SkullPosition.of(4, SkullRules.standard());
    private static final SkullPosition PUZZLE =
            FOUR.owns(A, FLOWER, SKULL).wins(B, 1).starter(A);
    private static final SkullPosition WITH_LAST_CHANCE =
            SkullPosition.of(4, SkullRules.builder().lastChance(true).build());

    private static SkullView view(SkullPosition position) {
        return Skull.state(position.save()).view(A);
    }

    private static void assertRefused(ThrowingCallable call, String reason) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(reason);
    }

    @Test
    void aSeatThatIsNotMentionedHasAllItsDiscsAndNoWin() {
        SkullView view = view(PUZZLE);
        assertThat(view.hand()).containsExactly(FLOWER, SKULL);
        assertThat(view.seats()).extracting(Player::discs).containsExactly(2, 4, 4, 4);
        assertThat(view.seats()).extracting(Player::wins).containsExactly(0, 1, 0, 0);
        assertThat(view.starter()).isEqualTo(A);
        assertThat(view.awaiting()).containsExactly(A, B, C, D);
        assertThat(view.rules()).isEqualTo(SkullRules.standard());
    }

    @Test
    void aPositionNeverChangesAndAlwaysGivesTheSameSave() {
        Disc[] hand = {FLOWER, SKULL};
        SkullPosition again = FOUR.owns(A).wins(B, 1).starter(B).owns(A, hand).starter(A);
        hand[1] = FLOWER;
        assertThat(again.save().text()).isEqualTo(PUZZLE.save().text());
        assertThat(view(FOUR).round()).isEqualTo(1);
    }

    @Test
    void seatsThatAreOutArePlacedByTheStatedOrder() {
        SkullPosition position = FOUR.owns(C).resigned(D);
        assertThat(view(position).seats())
                .extracting(Player::status)
                .containsExactly(Status.IN, Status.IN, Status.ELIMINATED, Status.RESIGNED);
        for (List<Seat> order : List.of(List.of(C, D), List.of(D, C))) {
            assertThat(RoundStart.of(Skull.state(position.outInOrder(order.toArray(Seat[]::new))
                                    .save()))
                            .exits())
                    .isEqualTo(order);
        }
    }

    @Test
    void theStarterIsByDefaultTheFirstSeatThatCanStart() {
        assertThat(view(FOUR).starter()).isEqualTo(A);
        assertThat(view(FOUR.wins(C, 1).owns(D, SKULL)).starter()).isEqualTo(C);
        SkullPosition fromD =
                SkullPosition.of(4, SkullRules.builder().starter(D).build());
        assertThat(view(fromD).starter()).isEqualTo(D);
        assertThat(view(fromD.wins(B, 1).wins(C, 1)).starter()).isEqualTo(B);
    }

    @Test
    void aStarterWithOneDiscHoldsLastChanceUnlessThatIsDenied() {
        SkullPosition position =
                WITH_LAST_CHANCE.owns(A, SKULL).owns(B, FLOWER).wins(A, 1).starter(A);
        assertThat(view(position).hand()).containsExactly(LAST_CHANCE, SKULL);
        assertThat(view(position).seat(B).hasLastChance()).isFalse();
        assertThat(view(position.withoutLastChance()).hand()).containsExactly(SKULL);
    }

    @Test
    void whatNoSeatCanHaveIsRefusedAtOnce() {
        assertRefused(() -> SkullPosition.of(7, SkullRules.standard()), "3 to 6 players");
        assertRefused(() -> FOUR.owns(A, SKULL, SKULL), "at most three flowers and one skull");
        assertRefused(() -> FOUR.lost(A, FLOWER, FLOWER, FLOWER, FLOWER), "at most three flowers and one skull");
        assertRefused(() -> WITH_LAST_CHANCE.owns(A, LAST_CHANCE, SKULL), "nobody owns Last Chance");
        assertRefused(() -> FOUR.wins(A, -1), "from 0 to 1");
        assertRefused(() -> FOUR.wins(A, 2), "the game would be over");
        Seat fifth = Seat.of(4);
        assertRefused(() -> FOUR.owns(fifth), "seats are 0 to 3");
        assertRefused(() -> FOUR.starter(fifth), "seats are 0 to 3");
        assertRefused(() -> FOUR.wins(fifth, 1), "seats are 0 to 3");
    }

    @Test
    void whatNoGameCanReachIsRefusedWithTheReason() {
        assertRefused(FOUR.owns(A).owns(B).resigned(C)::save, "fewer than two players are in");
        assertRefused(FOUR.owns(A).starter(A)::save, "the starter is out");
        assertRefused(FOUR.owns(A).resigned(A)::save, "seat 0 has no disc");
        assertRefused(FOUR.owns(A).outInOrder(A, A)::save, "each seat that is out once");
        assertRefused(FOUR.owns(A).outInOrder(Seat.of(4))::save, "each seat that is out once");
        assertRefused(FOUR.wins(B, 1).starter(A)::save, "neither won nor lost");
        assertRefused(
                SkullPosition.of(4, SkullRules.builder().starter(D).build()).starter(A)::save,
                "the rules name another starter");
        assertRefused(
                WITH_LAST_CHANCE.owns(A, SKULL).starter(A).withoutLastChance()::save, "neither Last Chance nor a win");
        assertRefused(WITH_LAST_CHANCE.owns(A, SKULL).withoutLastChance()::save, "no seat can be the starter");
        assertRefused(
                FOUR.wins(A, 1).owns(B, SKULL).owns(C, SKULL).owns(D, SKULL).starter(A)::save,
                "cannot have won or lost the round before");
    }

    @Test
    void theLastLossNeedsASkullThatWasStillInPlay() {
        SkullPosition position = WITH_LAST_CHANCE
                .lost(A, SKULL, FLOWER, FLOWER)
                .lost(B, SKULL, FLOWER)
                .lost(C, SKULL, FLOWER);
        assertRefused(position.lost(D, SKULL, FLOWER)::save, "no skull would have been left");
        assertRefused(position.lost(D, FLOWER, SKULL).starter(A)::save, "it holds Last Chance, but");
        assertThat(view(position.lost(D, FLOWER, SKULL)).starter()).isEqualTo(D);
    }

    @Test
    void theLongestPastIsOneRoundForEachWinAndLoss() {
        SkullRules rules = SkullRules.builder().maxPlayers(12).winsNeeded(5).build();
        SkullPosition position = SkullPosition.of(12, rules);
        for (Seat seat : RoundStart.seats(12)) {
            position = position.wins(seat, 4).owns(seat);
        }
        assertThat(view(position.owns(A, FLOWER).owns(B, SKULL)).round()).isEqualTo(12 * 4 + 46 + 1);
    }

    @Test
    void aRestoredTableDrawsFromTheSourceThatItIsGiven() {
        for (int draw = 0; draw < 2; draw++) {
            var table = Skull.restore(PUZZLE.save())
                    .random(RandomSource.scripted(draw))
                    .open();
            table.timeOut(A, table.version()).orThrow();
            assertThat(table.view(A).hand()).containsExactly(draw == 0 ? SKULL : FLOWER);
        }
    }

    @Test
    void botsAdviseOnItAndPlayItToTheEnd() {
        var table = Skull.restore(PUZZLE.save()).random(RandomSource.seeded(1)).open();
        List<SkullEvent> seen = table.updatesSince(A, -1).stream()
                .flatMap(update -> update.events().stream())
                .toList();
        assertThat(SkullBots.advice(table.view(A), seen))
                .containsOnlyKeys(new SkullCommand.Place(FLOWER), new SkullCommand.Place(SKULL));
        for (Seat seat : List.of(A, B, C)) {
            table.seat(seat, SkullBots.strong(RandomSource.seeded(seat.index())));
        }
        table.seat(D, SkullBots.casual(RandomSource.seeded(3)));
        assertThat(table.outcome().orElseThrow().winners()).hasSize(1);
    }

    @Test
    void aHostStartsAMatchFromIt() {
        Save puzzle = PUZZLE.owns(D).save();
        Occupant bot = Occupant.bot("strong");
        MatchSetup setup = MatchSetup.of(Occupant.person("ann"), bot, bot, bot)
                .botPause(Duration.ZERO)
                .decisionTime(Duration.ofHours(1));
        ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(1);
        try (Host host = Host.builder(Storage.inMemory()).open(scheduler)) {
            var match = host.create("puzzle", Skull.type(), setup, puzzle);
            match.table().submit(A, new SkullCommand.Place(SKULL)).orThrow();
            host.advance();
            assertThat(match.table().view(A).hand()).containsExactly(FLOWER);
            assertThat(match.table().view(A).discsOnMats()).isEqualTo(3);
            assertThat(match.deadlines()).containsOnlyKeys(A);
        } finally {
            scheduler.shutdownNow();
        }
    }

    @Test
    void noSerialiserWritesItsHands() {
        SerialisersContract.assertJacksonRefuses(PUZZLE);
        assertThatThrownBy(() -> new Gson().toJson(PUZZLE)).isInstanceOf(UnsupportedOperationException.class);
    }
}
