package dev.facedown.table.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.dice.Dice;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.Forgery;
import dev.facedown.table.Outcome;
import dev.facedown.table.Request;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@link SimulationTest} also audits every match that it plays. */
class HostedAuditTest extends HostFixture {
    /** Whoever is to roll drops out, and the other two race. */
    private static final List<Request<Command>> CLAIMS = Stream.of(ANN, BOB, CHO)
            .map(seat -> Request.<Command>of(seat, new Dice.Claim()))
            .toList();

    @BeforeEach
    void giveEachMatchAKeyedSource() {
        one.stop();
        two.stop();
        one = keyedServer();
        two = keyedServer();
    }

    private World.Server keyedServer() {
        return world.start(options -> options.random(SimulatedMatch::sourceOf));
    }

    @Test
    void aMatchPassesAfterAFailedWriteALostRaceAnErasureARestartTimeOutsAndAbandonment() {
        var match = rolling(TIMED);
        var elsewhere = on(two);
        Seat roller = match.table().awaiting().get(0);
        one.storage.fault = FaultyStorage.refusingWritesTo("m");
        assertThatExceptionOfType(StoreException.class)
                .isThrownBy(() -> match.table().submit(roller, ROLL));
        one.storage.fault = FaultyStorage.NONE;
        one.storage.onNextWriteTo("m", (write, call) -> {
            elsewhere.table().submitTogether(CLAIMS);
            return call.call();
        });
        assertThat(codeOf(match.table().submit(roller, ROLL))).isEqualTo("notAwaited");
        match.rewrite(save -> DiceGame.erase(save, ANN));
        one.stop();
        two.stop();
        World.Server restarted = keyedServer();
        world.pass(3_600_000);

        var table = on(restarted).table();
        assertThat(table.outcome().map(Outcome::reason)).contains(Outcome.ABORTED);
        assertThat(table.save()).contains("\"claimants\"", "\"erased\"", "\"timedOut\"", "\"rolled\"");
        assertThat(DICE.audit(table.save(), SimulatedMatch.sourceOf("m"))).isEmpty();
        assertThat(DICE.audit(table.save(), SimulatedMatch.sourceOf("n"))).isPresent();
    }

    @Test
    void anErasureMayNotChangeWhoClaimed() {
        var match = rolling(PEOPLE);
        match.table().submitTogether(CLAIMS);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> match.rewrite(save -> Save.of(Forgery.withFreshChecksums(DiceGame.erase(save, ANN)
                        .text()
                        .replaceAll("\"claimants\":\\[.,.]", "\"claimants\":[0,1,2]")
                        .lines()
                        .toList()))))
                .withMessageContaining("another move for version 4");
    }
}
