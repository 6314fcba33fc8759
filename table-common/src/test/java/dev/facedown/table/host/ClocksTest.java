package dev.facedown.table.host;

import static dev.facedown.table.host.Occupant.bot;
import static dev.facedown.table.host.Occupant.person;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clocks and bots across servers, restarts and outages. */
class ClocksTest extends HostFixture {

    private void assertTimedOutAfter(long least, long most, World.Server server) {
        long version = on(server).table().version();
        world.pass(least - 1);
        assertThat(on(server).table().version()).isEqualTo(version);
        world.pass(most - least + 1);
        assertThat(on(server).table().version()).isEqualTo(version + 1);
        assertThat(on(server).table().updateAt(ANN, version + 1).timedOut()).isTrue();
    }

    @Test
    void aTimeOutIsPlayedOnceAndOnTime() {
        var match = rolling(TIMED);
        world.pass(4321);

        assertThat(on(two).deadlines()).containsExactly(entry(ANN, world.in(25_679)));
        assertThat(match.deadlines()).isEqualTo(on(two).deadlines());
        assertTimedOutAfter(25_679, 25_679, two);
    }

    @Test
    void aSaveKeepsTheTimeThatWasLeftOnItsClockForThatDecisionAlone() {
        Save save =
                Save.of(rolling(one.host.create("old", DICE, PEOPLE)).table().save());
        var setup = TIMED.firstDecisionTime(ofSeconds(400))
                .timeLeft(ANN, ofSeconds(7))
                .timeLeft(BOB, ofSeconds(1));
        one.host.create("m", DICE, setup, save);

        assertThat(on(two).deadlines()).containsExactly(entry(ANN, world.in(7000)));
        on(one).extend(ANN, ofSeconds(1));
        assertTimedOutAfter(8000, 8000, two);
        assertThat(on(one).deadlines().values()).containsExactly(world.in(30_000));
        assertThatIllegalArgumentException().isThrownBy(() -> TIMED.timeLeft(Seat.of(3), ofSeconds(1)));
    }

    @Test
    void eachKindOfDecisionHasItsOwnTime() {
        var first = one.host.create("first", DICE, TIMED.firstDecisionTime(ofSeconds(400)));
        var slow = one.host.create("slow", DICE, TIMED.slowDecisionTime(ofSeconds(50)));
        var endless = one.host.create("endless", DICE, PEOPLE.decisionTime(ofSeconds(Long.MAX_VALUE)));

        assertThat(first.deadlines()).containsEntry(CHO, world.in(400_000)).hasSize(3);
        assertThat(slow.deadlines()).containsEntry(CHO, world.in(50_000));
        assertThat(endless.deadlines().get(CHO))
                .isAfter(world.in(Duration.ofDays(36_500).toMillis()));
        assertThat(rolling(PEOPLE).deadlines()).isEmpty();
    }

    @Test
    void botsPlayAfterTheirPauseWhicheverServerIsLeft() {
        var setup = MatchSetup.of(bot("casual"), bot("casual")).botPause(Duration.ofMillis(700));
        one.host.create("m", DICE, setup);
        world.pass(699);
        assertThat(on(one).table().version()).isZero();
        world.pass(1401);
        assertThat(on(one).table().version()).isEqualTo(3);

        one.crash();
        world.pass(11 * 700 + 500);

        assertThat(on(two).table().outcome().orElseThrow().winners()).isNotEmpty();
    }

    @Test
    void aSlowBotsThinkingIsNotChargedToTheNextPerson() {
        var slow = withBots(() -> view -> {
            world.now += view.allows(ROLL) ? 1500 : 0;
            return Optional.of(ROLL).filter(view::allows);
        });
        var match = rolling(one.host.create("m", slow, TIMED));
        two.stop();
        match.seat(ANN, bot("casual"));

        world.pass(1000);
        world.now += 1500;

        assertThat(match.deadlines()).containsExactly(entry(BOB, world.in(30_000)));
    }

    @ParameterizedTest
    @ValueSource(longs = {300, 3_600_000})
    void theTimeBetweenAStopAndAStartIsChargedToNobody(long downFor) {
        rolling(TIMED.bank(ofSeconds(60)));
        world.pass(40_123);
        one.stop();
        two.stop();

        world.pass(downFor);
        var restarted = world.start();

        assertThat(on(restarted).bankLeft(ANN)).isEqualTo(Duration.ofMillis(49_877));
        assertThat(on(restarted).deadlines()).containsExactly(entry(ANN, world.in(49_877)));
        assertTimedOutAfter(49_877, 50_400, restarted);
    }

    @Test
    void aCrashGivesBackNoMoreThanTheTimeSinceTheLastHeartbeat() {
        rolling(TIMED);
        world.pass(10_600);
        one.crash();
        two.crash();

        world.pass(600_000);

        assertTimedOutAfter(19_400, 20_700, world.start());
    }

    @Test
    void aDueMatchThatNobodyOpensIsFoundAfterARestart() throws Exception {
        rolling(TIMED);
        one.stop();
        two.stop();
        var restarted = world.start();

        world.pass(29_999);
        assertThat(restarted.storage.loads).hasValue(0);
        world.pass(501);

        assertThat(stored("m")).containsOnlyOnce("timedOut");
    }

    @Test
    void afterAnOutageThereIsTimeToReconnect() {
        rolling(TIMED);
        world.pass(29_500);
        one.stop();
        two.stop();
        world.pass(60_000);

        assertTimedOutAfter(10_000, 10_000, world.start());
    }

    @Test
    void aPauseKeepsWhatIsLeftOfTheTimeToReconnect() {
        rolling(TIMED);
        world.pass(29_500);
        one.stop();
        two.stop();
        world.pass(60_000);
        var restarted = world.start();

        for (int pause = 0; pause < 2; pause++) {
            world.pass(2000);
            on(restarted).pause();
            world.pass(60_000);
            on(restarted).resume();
        }

        assertTimedOutAfter(6000, 6000, world.start(options -> restarted.stop()));
    }

    @Test
    void whileTheStorageIsDownChangesAreRefusedAndReadsGoOn() {
        var match = rolling(TIMED);
        world.pass(10_000);
        one.storage.fault = FaultyStorage.DOWN;
        two.storage.fault = FaultyStorage.DOWN;

        String log = ErrorOutput.of(() -> {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> match.table().submit(ANN, ROLL));
            world.pass(600_000);
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(match::pause)
                    .withMessageContainingAll("the storage is down", "no route");
            assertThat(on(one).table().view(ANN).word()).isEqualTo("secret of seat 0");
            one.storage.fault = FaultyStorage.NONE;
            two.storage.fault = FaultyStorage.NONE;
            world.pass(250);
        });

        assertThat(log.lines()).hasSize(4);
        assertThat(match.deadlines()).isEqualTo(on(two).deadlines());
        assertTimedOutAfter(19_750, 21_250, two);
    }

    @Test
    void aFullDiskThatStillTakesHeartbeatsStopsEveryClock() {
        var match = rolling(TIMED);
        var bystander = rolling(one.host.create("n", DICE, TIMED));
        two.stop();
        one.storage.fault = (write, call) -> {
            if (write != null && write.entries().toString().length() > 150) {
                throw new IOException("no space left");
            }
            return call.call();
        };

        ErrorOutput.of(() -> {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> match.table().submit(ANN, ROLL));
            world.pass(600_000);
            assertThat(world.start().host.find("n")).isPresent();
        });
        one.storage.fault = FaultyStorage.NONE;
        one.host.advance();

        assertThat(bystander.deadlines()).containsExactly(entry(ANN, world.in(30_000)));
        assertThat(match.deadlines()).isEqualTo(bystander.deadlines());
    }

    @Test
    void aMatchThatAloneCannotBeStoredLosesNoTimeAndStopsNoOtherClock() {
        var match = rolling(TIMED);
        var bystander = rolling(one.host.create("n", DICE, TIMED));
        two.stop();
        world.pass(5000);
        one.storage.fault = FaultyStorage.refusingWritesTo("m");

        ErrorOutput.of(() -> {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> match.table().submit(ANN, ROLL));
            world.pass(40_000);
        });
        assertThat(bystander.deadlines()).containsExactly(entry(BOB, world.in(15_000)));
        one.storage.fault = FaultyStorage.NONE;
        one.host.advance();

        assertThat(match.deadlines()).containsExactly(entry(ANN, world.in(25_000)));
    }

    @Test
    void anotherServersTimeOutDoesNotBeatTheRetryOfAMoveThatCouldNotBeStored() {
        var match = rolling(TIMED);
        versionsHeard(on(two));
        world.pass(25_000);
        one.storage.fault = FaultyStorage.refusingWritesTo("m");
        two.storage.fault = one.storage.fault;
        ErrorOutput.of(() -> {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> match.table().submit(ANN, ROLL));
            world.pass(20_000);
        });

        two.storage.fault = FaultyStorage.NONE;
        two.host.advance();

        assertThat(on(two).deadlines()).containsExactly(entry(ANN, world.in(10_000)));
    }

    @Test
    void aPlayerWhoseMatchCouldNotBeLoadedForAMomentHasTimeToTryAgain() {
        two.stop();
        var match = rolling(PEOPLE.decisionTime(ofSeconds(100)));
        world.pass(99_900);
        one.storage.fault = FaultyStorage.DOWN;
        assertThatExceptionOfType(StoreException.class)
                .isThrownBy(() -> match.table().submit(ANN, ROLL));
        one.storage.fault = FaultyStorage.NONE;

        assertTimedOutAfter(10_000, 10_500, one);
    }

    @Test
    void oneServerThatKeepsFailingBarelySlowsTheClocks() {
        rolling(PEOPLE.decisionTime(Duration.ofMinutes(2)));

        failEverySecond(one, 100);

        assertTimedOutAfter(20_000, 35_500, two);
    }

    @Test
    void aFewShortOutagesAreAllTakenOff() {
        two.stop();
        rolling(TIMED);

        failEverySecond(one, 4);

        assertTimedOutAfter(29_000, 30_500, one);
    }

    private void failEverySecond(World.Server server, int seconds) {
        ErrorOutput.of(() -> {
            for (int second = 0; second < seconds; second++) {
                server.storage.fault = FaultyStorage.DOWN;
                world.pass(750);
                server.storage.fault = FaultyStorage.NONE;
                world.pass(250);
            }
        });
    }

    @Test
    void oneServerThatIsCutOffStopsNoClock() {
        rolling(TIMED);
        one.storage.fault = FaultyStorage.DOWN;

        ErrorOutput.of(() -> assertTimedOutAfter(30_000, 30_000, two));
    }

    @Test
    void aProcessThatWasFrozenChargesNobody() {
        rolling(TIMED);
        two.stop();
        world.pass(10_000);

        one.frozen = true;
        world.pass(600_000);
        one.frozen = false;

        assertTimedOutAfter(20_000, 20_250, one);
    }

    @Test
    void aFreezeWhileABotThinksDoesNotStopTheMatchForAsLongAgain() {
        var sleepy = withBots(() -> view -> {
            world.now += view.allows(ROLL) ? 3_600_000 : 0;
            return Optional.of(ROLL).filter(view::allows);
        });
        var match = rolling(one.host.create("m", sleepy, TIMED));
        two.stop();
        match.seat(ANN, bot("casual"));
        world.now += 1000;

        one.host.advance();

        assertThat(match.deadlines()).containsExactly(entry(BOB, world.in(30_000)));
    }

    @Test
    void aFreezeInTheMiddleOfAPollDoesNotPutOffAMatchThatIsNotLoaded() throws Exception {
        two.stop();
        rolling(PEOPLE.decisionTime(ofSeconds(100)));
        world.pass(90_000);
        one.storage.fault = (write, call) -> {
            Object answer = call.call();
            world.now += answer instanceof OptionalLong ? 3_600_000 : 0;
            return answer;
        };
        world.pass(250);
        one.crash();

        world.start();
        world.pass(12_000);

        assertThat(stored("m")).containsOnlyOnce("timedOut");
    }

    @ParameterizedTest
    @ValueSource(longs = {-3_600_000, -5000, 5000, 3_600_000})
    void aServerWithAWrongClockCostsNobodyTime(long skew) {
        two.stop();
        var match = rolling(TIMED);
        world.pass(10_000);
        var wrong = world.start(skew, options -> {});
        assertTimedOutAfter(20_000, 21_000, wrong);

        on(wrong).table().submit(BOB, ROLL).orThrow();
        long left = match.deadlines().get(CHO).toEpochMilli() - world.now;

        assertThat(left).isBetween(29_750L, 30_250L);
        assertTimedOutAfter(29_750, 30_250, one);
    }

    @ParameterizedTest
    @ValueSource(longs = {-3_600_000, 3_600_000})
    void aClockThatStepsChangesNoDecisionsTime(long step) {
        two.stop();
        rolling(TIMED);
        world.pass(10_000);

        one.skew = step;

        assertTimedOutAfter(20_000, 20_500, one);
    }

    @Test
    void aTestThatMakesTheClockJumpGetsItsTimeOut() {
        long[] realTime = {0};
        var server = world.start(options -> options.realTime(() -> realTime[0]));
        var setup = MatchSetup.of(person("ann"), bot("casual")).slowDecisionTime(ofSeconds(30));
        var table = server.host.create("m", DICE, setup).table();

        world.now += 30_000;
        realTime[0] += 5000;
        server.host.advance();

        assertThat(table.updateAt(Viewer.spectator(), 1).timedOut()).isTrue();
    }
}
