package dev.facedown.examples.embedding.highroll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class HighRollTest {
    private static final HighRoll GAME = new HighRoll();
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);

    private static Table<HighRollCommand, HighRollEvent, HighRollView> table(int... draws) {
        return GAME.table(2, HighRoll.NO_OPTIONS)
                .random(RandomSource.scripted(draws))
                .open();
    }

    @Test
    void theGameHasATitleRulesAndABoardWithTheViewersOwnDieAlone() {
        var type = new HighRollType();
        var narrator = type.narrator(Locale.ENGLISH);
        assertThat(narrator.say(type.title())).isEqualTo("High Roll");
        assertThat(type.howToPlay("{}"))
                .map(narrator::say)
                .singleElement()
                .asString()
                .endsWith("a tie is shared.");

        var table = table(0, 3);
        assertThat(type.board(table.view(BOB))).map(narrator::say).containsExactly("Turn: Player 1", "Your die: 4");
        table.submit(ANN, HighRollCommand.KEEP).orThrow();
        table.submit(BOB, HighRollCommand.KEEP).orThrow();
        assertThat(type.board(table.view(Viewer.spectator())))
                .map(narrator::say)
                .containsExactly("Highest die: Player 2");
    }

    @Test
    void aMoveOutOfTurnIsRejectedAndDrawsNothing() {
        assertThat(table(0, 0).submit(BOB, HighRollCommand.REROLL))
                .isEqualTo(Result.rejected(Rejection.of(Rejection.NOT_AWAITED)));
    }

    @Test
    void aTimeOutKeepsTheDieAndEqualDiceShareTheWin() {
        var table = table(2, 2);
        table.timeOut(ANN, 0).orThrow();
        table.timeOut(BOB, 1).orThrow();
        assertThat(table.outcome().orElseThrow().winners()).containsExactly(ANN, BOB);
    }

    @Test
    void anAbortedGameHasNoWinnerAlsoAfterARestore() {
        var table = table(0, 5);
        table.abort().orThrow();
        var restored = GAME.restore(Save.of(table.save())).open();
        assertThat(restored.outcome().orElseThrow().winners()).isEmpty();
        assertThat(restored.outcome().orElseThrow().reason()).isEqualTo(Outcome.ABORTED);
        assertThat(restored.submit(ANN, HighRollCommand.KEEP))
                .isEqualTo(Result.rejected(Rejection.of(Rejection.GAME_OVER)));
    }

    @Test
    void aSeatThatTheGameLacksAndADrawOutOfRangeAreRefused() {
        var state = GAME.state(Save.of(table(0, 0).save()));
        assertThatIllegalArgumentException().isThrownBy(() -> state.redact(new HighRollEvent.Settled(ANN), Seat.of(9)));
        assertThatIllegalStateException().isThrownBy(() -> state.play(ANN, HighRollCommand.REROLL, bound -> bound));
    }

    @Test
    void jacksonWritesTheGamesOwnJsonAndNoSerialiserWritesItsState() throws IOException {
        var type = new HighRollType();
        var table = type.table(2, "{}").open();
        ObjectMapper jackson = new ObjectMapper();
        HighRollCommand command =
                jackson.readValue(type.json().writeCommand(HighRollCommand.REROLL), HighRollCommand.class);
        var result = table.submit(Seat.of(0), command);
        var update = table.updateAt(Seat.of(0), 1);

        assertThat(jackson.writeValueAsString(List.of(command, result, update, update.view())))
                .isEqualTo("[%s,%s,%s,%s]"
                        .formatted(
                                type.json().writeCommand(command),
                                type.json().writeResult(result),
                                type.json().writeUpdate(update),
                                type.json().writeView(update.view())));
        var state = new HighRoll().state(Save.of(table.save()));
        assertThatThrownBy(() -> jackson.writeValueAsString(state)).hasMessageContaining("has no JSON");
        assertThatThrownBy(() -> new Gson().toJson(state)).hasMessageContaining("java.lang.Class");
    }
}
