package dev.facedown.table.internal.autoplay;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Test;

class TimeOutsTest {
    private static Autoplay<Command, Event, View> timed(Table<Command, Event, View> table) {
        Autoplay<Command, Event, View> autoplay = Autoplay.of(table).decisionTime(ofSeconds(1));
        autoplay.advance(0);
        return autoplay;
    }

    private static String ending(Table<Command, Event, View> table, Autoplay<Command, Event, View> autoplay) {
        for (int second = 1; second < 100 && !table.isOver(); second++) {
            autoplay.advance(second * 1000L);
        }
        return table.outcome().orElseThrow().reason();
    }

    @Test
    void theLastPersonsThirdMissInARowAbortsTheGame() {
        var table = DiceGame.rolling(DiceGame.table(100));
        assertThat(ending(table, timed(table))).isEqualTo(Outcome.ABORTED);
        assertThat(table.updatesSince(Seat.of(0), 3))
                .hasSize(9)
                .filteredOn(Update::timedOut)
                .hasSize(8);
    }

    @Test
    void aTimeOutThatEndsTheGameIsPlayedOnlyIfSomeoneMadeTheirLatestMove() {
        var watched = DiceGame.rolling(DiceGame.table(2));
        assertThat(ending(watched, timed(watched))).isEqualTo("rolledOut");
        var deserted = DiceGame.rolling(DiceGame.table(3));
        assertThat(ending(deserted, timed(deserted))).isEqualTo(Outcome.ABORTED);
    }

    @Test
    void aMoveStartsThePersonsCountAgain() {
        var table = DiceGame.rolling(DiceGame.table(100));
        for (int i = 0; i < 8; i++) {
            table.timeOut(table.awaiting().get(0), table.version()).orThrow();
        }
        table.submit(Seat.of(2), new Roll()).orThrow();
        assertThat(ending(table, timed(table))).isEqualTo(Outcome.ABORTED);
        assertThat(table.version()).isEqualTo(12 + 9);
    }

    @Test
    void aWrapperAroundATableIsRefused() {
        var table = DiceGame.table(9).open();
        Object wrapper = Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Table.class},
                (self, method, arguments) -> method.invoke(table, arguments));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Autoplay.of((Table<?, ?, ?>) wrapper))
                .withMessageContaining("wrapper");
    }
}
