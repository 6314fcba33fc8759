package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.facedown.dice.Dice.Claim;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Hide;
import dev.facedown.dice.Dice.Resign;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class RequestTest {
    /** At version 3, with seat 0 to roll. */
    private final Table<Command, Event, View> table = DiceGame.rolling(DiceGame.table(20));

    private static Request<Command> by(int seat, Command command) {
        return Request.of(Seat.of(seat), command);
    }

    private static Result<Event> stale(int since) {
        return Result.rejected(Rejection.of(Rejection.STALE).with("since", since));
    }

    private void play(int seat, Command command) {
        table.submit(by(seat, command).withVersion(table.version())).orThrow();
    }

    @Test
    void aRepeatedIdGetsItsFirstResultBeforeItsVersionIsLookedAtAndNotifiesNobody() {
        Request<Command> roll = by(0, new Roll()).withVersion(3).withId("a");
        Result.Accepted<Event> first = table.submit(roll).orThrow();
        play(1, new Roll());
        List<Update<Event, View>> heard = new ArrayList<>();
        table.subscribe(Seat.of(0), table.version(), heard::add);
        assertThat(table.submit(roll)).isEqualTo(Result.accepted(4, first.events(), true));
        assertThat(table.version()).isEqualTo(5);
        assertThat(heard).isEmpty();
    }

    @Test
    void anIdIsItsSeatsOwnAndServesOneCommand() {
        table.submit(by(0, new Roll()).withId("a")).orThrow();
        assertThat(table.submit(by(0, new Claim()).withId("a")))
                .isEqualTo(Result.rejected(Rejection.of(Rejection.ID_REUSED).with("version", 4)));
        assertThat(table.submit(by(1, new Roll()).withId("a")).orThrow().isRepeat())
                .isFalse();
    }

    @Test
    void everyIdOfALongGameIsKnownAlsoAfterARestoreEvenIfTheirHashesAreEqual() {
        Table<Command, Event, View> longGame = DiceGame.rolling(DiceGame.table(200));
        List<Request<Command>> sent = new ArrayList<>();
        for (int move = 0; move < 150; move++) {
            String id = Integer.toBinaryString(move).replace("0", "Aa").replace("1", "BB");
            sent.add(by(longGame.awaiting().get(0).index(), new Roll()).withId(id));
            assertThat(longGame.submit(sent.get(move)).orThrow().isRepeat()).isFalse();
        }
        for (Table<Command, Event, View> asked : List.of(longGame, DiceGame.restore(longGame.save()))) {
            for (int move = 0; move < sent.size(); move++) {
                assertThat(asked.submit(sent.get(move)).orThrow().version()).isEqualTo(4 + move);
            }
        }
    }

    @Test
    void aRejectedCommandLeavesItsIdFree() {
        assertThat(table.submit(by(1, new Roll()).withId("a")))
                .isEqualTo(Result.rejected(Rejection.of(Rejection.NOT_AWAITED)));
        assertThat(table.submit(by(1, new Claim()).withId("a")).orThrow().isRepeat())
                .isFalse();
    }

    @Test
    void anIdHasOneTo128PrintableCharacters() {
        for (String id : List.of("", "x".repeat(129), "a\0", "\uD800")) {
            assertThat(table.submit(by(0, new Roll()).withId(id)))
                    .isEqualTo(Result.rejected(Rejection.of(Rejection.BAD_ID).with("max", 128)));
        }
        assertThat(table.submit(by(0, new Roll()).withId("🎲".repeat(128)))).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void aDoubleClickCannotLandInTheNextTurn() {
        play(0, new Roll());
        assertThat(table.submit(by(0, new Roll()).withVersion(3))).isEqualTo(stale(4));
        play(1, new Roll());
        play(2, new Roll());
        assertThat(table.submit(by(0, new Roll()).withVersion(5))).isEqualTo(stale(6));
    }

    @Test
    void aDecisionBeginsAnewAfterAnInterruption() {
        play(2, new Claim());
        assertThat(table.submit(by(0, new Roll()).withVersion(3))).isEqualTo(stale(4));
        play(2, new Roll());
        assertThat(table.submit(by(0, new Roll()).withVersion(4))).isEqualTo(stale(5));
        assertThat(table.timeOut(Seat.of(0), 3)).isEqualTo(stale(5));
    }

    @Test
    void aDecisionBeginsAnewWhenItsQuestionChanges() {
        play(2, new Resign());
        assertThat(table.submit(by(0, new Roll()).withVersion(3))).isEqualTo(stale(4));
        assertThat(table.submit(by(2, new Roll()).withVersion(3))).isEqualTo(stale(4));
    }

    @Test
    void aClaimIsStaleOnlyIfAnotherCameSince() {
        play(0, new Roll());
        table.submit(by(0, new Claim()).withVersion(0)).orThrow();
        play(0, new Roll());
        assertThat(table.submit(by(2, new Claim()).withVersion(4))).isEqualTo(stale(5));
        assertThat(table.submit(by(2, new Claim()).withVersion(5))).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void aResignationIsNeverStale() {
        assertThat(table.submit(by(0, new Resign()).withVersion(-7))).isInstanceOf(Result.Accepted.class);
    }

    @Test
    void aVersionAheadOfTheTablesHasItsOwnCode() {
        Result<Event> ahead = Result.rejected(Rejection.of(Rejection.AHEAD).with("version", 3));
        assertThat(table.submit(by(0, new Roll()).withVersion(4))).isEqualTo(ahead);
        assertThat(table.submit(by(0, new Resign()).withVersion(4))).isEqualTo(ahead);
        assertThat(table.timeOut(Seat.of(0), 4)).isEqualTo(ahead);
    }

    @Test
    void aTimeOutIsRefusedWhenLateOrForASeatThatIsNotAwaited() {
        assertThat(table.timeOut(Seat.of(1), 3)).isEqualTo(Result.rejected(Rejection.of(Rejection.NOT_AWAITED)));
        play(0, new Roll());
        assertThat(table.timeOut(Seat.of(0), 3)).isEqualTo(stale(4));
    }

    @Test
    void othersMovesDoNotMakeASimultaneousDecisionStale() {
        Table<Command, Event, View> hiding = DiceGame.table(1).open();
        hiding.submit(by(2, new Hide("c")).withVersion(0)).orThrow();
        hiding.timeOut(Seat.of(0), 0).orThrow();
        assertThat(hiding.submit(by(1, new Hide("b")).withVersion(0)).orThrow().version())
                .isEqualTo(3);
    }

    @Test
    void oneOfSimultaneousClaimsIsDrawnOverAscendingSeats() {
        Table<Command, Event, View> drawn = DiceGame.rolling(DiceGame.table(9).random(RandomSource.scripted(0, 1)));
        List<Result<Event>> results =
                drawn.submitTogether(List.of(by(2, new Claim()), by(0, new Claim()), by(1, new Claim())));
        assertThat(results.get(0).orThrow().version()).isEqualTo(4);
        assertThat(results.get(1)).isEqualTo(Result.rejected(Rejection.of(Rejection.NOT_AWAITED)));
        assertThat(results.get(2))
                .isEqualTo(Result.rejected(Rejection.of(Rejection.OUTDRAWN).with("seat", 2)));
        assertThat(drawn.updateAt(Seat.of(0), 4).drew()).isTrue();
        assertThat(drawn.save().lines().toList().get(4)).contains("\"draws\":1");
    }

    @Test
    void aLoneLegalClaimNeedsNoDraw() {
        Table<Command, Event, View> noDraws = DiceGame.rolling(DiceGame.table(9).random(RandomSource.scripted(0)));
        assertThat(noDraws.submitTogether(List.of())).isEmpty();
        assertThat(noDraws.submitTogether(List.of(by(0, new Claim()))))
                .containsExactly(Result.rejected(Rejection.of(Rejection.NOT_AWAITED)));
        List<Request<Command>> claims =
                List.of(by(1, new Claim()).withVersion(-1), by(2, new Claim()).withId("c"));
        assertThat(noDraws.submitTogether(claims).get(0)).isEqualTo(stale(0));
        assertThat(noDraws.awaiting()).containsExactly(Seat.of(2));
        assertThat(noDraws.submitTogether(claims).get(1).orThrow().isRepeat()).isTrue();
    }

    @Test
    void aSeatCannotBetterItsOddsWithTwoClaims() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.submitTogether(List.of(by(1, new Claim()), by(1, new Claim()))));
    }

    @Test
    void orThrowCarriesTheRejection() {
        Rejection reason = Rejection.of(Rejection.STALE).with("since", 3);
        for (ThrowingCallable rejected :
                List.<ThrowingCallable>of(Result.rejected(reason)::orThrow, Step.rejected(reason)::orThrow)) {
            assertThat(catchThrowableOfType(RejectedException.class, rejected).reason())
                    .isEqualTo(reason);
            assertThatIllegalStateException()
                    .isThrownBy(rejected)
                    .withMessage("the command was rejected: stale{since=3}");
        }
    }
}
