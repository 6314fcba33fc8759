package dev.facedown.table.internal.autoplay;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.dice.Dice.Claim;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Hide;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);
    private static final Seat CHO = Seat.of(2);

    /** At version 3, with Ann to roll. */
    private final Table<Command, Event, View> table = DiceGame.rolling(DiceGame.table(100));

    private final Autoplay<Command, Event, View> autoplay = Autoplay.of(table).decisionTime(ofSeconds(30));

    private void rollAt(long now) {
        table.submit(table.awaiting().get(0), new Roll()).orThrow();
        autoplay.advance(now);
    }

    @Test
    void withNoLimitNothingIsEverDue() {
        assertThat(Autoplay.of(table).advance(Long.MAX_VALUE)).isEmpty();
        assertThat(Autoplay.of(table)
                        .decisionTime(ChronoUnit.FOREVER.getDuration())
                        .advance(5))
                .isEmpty();
        assertThat(table.version()).isEqualTo(3);
    }

    @Test
    void aPersonIsTimedOutAtTheirDeadlineAndOneMoveIsMadeHoweverLateTheCall() {
        assertThat(autoplay.advance(1000)).hasValue(31_000);
        assertThat(autoplay.deadlines(2000)).isEqualTo(Map.of(ANN, 31_000L));
        assertThat(autoplay.advance(30_999)).hasValue(31_000);
        assertThat(table.version()).isEqualTo(3);

        assertThat(autoplay.advance(31_000)).hasValue(61_000);
        assertThat(table.updateAt(ANN, 4).timedOut()).isTrue();
        assertThat(autoplay.advance(900_000)).hasValue(930_000);
        assertThat(table.version()).isEqualTo(5);
    }

    @Test
    void theEndsOfTheRangeOfTimeDoNotWrapAround() {
        assertThat(autoplay.advance(Long.MIN_VALUE)).hasValue(Long.MIN_VALUE + 30_000);
        assertThat(autoplay.advance(Long.MAX_VALUE - 1)).hasValue(Long.MAX_VALUE);
        assertThat(table.version()).isEqualTo(4);
    }

    @Test
    void aSlowDecisionGetsTenTimesAsLongUnlessSetAndAnotherSeatsMoveDoesNotRestartIt() {
        var hiding = DiceGame.table(9).open();
        var timed = Autoplay.of(hiding).decisionTime(ofSeconds(30));
        timed.advance(0);
        hiding.submit(BOB, new Hide("cup")).orThrow();

        assertThat(timed.deadlines(5000)).containsExactly(Map.entry(ANN, 300_000L), Map.entry(CHO, 300_000L));
        assertThat(timed.slowDecisionTime(ofSeconds(40)).advance(5000)).hasValue(40_000);
        assertThat(timed.firstDecisionTime(ofSeconds(10)).advance(5000)).hasValue(40_000);
        assertThat(timed.firstDecisionTime(ofSeconds(50)).advance(5000)).hasValue(50_000);

        assertThat(timed.advance(70_000)).as("Cho's is due too").hasValue(70_000);
        assertThat(timed.advance(70_000))
                .as("the first roll is no first decision")
                .hasValue(100_000);
    }

    @Test
    void aTimeForTheFirstDecisionsHoldsWhenItIsTheOnlyLimit() {
        var slow = Autoplay.of(DiceGame.table(9).open()).firstDecisionTime(ofSeconds(50));

        assertThat(slow.advance(0)).hasValue(50_000);
        assertThat(slow.bank(ofSeconds(5)).advance(0)).hasValue(55_000);
    }

    @Test
    void theBankPaysForWhatADecisionTakesBeyondItsTimeAndIsNeverRefilled() {
        autoplay.bank(ofSeconds(60));
        assertThat(autoplay.advance(0)).hasValue(90_000);
        assertThat(autoplay.bankLeft(ANN, 29_000)).hasSeconds(60);
        assertThat(autoplay.bankLeft(ANN, 40_000)).hasSeconds(50);

        List.of(50_000L, 51_000L, 52_000L).forEach(this::rollAt);
        assertThat(autoplay.bankLeft(BOB, 99_000)).hasSeconds(60);
        assertThat(autoplay.deadlines(52_000)).isEqualTo(Map.of(ANN, 122_000L));

        autoplay.advance(122_000);
        List.of(123_000L, 124_000L).forEach(this::rollAt);
        assertThat(autoplay.bankLeft(ANN, 124_000)).isZero();
        assertThat(autoplay.deadlines(124_000)).isEqualTo(Map.of(ANN, 154_000L));
    }

    @Test
    void aBankAloneIsAChessClockThatStopsDuringAnInterruption() {
        var chess = Autoplay.of(table).bank(ofSeconds(60));
        chess.advance(0);
        table.submit(CHO, new Claim()).orThrow();
        assertThat(chess.deadlines(10_000)).isEqualTo(Map.of(CHO, 70_000L));
        table.submit(CHO, new Roll()).orThrow();
        assertThat(chess.deadlines(40_000)).isEqualTo(Map.of(ANN, 90_000L));
    }

    @Test
    void forgivenTimeCountsForNoClockAndGivesBackWhatTheBankPaid() {
        autoplay.bank(ofSeconds(60)).advance(0);
        rollAt(80_000);
        assertThat(autoplay.bankLeft(ANN, 80_000)).hasSeconds(10);

        autoplay.forgive(40_000, 100_000);
        autoplay.forgive(90_000, 110_000);

        assertThat(autoplay.bankLeft(ANN, 80_000)).hasSeconds(50);
        assertThat(autoplay.advance(190_000)).hasValue(200_000);
        assertThatIllegalArgumentException().isThrownBy(() -> autoplay.forgive(2, 1));
    }

    @Property(seed = "2026", tries = 300)
    void downtimeAgreesWithCountingEachMillisecond(@ForAll long seed) {
        Random random = new Random(seed);
        Downtime downtime = new Downtime();
        BitSet down = new BitSet();
        BitSet assumed = new BitSet();
        for (int i = random.nextInt(10); i > 0; i--) {
            int from = random.nextInt(40);
            int to = from + random.nextInt(12);
            switch (random.nextInt(5)) {
                case 0 -> {
                    downtime.assume(from, to);
                    assumed.clear();
                    assumed.set(from, to);
                }
                case 1 -> {
                    downtime.dropAssumption();
                    assumed.clear();
                }
                default -> {
                    downtime.add(from, to);
                    down.set(from, to);
                }
            }
            BitSet both = (BitSet) down.clone();
            both.or(assumed);
            assertThat(downtime.uptime(0, 60)).isEqualTo(60 - both.cardinality());
        }
        down.or(assumed);
        int start = random.nextInt(40);
        int ran = 0;
        for (int now = start + 1; now < 60; now++) {
            if (!down.get(now - 1)) {
                ran++;
                assertThat(downtime.after(start, ran)).isEqualTo(now);
            }
            assertThat(downtime.uptime(start, now)).isEqualTo(ran);
        }
    }

    @Test
    void downtimeMayCoverMostOfTheRangeOfTime() {
        autoplay.advance(Long.MIN_VALUE);
        autoplay.forgive(Long.MIN_VALUE + 10_000, 0);
        autoplay.forgive(5000, 1L << 62);
        assertThat(autoplay.advance(0)).hasValue((1L << 62) + 15_000);
        autoplay.forgive(0, Long.MAX_VALUE);
        assertThat(autoplay.advance(0)).hasValue(Long.MAX_VALUE);
    }

    @Property(seed = "2027", tries = 40)
    void timeForgivenLateGivesTheSameClocksAsIfItWereKnownFromTheStart(@ForAll long seed) {
        Random random = new Random(seed);
        var game = DiceGame.rolling(DiceGame.table(100));
        long[] madeAt = new long[34];
        Arrays.setAll(madeAt, version -> version * 100L - (random.nextInt(8) == 0 ? 700 : random.nextInt(100)));
        Supplier<Autoplay<Command, Event, View>> timed =
                () -> Autoplay.of(game).bank(ofSeconds(60)).moveTimes(version -> madeAt[(int) version]);
        var toldLate = timed.get();
        var toldFirst = timed.get();
        while (game.version() < madeAt.length - 1) {
            game.submit(game.awaiting().get(0), new Roll()).orThrow();
            toldLate.deadlines(5000);
            long from = random.nextInt(100 * (int) game.version());
            long to = from + random.nextInt(80);
            toldLate.forgive(from, to);
            toldFirst.forgive(from, to);
        }
        for (var update : game.updatesSince(ANN, -1)) {
            assertThat(toldLate.deadlinesAfter(update, 5000)).isEqualTo(toldFirst.deadlinesAfter(update, 5000));
        }
    }

    @Test
    void storedTimesGiveARestartedServerTheSameClocks() {
        List<Long> madeAt = List.of(0L, 0L, 0L, 0L, 50_000L, 51_000L, 52_000L);
        autoplay.bank(ofSeconds(60)).advance(0);
        madeAt.subList(4, 7).forEach(this::rollAt);

        var restarted = Autoplay.of(DiceGame.restore(table.save()))
                .decisionTime(ofSeconds(30))
                .bank(ofSeconds(60))
                .moveTimes(version -> madeAt.get((int) version));

        assertThat(restarted.deadlines(99_000)).isEqualTo(autoplay.deadlines(52_000));
        assertThat(restarted.deadlinesAfter(table.updateAt(CHO, 4), 99_000)).isEqualTo(Map.of(BOB, 140_000L));
        assertThatIllegalStateException().isThrownBy(() -> restarted.moveTimes(version -> 0));
    }

    @Test
    void aStoreLearnsWhatWillBeDueAfterItsEntryAndAFailedEntryLeavesNoTrace() {
        List<OptionalLong> told = new ArrayList<>();
        List<Autoplay<Command, Event, View>> late = new ArrayList<>();
        var stored = DiceGame.GAME
                .restore(Save.of(table.save()))
                .store(entry -> {
                    told.add(late.get(0).dueAfter(entry.update(), 7000 * (told.size() + 1L)));
                    if (told.size() == 1) {
                        throw new IOException();
                    }
                })
                .open();
        late.add(Autoplay.of(stored).decisionTime(ofSeconds(30)));
        late.get(0).seat(CHO, view -> Optional.empty());

        assertThatThrownBy(() -> stored.submit(ANN, new Roll())).hasCauseInstanceOf(IOException.class);
        stored.submit(ANN, new Roll()).orThrow();
        stored.submit(BOB, new Roll()).orThrow();

        assertThat(told).map(OptionalLong::getAsLong).containsExactly(37_000L, 44_000L, 22_000L);
        assertThatIllegalArgumentException().isThrownBy(() -> autoplay.dueAfter(stored.updateAt(ANN, 5), 0));
    }

    @Test
    void aStoreMayAskBeforeItHasKeptTheTimeOfItsEntryButAMovesMissingTimeIsNamed() {
        Map<Long, Long> madeAt = Map.of(0L, 0L, 1L, 0L, 2L, 0L, 3L, 0L);
        List<Autoplay<Command, Event, View>> late = new ArrayList<>();
        List<OptionalLong> told = new ArrayList<>();
        var stored = DiceGame.GAME
                .restore(Save.of(table.save()))
                .store(entry -> told.add(late.get(0).dueAfter(entry.update(), 7000)))
                .open();
        late.add(Autoplay.of(stored).decisionTime(ofSeconds(30)).moveTimes(madeAt::get));

        stored.submit(ANN, new Roll()).orThrow();

        assertThat(told).containsExactly(OptionalLong.of(37_000));
        assertThatIllegalStateException()
                .isThrownBy(() -> late.get(0).deadlines(8000))
                .withMessage("moveTimes gave no time for version 4");
    }

    @Test
    void aNegativeTimeOrASeatThatIsNotThereIsRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> autoplay.bank(ofSeconds(-1)))
                .withMessageContaining("bank must not be negative");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> autoplay.seat(Seat.of(3), view -> Optional.empty()))
                .withMessage("a table of 3 has no seat 3");
    }
}
