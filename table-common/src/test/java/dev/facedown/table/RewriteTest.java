package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.testkit.Forgery;
import java.util.Optional;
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
    void theNewSaveIsThatOfAGameInWhichTheNewMoveWasPlayed() {
        Save rewritten = GAME.withWord(Save.of(played("old")).withMaxBytes(5000), 2, Optional.of("new"));
        assertThat(rewritten.text()).isEqualTo(played("new"));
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
}
