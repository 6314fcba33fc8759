package dev.facedown.examples.terminal.skull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.ProgramRun;
import org.junit.jupiter.api.Test;

class SkullHintTest {

    private static String lastHint(ProgramRun run) {
        return run.out().substring(run.out().lastIndexOf("In your place"));
    }

    @Test
    void aHintListsTheLikeliestMovesAndTheRivalsSkulls() {
        ProgramRun run = ProgramRun.typing("--players 3 --starter 1 --seed 1", "f", "hint");
        assertThat(lastHint(run))
                .containsPattern("\\d+% +Bid 1\n")
                .containsPattern("On top +On the mat\n +Bot 2 +\\d+% +\\d+%\n +Bot 3 ");
    }

    @Test
    void aHintIsTheSameWhateverTheOthersHavePlaced() {
        String flags = "--players 3 --humans 3 --starter 3";
        assertThat(lastHint(ProgramRun.typing(flags, "1", "s", "2", "s", "3", "f", "hint")))
                .contains("Bid")
                .isEqualTo(lastHint(ProgramRun.typing(flags, "1", "f", "2", "f", "3", "f", "hint")));
    }

    @Test
    void noneIsGivenOnAPublicScreenOrInBarbarossa() {
        assertThat(ProgramRun.typing("--humans 2", "hint").complaints())
                .containsExactly("! Not yet: everyone can see this screen.");
        assertThat(ProgramRun.typing("barbarossa", "hint").complaints()).containsExactly("! This game has no hints.");
    }
}
