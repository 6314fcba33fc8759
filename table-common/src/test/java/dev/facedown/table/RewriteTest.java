package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.Forgery;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RewriteTest {
    private static final Editor GAME = new Editor();

    private static final class Editor extends DiceGame {
        Editor() {
            super("dice");
        }

        Save withWord(Save save, long at, Optional<String> word) {
            return rewrite(
                    save,
                    (version, command) -> version == at ? new Dice.Hide(word.orElse("")) : command,
                    (version, event) ->
                            version == at && event instanceof Dice.Hid hid ? new Dice.Hid(hid.seat(), word) : event);
        }
    }

    private static String played(String word) {
        var table = DiceGame.table(9).open();
        table.submit(Seat.of(0), new Dice.Hide("first")).orThrow();
        table.submit(Request.of(Seat.of(1), new Dice.Hide(word)).withId("b")).orThrow();
        table.timeOut(Seat.of(2), 0).orThrow();
        table.submit(Seat.of(0), new Dice.Roll()).orThrow();
        table.abort().orThrow();
        return table.save();
    }

    @Test
    void theNewSaveIsThatOfAGameInWhichTheNewMoveWasPlayedAndThenAnErasure() {
        Save rewritten = GAME.withWord(Save.of(played("old")).withMaxBytes(5000), 2, Optional.of("new"));
        assertThat(rewritten.text())
                .startsWith(played("new"))
                .hasLineCount(7)
                .endsWith("\"draws\":0,\"erased\":true,\"events\":[],\"version\":6}\n");
        assertThat(rewritten.maxBytes()).isEqualTo(5000);
    }

    @Test
    void linesBeforeTheFirstChangeStayAsAnotherReleaseWroteThem() {
        String save = Forgery.withFreshChecksums(played("old")
                .replace("\"seat\":0,\"version\":1", "\"seat\":0,\"timedOut\":false,\"version\":1")
                .lines()
                .toList());
        assertThat(save).contains("\"timedOut\":false");
        assertThat(GAME.withWord(Save.of(save), 2, Optional.of("old")).text()).isEqualTo(save);
        assertThat(GAME.withWord(Save.of(save), 2, Optional.of("new")).text().lines())
                .startsWith(save.lines().limit(2).toArray(String[]::new));
    }

    @Test
    void aSaveThatWouldNotOpenIsNeverReturned() {
        Save save = Save.of(played("old"));
        assertThatThrownBy(() -> GAME.withWord(save, 2, Optional.empty()))
                .isInstanceOf(SaveException.class)
                .hasMessageStartingWith("line 3: ");
        assertThatThrownBy(() -> GAME.withWord(save.withMaxBytes(save.text().length()), 2, Optional.of("longer")))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("withMaxBytes");
    }

    @Test
    void aTableTakesNoErasedJournalOfAnotherGame() {
        List<String> erased = GAME.withWord(Save.of(played("old")), 2, Optional.of("new"))
                .text()
                .lines()
                .toList();
        var otherMove = DiceGame.table(9).open();
        otherMove.submit(Seat.of(1), new Dice.Hide("first")).orThrow();
        for (var table : List.of(otherMove, DiceGame.table(8).open())) {
            String before = table.save();
            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(() -> table.catchUp(erased))
                    .matches(refusal -> refusal.code().equals(SaveException.CONFLICT));
            assertThat(table.save()).isEqualTo(before);
        }
    }

    @Test
    void noVersionOfALongGameKeepsTheOldTextAfterCatchingUp() {
        var table = DiceGame.rolling(DiceGame.table(99));
        while (table.version() < 70) {
            table.submit(table.awaiting().get(0), new Dice.Roll()).orThrow();
        }
        table.catchUp(GAME.withWord(Save.of(table.save()), 2, Optional.of("new"))
                .text()
                .lines()
                .toList());
        for (long version = 2; version <= 71; version++) {
            assertThat(table.updateAt(Seat.of(1), version).view().word()).isEqualTo("new");
        }
        assertThat(table.updateAt(Seat.of(1), 71)).isNotEqualTo(table.updateAt(Seat.of(1), 70));
        assertThat(Set.copyOf(table.updatesSince(Seat.of(1), -1))).hasSize(72);
    }
}
