package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.dice.Dice.Claim;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Hide;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.MemoryStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoreTest {
    private final Table<Command, Event, View> ahead = DiceGame.rolling(DiceGame.table(9));
    private final List<String> lines = ahead.save().lines().toList();
    private final Table<Command, Event, View> behind = DiceGame.restore(lines.get(0));

    @Test
    void theStoreGetsEachLineAndTheSpectatorsUpdateBeforeTheCommit() {
        List<Store.Entry<Event, View>> entries = new ArrayList<>();
        List<Table<Command, Event, View>> tables = new ArrayList<>();
        List<Long> versionsSeen = new ArrayList<>();
        tables.add(DiceGame.table(9)
                .store(entry -> {
                    entries.add(entry);
                    tables.forEach(table -> versionsSeen.add(table.version()));
                })
                .open());
        Table<Command, Event, View> table = tables.get(0);
        table.submit(Seat.of(1), new Hide("b"));
        assertThat(versionsSeen).containsExactly(0L);
        assertThat(entries).map(Store.Entry::version).containsExactly(0L, 1L);
        assertThat(entries)
                .map(Store.Entry::line)
                .isEqualTo(table.save().lines().toList());
        assertThat(entries).map(Store.Entry::update).isEqualTo(table.updatesSince(Viewer.spectator(), -1));
        assertThat(entries.get(1)).hasToString("Entry[version 1]");
    }

    @Test
    void aSaveHasTheStoredLinesWhoeverWroteThemAndWheneverItIsAskedFor() {
        MemoryStore<Event, View> store = new MemoryStore<>();
        Table<Command, Event, View> one = DiceGame.rolling(DiceGame.table(99).store(store));
        Table<Command, Event, View> other =
                DiceGame.GAME.restore(Save.of(store.save())).store(store).open();
        for (int move = 0; move < 60; move++) {
            Table<Command, Event, View> table = move % 7 < 4 ? one : other;
            table.catchUp(store.linesAfter(table.version() - move % 2));
            table.submit(table.awaiting().get(0), new Roll()).orThrow();
            if (move % 11 == 10) {
                assertThat(table.save()).isEqualTo(store.save());
            }
        }
    }

    @Test
    void aFailureToStoreTheOpeningOpensNoTableAndQuotesNoLine() {
        assertThatExceptionOfType(StoreException.class)
                .isThrownBy(() -> DiceGame.table(9)
                        .store(entry -> {
                            throw new IOException(entry.line());
                        })
                        .open())
                .withMessage("version 0 could not be stored: java.io.IOException")
                .withCauseInstanceOf(IOException.class);
    }

    @Test
    void aStoreCannotCallBackIntoItsTable() {
        List<Table<Command, Event, View>> tables = new ArrayList<>();
        tables.add(
                DiceGame.table(9).store(entry -> tables.forEach(Table::abort)).open());
        assertThatExceptionOfType(StoreException.class)
                .isThrownBy(() -> tables.get(0).submit(Seat.of(0), new Hide("a")))
                .withCauseInstanceOf(IllegalStateException.class);
        assertThat(tables.get(0).version()).isZero();
    }

    @Test
    void catchingUpSkipsKnownLinesNotifiesAndStoresNothing() {
        List<Store.Entry<Event, View>> stored = new ArrayList<>();
        Table<Command, Event, View> table =
                DiceGame.GAME.restore(Save.of(lines.get(0))).store(stored::add).open();
        List<Update<Event, View>> heard = new ArrayList<>();
        table.subscribe(Seat.of(1), heard::add);
        table.catchUp(List.of(lines.get(0), lines.get(1), " ", lines.get(2), lines.get(1), lines.get(2)));
        table.catchUp(lines);
        assertThat(heard).isEqualTo(ahead.updatesSince(Seat.of(1), -1));
        assertThat(stored).isEmpty();
    }

    @Test
    void catchingUpRefusesAGapAndThenTakesInNothing() {
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> behind.catchUp(List.of(lines.get(1), lines.get(3))))
                .withMessageStartingWith("line 2: expected version 2 but found 3")
                .matches(refusal -> refusal.code().equals(SaveException.GAP));
        assertThat(behind.version()).isZero();
    }

    @Test
    void catchingUpRefusesAConflict() {
        behind.catchUp(lines);
        behind.submit(Seat.of(1), new Claim()).orThrow();
        ahead.submit(Seat.of(0), new Roll()).orThrow();
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> behind.catchUp(ahead.save().lines().toList()))
                .withMessage("line 5: the table has another line for version 4")
                .matches(refusal -> refusal.code().equals(SaveException.CONFLICT));
    }

    @Test
    void catchingUpRefusesABatchThatConflictsWithItself() {
        var other = DiceGame.restore(lines.get(0) + "\n" + lines.get(1));
        other.abort().orThrow();
        List<String> batch = new ArrayList<>(lines);
        batch.add(other.save().lines().toList().get(2));
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> behind.catchUp(batch))
                .withMessage("line 5: the table has another line for version 2");
    }

    @Test
    void aStoreThatIsInterruptedLeavesItsCallerInterrupted() {
        var builder = DiceGame.table(9).store(entry -> {
            throw new InterruptedException();
        });
        assertThatThrownBy(builder::open).hasCauseInstanceOf(InterruptedException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
