package dev.facedown.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceType;
import dev.facedown.table.JsonException;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeededGamesTest {
    private static final DiceType DICE = new DiceType();
    private static final SeededGames<Dice.Command, Dice.Event, Dice.View> SEARCH = SeededGames.of(DICE, 3);

    private static boolean someoneHas30(Table<Dice.Command, Dice.Event, Dice.View> table) {
        return table.view(Viewer.spectator()).board().scores().contains(30);
    }

    @Test
    void theSaveIsOfTheFirstVersionAtWhichTheConditionHolds() {
        var save = SEARCH.until(SeededGamesTest::someoneHas30);

        var table = DICE.restore(save).open();
        assertThat(someoneHas30(table)).isTrue();
        assertThat(someoneHas30(
                        DICE.restore(save.withVersion(table.version() - 1)).open()))
                .isFalse();
    }

    @Test
    void aSeedAlwaysFindsTheSameSaveAndAnotherSeedAnother() {
        String found = SEARCH.until(SeededGamesTest::someoneHas30).text();

        assertThat(SEARCH.seed(0).until(SeededGamesTest::someoneHas30).text()).isEqualTo(found);
        assertThat(SEARCH.seed(1).until(SeededGamesTest::someoneHas30).text()).isNotEqualTo(found);
    }

    @Test
    void theConditionIsAskedAtEveryVersionOfEachGameFromTheOpeningToTheEnd() {
        List<Long> asked = new ArrayList<>();

        assertThatThrownBy(() ->
                        SEARCH.rules("{\"rolls\":1}").bots("casual").maxGames(2).until(t -> !asked.add(t.version())))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("The condition never held in 2 games of dice");
        assertThat(asked).containsExactly(0L, 1L, 2L, 3L, 4L, 0L, 1L, 2L, 3L, 4L);
    }

    @Test
    void botsInterruptToo() {
        var save = SEARCH.bots("random")
                .until(t -> t.view(Viewer.spectator()).board().claimer().isPresent());

        assertThat(save.text()).contains("claimed");
    }

    @Test
    void aGameThatGoesOnAndOnIsGivenUp() {
        var endless = SEARCH.rules("{\"rolls\":1000000}").maxGames(1);

        assertThat(endless.until(table -> table.version() == 2_000).text()).hasLineCount(2_001);
        assertThatThrownBy(() -> endless.until(table -> table.version() > 2_000))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void aBadOptionIsRefusedWithItsCause() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SEARCH.bots("strong"))
                .withMessageContaining("casual");
        assertThatIllegalArgumentException().isThrownBy(() -> SEARCH.maxGames(0));
        assertThatThrownBy(() -> SEARCH.rules("{\"rols\":1}")).isInstanceOf(JsonException.class);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SeededGames.of(DICE, 1).until(Table::isOver))
                .withMessageContaining("2 to 9 players");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SeededGames.of(new FlawedGame(FlawedGame.Flaw.NONE).type(), 3))
                .withMessage("flawed has no bots to play it");
    }
}
