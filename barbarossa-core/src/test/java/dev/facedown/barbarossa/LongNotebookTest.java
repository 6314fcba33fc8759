package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.suites.Allocation;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LongNotebookTest {

    @Test
    void aVeryLongNotebookOverflowsNoStack() {
        BarbarossaState one = afterQuestions(50_000);
        BarbarossaState other = afterQuestions(50_000);
        assertThat(one).isEqualTo(other).hasSameHashCodeAs(other).hasToString(other.toString());
        assertThat(one.view(Seat.of(0)).sculpture(2).questions().size()).isEqualTo(50_000);
    }

    @Test
    void aViewThatOutgrowsTheReadersLimitsIsReadWithARaisedOne() {
        BarbarossaView view = afterQuestions(40_000).view(Seat.of(0));
        String json = Barbarossa.json().writeView(view);

        assertThatThrownBy(() -> Barbarossa.json().readView(json)).hasMessageContaining("more than 200000 values");
        assertThat(Barbarossa.json().withMaxBytes(json.length()).readView(json)).isEqualTo(view);
        assertThatThrownBy(
                        () -> Barbarossa.json().withMaxBytes(json.length() - 1).readView(json))
                .hasMessageContaining("longer than the limit");
    }

    @Test
    void aPatchIsNoLongerAndCostsNoMoreForALongNotebook() {
        Sitting game = Sitting.game(4, "{'maxQuestions':9999}", "sculpt; 0 spendGems 6");
        List<Integer> lengths = new ArrayList<>();
        List<Long> garbage = new ArrayList<>();
        for (int questions = 1; questions <= 1000; questions++) {
            game.table.submit(Seat.of(0), new Ask(2, "Big? " + questions)).orThrow();
            game.table.submit(Seat.of(1), new Answer(Reply.YES)).orThrow();
            if (questions == 10 || questions == 1000) {
                var last = game.table.updatesSince(Seat.of(0), game.table.version() - 2);
                lengths.add(
                        Barbarossa.json().writePatch(last.get(0), last.get(1)).length());
                garbage.add(Allocation.least(() -> Barbarossa.json().writePatch(last.get(0), last.get(1))));
            }
        }
        assertThat(lengths.get(1)).isBetween(lengths.get(0), lengths.get(0) + 20);
        assertThat(garbage.get(1)).isLessThan(2 * garbage.get(0));
    }

    private static BarbarossaState afterQuestions(int count) {
        BarbarossaState state = Sitting.game(4, "{'maxQuestions':99999}", "sculpt; 0 spendGems 6")
                .state();
        RandomSource none = RandomSource.scripted();
        for (int i = 0; i < count; i++) {
            state = state.play(Seat.of(0), new Ask(2, "Big?"), none).orThrow().state();
            state = state.play(Seat.of(1), new Answer(Reply.YES), none)
                    .orThrow()
                    .state();
        }
        return state;
    }
}
