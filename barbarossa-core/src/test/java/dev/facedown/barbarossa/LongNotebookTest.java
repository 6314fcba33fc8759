package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import org.junit.jupiter.api.Test;

class LongNotebookTest {

    @Test
    void aVeryLongNotebookOverflowsNoStack() {
        BarbarossaState one = afterQuestions(50_000);
        BarbarossaState other = afterQuestions(50_000);
        assertThat(one).isEqualTo(other).hasSameHashCodeAs(other).hasToString(other.toString());
        assertThat(one.view(Seat.of(0)).sculpture(2).questions().size()).isEqualTo(50_000);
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
