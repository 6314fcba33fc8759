package dev.facedown.table.host;

import static dev.facedown.table.host.Occupant.bot;
import static dev.facedown.table.host.Occupant.person;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Pauses, extensions, substitutes and stand-ins. */
class SeatsTest extends HostFixture {

    private static long timeOuts(Match<?, ?, ?> match, Seat seat) {
        return match.table().updatesSince(Viewer.spectator(), -1).stream()
                .filter(update -> update.timedOut() && update.actor().equals(Optional.of(seat)))
                .count();
    }

    /** Ann never moves, and the others always do. */
    private void playRoundsWithoutAnn(int rounds) {
        for (int round = 0; round < rounds; round++) {
            world.pass(on(one).standIns().isEmpty() ? 30_000 : 1000);
            on(one).table().submit(BOB, ROLL).orThrow();
            on(two).table().submit(CHO, ROLL).orThrow();
        }
    }

    /** Code that serves any viewer asks these about the spectator too. */
    @Test
    void theSpectatorIsInNoCollectionOfSeats() {
        var match = rolling(TIMED);
        playRoundsWithoutAnn(3);
        world.pass(1000);
        Viewer spectator = Viewer.spectator();
        var table = DICE.table(3, "{}").open();
        var autoplay = Autoplay.of(table).decisionTime(ofSeconds(1));
        var opening = table.updateAt(spectator, 0);

        assertThat(List.<Set<Seat>>of(
                        match.standIns(),
                        match.deadlines().keySet(),
                        opening.awaitedSince().keySet(),
                        autoplay.deadlines(0).keySet(),
                        autoplay.deadlinesAfter(opening, 0).keySet()))
                .allMatch(seats -> !seats.isEmpty() && !seats.contains(spectator));
    }

    @Test
    void aPauseStopsTheClocksAndTheBotsOnEveryServerAndAcrossARestart() {
        var match = rolling(TIMED.bank(ofSeconds(60)));
        world.pass(40_000);

        assertThat(on(two).pause()).isTrue();
        assertThat(match.pause()).isFalse();
        world.pass(600_000);
        one.stop();
        two.stop();
        world.pass(600_000);
        var again = on(world.start());
        assertThat(again.isPaused()).isTrue();
        assertThat(again.deadlines()).isEmpty();
        assertThat(again.bankLeft(ANN)).isEqualTo(ofSeconds(50));

        assertThat(again.resume()).isTrue();
        assertThat(again.resume()).isFalse();
        assertThat(again.deadlines()).containsExactly(entry(ANN, world.in(50_000)));
        again.seat(ANN, bot("casual"));
        again.pause();
        world.pass(5000);
        assertThat(again.table().version()).isEqualTo(3);
    }

    @Test
    void aPausedMatchRejectsMovesButRepeatsARetry() {
        var table = rolling(TIMED).table();
        table.submit(roll(ANN, "a")).orThrow();
        on(two).pause();

        assertThat(codeOf(table.submit(roll(BOB, "b")))).isEqualTo(Rejection.PAUSED);
        assertThat(codeOf(table.submit(CHO, ROLL))).isEqualTo(Rejection.PAUSED);
        assertThat(codeOf(table.timeOut(BOB, 4))).isEqualTo(Rejection.PAUSED);
        assertThat(codeOf(table.submitTogether(List.of(Request.of(CHO, new Dice.Claim())))
                        .get(0)))
                .isEqualTo(Rejection.PAUSED);
        assertThat(table.submit(roll(ANN, "a")).orThrow().isRepeat()).isTrue();

        on(two).resume();
        assertThat(table.submit(roll(BOB, "b").withVersion(4)).orThrow().version())
                .isEqualTo(5);
    }

    @Test
    void aPausedMatchCanBeAbortedAndAFinishedOneChangesNoMore() {
        var match = rolling(TIMED);
        match.pause();

        match.table().abort().orThrow();

        assertThat(on(two).isPaused()).isFalse();
        assertThat(codeOf(match.table().submit(ANN, ROLL))).isEqualTo(Rejection.GAME_OVER);
        assertThat(List.of(
                        match.pause(), match.resume(), match.extend(ANN, ofSeconds(1)), match.seat(ANN, person("x"))))
                .containsOnly(false);
    }

    @Test
    void aPauseOrAnExtensionThatWinsTheRaceStopsATimeOut() {
        var match = rolling(TIMED);
        two.frozen = true;
        world.pass(29_999);
        one.storage.onNextWriteTo("m", (write, call) -> {
            on(two).extend(ANN, ofSeconds(5));
            return call.call();
        });
        world.pass(5000);
        one.storage.onNextWriteTo("m", (write, call) -> {
            on(two).pause();
            return call.call();
        });
        world.pass(5000);

        assertThat(match.isPaused()).isTrue();
        assertThat(match.table().version()).isEqualTo(3);
    }

    @Test
    void moreTimeIsForThePresentDecisionOrTheNext() {
        var match = rolling(TIMED);

        on(two).extend(ANN, ofSeconds(15));
        on(two).extend(ANN, ofSeconds(5));
        on(two).extend(CHO, ofSeconds(7));

        assertThat(match.deadlines()).containsExactly(entry(ANN, world.in(50_000)));
        match.table().submit(ANN, ROLL).orThrow();
        match.table().submit(BOB, ROLL).orThrow();
        assertThat(match.deadlines()).containsExactly(entry(CHO, world.in(37_000)));
        match.table().submit(CHO, ROLL).orThrow();
        assertThat(on(world.start()).deadlines()).containsExactly(entry(ANN, world.in(30_000)));
        assertThatIllegalArgumentException().isThrownBy(() -> match.extend(ANN, ofSeconds(-1)));
        assertThatIllegalArgumentException().isThrownBy(() -> match.extend(Seat.of(3), ofSeconds(1)));
    }

    @Test
    void moreTimeGoesIntoABankAndStaysThere() {
        var match = rolling(TIMED.bank(ofSeconds(10)));
        world.pass(40_000);
        one.host.advance();
        assertThat(match.bankLeft(ANN)).isZero();

        match.extend(ANN, ofSeconds(25));
        match.extend(BOB, ofSeconds(25));
        match.table().submit(BOB, ROLL).orThrow();

        assertThat(on(two).bankLeft(ANN)).isEqualTo(ofSeconds(25));
        assertThat(on(two).bankLeft(BOB)).isEqualTo(ofSeconds(35));
    }

    @Test
    void aSubstituteGetsFreshTimeOnceInADecision() {
        var match = rolling(TIMED);
        world.pass(25_000);

        assertThat(on(two).seat(ANN, person("ann"))).isFalse();
        assertThat(on(two).seat(ANN, person("dee"))).isTrue();
        assertThat(match.deadlines()).containsExactly(entry(ANN, world.in(30_000)));
        world.pass(20_000);
        match.seat(ANN, person("eve"));
        match.seat(BOB, person("fay"));
        assertThat(match.deadlines()).containsExactly(entry(ANN, world.in(10_000)));

        world.pass(5000);
        match.table().submit(ANN, ROLL).orThrow();
        assertThat(match.deadlines()).containsExactly(entry(BOB, world.in(30_000)));
        world.pass(5000);
        match.seat(BOB, person("bob"));
        assertThat(on(world.start()).deadlines()).containsExactly(entry(BOB, world.in(30_000)));
        assertThat(on(two).occupants()).containsExactly(person("eve"), person("bob"), person("cho"));
    }

    @Test
    void aBotsPausesLeaveTheBankForThePersonWhoComesBack() {
        var match = rolling(PEOPLE.bank(ofSeconds(20)).botPause(ofSeconds(9)));
        match.seat(ANN, bot("casual"));
        for (int round = 0; round < 5; round++) {
            world.pass(9000);
            match.table().submit(BOB, ROLL).orThrow();
            match.table().submit(CHO, ROLL).orThrow();
        }
        assertThat(match.deadlines()).isEmpty();
        world.pass(8000);

        on(two).seat(ANN, person("ann"));

        assertThat(match.deadlines()).containsExactly(entry(ANN, world.in(20_000)));
        world.pass(19_000);
        assertThat(match.table().awaiting()).containsExactly(ANN);
    }

    @Test
    void everyServerKnowsWhoPausedAndWhoResumed() {
        var match = rolling(TIMED);
        assertThat(match.pauseChangedBy()).isEmpty();

        assertThat(match.pause(BOB)).isTrue();
        assertThat(on(two).pause(CHO)).isFalse();
        assertThat(on(two).pauseChangedBy()).hasValue(BOB);
        on(two).resume(ANN);
        assertThat(on(world.start()).pauseChangedBy()).hasValue(ANN);
        match.pause();
        assertThat(on(two).pauseChangedBy()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> match.resume(Seat.of(3)));
    }

    @Test
    void aHostCanBringItsOwnBots() {
        one.stop();
        two.stop();
        var server = world.start(options ->
                options.bots(DICE, (level, language) -> view -> Optional.of(new Dice.Hide(level + " in " + language))));
        var setup = MatchSetup.of(bot("casual"), person("bob"), person("cho")).language(Locale.GERMAN);
        var match = server.host.create("m", DICE, setup);

        world.pass(1000);

        assertThat(match.table().view(ANN).word()).isEqualTo("casual in de");
    }

    @Test
    void aBotThatLosesItsSeatWhileThinkingDoesNotMove() {
        var overruled = withBots(() -> view -> {
            on(two).seat(ANN, person("ann"));
            return Optional.of(ROLL);
        });
        two.frozen = true;
        var match = rolling(one.host.create("m", overruled, TIMED));
        match.seat(ANN, bot("casual"));

        world.pass(5000);

        assertThat(match.occupants().get(0)).isEqualTo(person("ann"));
        assertThat(match.table().version()).isEqualTo(3);
    }

    @Test
    void afterThreeTimeOutsInARowABotStandsIn() {
        var match = rolling(TIMED);

        playRoundsWithoutAnn(2);
        assertThat(match.standIns()).isEmpty();
        playRoundsWithoutAnn(6);

        assertThat(timeOuts(match, ANN)).isEqualTo(3);
        assertThat(on(world.start()).standIns()).containsExactly(ANN);
        assertThat(match.occupants().get(0)).isEqualTo(person("ann"));
        assertThat(match.deadlines()).isEmpty();
    }

    @Test
    void aMoveBetweenTimeOutsKeepsTheStandInAway() {
        var match = rolling(TIMED);
        playRoundsWithoutAnn(2);
        for (Seat seat : List.of(ANN, BOB, CHO)) {
            match.table().submit(seat, ROLL).orThrow();
        }

        playRoundsWithoutAnn(2);

        assertThat(match.standIns()).isEmpty();
    }

    @Test
    void anyRequestBringsAnAbsentPersonBackWithFreshTimeAndThreeMoreChances() {
        var match = rolling(TIMED);
        playRoundsWithoutAnn(4);
        world.pass(900);

        assertThat(codeOf(on(two).table().submit(roll(ANN, "old").withVersion(3))))
                .isEqualTo(Rejection.STALE);

        assertThat(match.deadlines()).containsExactly(entry(ANN, world.in(30_000)));
        playRoundsWithoutAnn(2);
        assertThat(match.standIns()).isEmpty();
        playRoundsWithoutAnn(1);
        assertThat(match.standIns()).containsExactly(ANN);
        assertThat(match.seat(ANN, person("ann"))).isTrue();
        assertThat(match.standIns()).isEmpty();
    }

    @Test
    void aMatchThatEveryoneHasLeftIsAborted() throws Exception {
        var people = rolling(TIMED);
        var mixed = one.host.create(
                "mixed",
                DICE,
                MatchSetup.of(person("ann"), bot("casual"), bot("casual"))
                        .rules("{\"rolls\":60}")
                        .decisionTime(ofSeconds(10)));

        world.pass(Duration.ofMinutes(10).toMillis());

        for (var match : List.of(people, mixed)) {
            assertThat(match.table().outcome().orElseThrow().reason()).isEqualTo(Outcome.ABORTED);
            assertThat(timeOuts(match, ANN)).isLessThanOrEqualTo(3);
        }
        assertThat(world.storage.nextDue()).isEmpty();
    }

    @Test
    void standInsAloneDoNotPlayOnWhenTheLastPersonResigns() {
        var match = rolling(TIMED);
        playRoundsWithoutAnn(3);
        match.seat(BOB, bot("casual"));

        match.table().submit(CHO, new Dice.Resign()).orThrow();
        world.pass(5000);

        assertThat(match.table().outcome().orElseThrow().reason()).isEqualTo(Outcome.ABORTED);
    }

    @Test
    void botsPlayOnWhenNoPersonIsLeftInTheGame() {
        var match = rolling(TIMED);
        match.seat(ANN, bot("casual"));
        match.seat(BOB, bot("casual"));

        match.table().submit(CHO, new Dice.Resign()).orThrow();
        world.pass(70_000);

        assertThat(match.table().outcome().orElseThrow().winners()).isNotEmpty();
    }

    @Test
    void aPersonCannotEscapeALossToABotByTimingOut() {
        var setup = MatchSetup.of(person("ann"), bot("casual")).rules("{\"rolls\":1}");
        var table = one.host.create("m", DICE, setup.decisionTime(ofSeconds(1))).table();

        world.pass(15_000);

        assertThat(table.outcome().orElseThrow().winners()).isNotEmpty();
        assertThat(table.updatesSince(ANN, 1)).allMatch(Update::timedOut).hasSize(2);
    }

    @Test
    void aMatchFromASaveCountsNoneOfItsMissesAndBeginsWithTheFirstDecisionsTime() {
        var table = DiceGame.rolling(DiceGame.table(60));
        for (int miss = 0; miss < 9; miss++) {
            table.timeOut(table.awaiting().get(0), table.version()).orThrow();
        }
        var match = one.host.create("m", DICE, TIMED.firstDecisionTime(ofSeconds(50)), Save.of(table.save()));
        assertThat(on(two).deadlines()).containsExactly(entry(ANN, world.in(50_000)));

        versionsHeard(match);
        world.pass(50_000);

        assertThat(match.deadlines()).containsExactly(entry(BOB, world.in(30_000)));
        assertThat(match.standIns()).isEmpty();
    }
}
