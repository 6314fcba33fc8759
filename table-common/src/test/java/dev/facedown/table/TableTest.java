package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.entry;

import dev.facedown.dice.Dice;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Hid;
import dev.facedown.dice.Dice.Hide;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableTest {
    private static final Seat ANN = Seat.of(0);
    private static final Seat BEN = Seat.of(1);
    private static final Seat CAT = Seat.of(2);

    private final Table<Command, Event, View> table = DiceGame.table(2).open();

    @Test
    void theVersionCountsAcceptedCommands() {
        assertThat(table.submit(BEN, new Hide("b")))
                .isEqualTo(Result.accepted(1, List.of(new Hid(BEN, Optional.of("b"))), false));
        assertThat(table.submit(BEN, new Hide("b"))).isEqualTo(Result.rejected(Rejection.of(Rejection.NOT_AWAITED)));
        assertThat(table.version()).isEqualTo(1);
        assertThat(table.awaiting()).containsExactly(ANN, CAT);
        assertThat(table).hasToString("Table[dice, 3 players, version 1]");
    }

    @Test
    void anUpdateSaysWhoActedAndSinceWhenEachSeatIsAwaited() {
        table.submit(BEN, new Hide("b"));
        Update<Event, View> update = table.updateAt(ANN, 1);
        assertThat(update.events()).containsExactly(new Hid(BEN, Optional.empty()));
        assertThat(update.view()).isEqualTo(table.view(ANN));
        assertThat(update.actor()).contains(BEN);
        assertThat(update.awaitedSince()).containsExactly(entry(ANN, 0L), entry(CAT, 0L));
        assertThat(List.of(update.timedOut(), update.drew(), update.revealed())).containsOnly(false);
        assertThat(update).hasToString("Update[version 1, [Hid by seat 1]]");
    }

    @Test
    void anUpdateSaysWhetherItWasATimeOutDrewOrRevealed() {
        Table<Command, Event, View> rolling = DiceGame.rolling(DiceGame.table(2));
        rolling.timeOut(ANN, 3).orThrow();
        rolling.submit(BEN, new Roll()).orThrow();
        assertThat(rolling.updatesSince(CAT, 2))
                .map(update -> List.of(update.timedOut(), update.drew(), update.revealed()))
                .containsExactly(List.of(false, false, false), List.of(true, true, false), List.of(false, true, true));
        assertThat(rolling.outcome().orElseThrow().winners()).containsExactly(ANN, BEN);
    }

    @Test
    void versionZeroIsTheOpening() {
        Update<Event, View> opening = table.updateAt(ANN, 0);
        assertThat(opening.events()).containsExactly(new Dice.Began(ANN));
        assertThat(opening.actor()).isEmpty();
        assertThat(opening.timedOut()).isFalse();
        assertThat(table.updatesSince(ANN, -1)).containsExactly(opening);
        assertThat(table.updatesSince(ANN, 0)).isEmpty();
        assertThat(table.updatesSince(ANN, Long.MAX_VALUE)).isEmpty();
    }

    @Test
    void anAbortedGameHasNoWinnerAndTakesNoMoreCommands() {
        assertThat(table.outcome()).isEmpty();
        assertThat(table.abort().orThrow().version()).isEqualTo(1);
        assertThat(table.isOver()).isTrue();
        assertThat(table.outcome().orElseThrow().winners()).isEmpty();
        assertThat(table.updateAt(ANN, 1).actor()).isEmpty();
        assertThat(table.abort()).isEqualTo(Result.rejected(Rejection.of(Rejection.GAME_OVER)));
        assertThat(DiceGame.restore(table.save()).outcome()).isEqualTo(table.outcome());
    }

    @Test
    void eachOpeningGivesASeparateTable() {
        table.submit(ANN, new Hide("a"));
        for (var builder : List.of(DiceGame.table(2), DiceGame.GAME.restore(Save.of(table.save())))) {
            Table<Command, Event, View> first = builder.open();
            first.submit(Request.of(BEN, new Hide("b")).withId("b")).orThrow();
            Table<Command, Event, View> second = builder.open();
            assertThat(second.version()).isEqualTo(first.version() - 1);
            assertThat(second.submit(Request.of(BEN, new Hide("c")).withId("b"))
                            .orThrow()
                            .isRepeat())
                    .isFalse();
        }
    }

    @Test
    void byDefaultTheLuckCannotBeForeseen() {
        Table.Builder<Command, Event, View> builder = DiceGame.GAME.table(9, Json.parse("{}"));
        assertThat(Stream.generate(() -> builder.open().save()).limit(40).distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void aSourceThatBreaksItsBoundChangesNothing() {
        for (int draw : List.of(-1, 6)) {
            Table<Command, Event, View> rolling =
                    DiceGame.rolling(DiceGame.table(2).random(bound -> bound == 6 ? draw : 0));
            assertThatIllegalStateException()
                    .isThrownBy(() -> rolling.submit(ANN, new Roll()))
                    .withMessageContaining("0 to 5");
            assertThat(rolling.version()).isEqualTo(3);
        }
    }

    @Test
    void theHostsOwnMistakesAreExceptions() {
        Seat stranger = Seat.of(3);
        List<Runnable> mistakes = List.of(
                () -> table.view(stranger),
                () -> table.submit(stranger, new Roll()),
                () -> table.submitTogether(List.of(Request.of(stranger, new Roll()))),
                () -> table.timeOut(stranger, 0),
                () -> table.updateAt(stranger, 0),
                () -> table.updatesSince(stranger, 0),
                () -> table.subscribe(stranger, update -> {}));
        mistakes.forEach(mistake -> assertThatIllegalArgumentException()
                .isThrownBy(mistake::run)
                .withMessage("a table of 3 has no seat 3"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.updateAt(ANN, 1))
                .withMessageContaining("0 to 0, not 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.updateAt(ANN, -1))
                .withMessageContaining("not -1");
        assertThatIllegalArgumentException().isThrownBy(() -> table.updatesSince(ANN, -2));
        assertThatIllegalArgumentException().isThrownBy(() -> DiceGame.GAME.table(1, Json.parse("{}")));
        assertThatNullPointerException().isThrownBy(() -> table.view(null)).withMessage("viewer");
        assertThatNullPointerException()
                .isThrownBy(() -> table.submit(ANN, null))
                .withMessage("command");
        assertThatNullPointerException()
                .isThrownBy(() -> table.subscribe(ANN, null))
                .withMessage("listener");
    }
}
