package dev.facedown.examples.terminal.skull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.ProgramRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkullScreenTest {
    private static final String FIRST = "--seed 1 --starter 1 --bots casual";

    @Test
    void theBoardShowsMatsBidsAndTheOwnHand() {
        ProgramRun game = ProgramRun.typing(
                "--players 3 --humans 3 --starter 1",
                "1",
                "f",
                "2",
                "s",
                "3",
                "f",
                "1",
                "f",
                "2",
                "1",
                "3",
                "p",
                "1",
                "3",
                "2",
                "p",
                "1");
        assertThat(game.out()).contains("the high bid is 1", "2 of 3 flowers flipped", "*flower* *flower*");
        assertThat(game.out()).contains("""
                                     Wins  Discs  Bid       Mat, bottom to top
                  >  Player 1 (you)  0/2   4      -         [flower] [flower]
                     Player 2        0/2   4      1 (high)  [?]
                     Player 3        0/2   4      passed    [?]

                  Your hand: flower, skull
                """);
    }

    @Test
    void japaneseColumnsLineUpByTheirWidthOnTheScreen() {
        assertThat(ProgramRun.typing(FIRST + " --players 3 --lang ja", "花").out())
                .contains("""
                                            成功  所持  宣言  マット（右が上）
                  >  プレイヤー1（あなた）  0/2   4     -     [花]
                     ボット2                0/2   4     -     [?]
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"2", "bid 2", "  BID   2 ", "Bid2", "２", "ｂｉｄ　２", "宣言 2", "2枚", "\uFEFF2\r", "0000000000002"})
    void aBidMayBeTypedInManyWays(String typed) {
        assertThat(ProgramRun.typing(FIRST, "f", typed).out()).contains("You bid 2.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dance                  | That is not something you can type here.
            2 3                    | That is not something you can type here.
            0                      | A bid must be at least 1.
            -3                     | A bid must be at least 1.
            99999999999999999999   | A bid can be at most 4
            bid two                | That needs one whole number
            bid 1.5                | That needs one whole number
            pass                   | Nobody may pass before the first bid.
            skull                  | That disc is not in your hand.
            place                  | Say which disc
            flip 0                 | Players are numbered from 1 to 4.
            """)
    void aWrongInputIsExplainedAndAskedAgain(String typed, String why) {
        ProgramRun game = ProgramRun.typing(FIRST, "s", typed, "1");
        assertThat(game.complaints()).singleElement().asString().contains(why);
        assertThat(game.out()).contains("You bid 1.");
    }

    @Test
    void helpRulesAndBoardCostNoMove() {
        ProgramRun game = ProgramRun.typing(FIRST, "HELP", "rules", "board", "", "f");
        assertThat(game.complaints()).isEmpty();
        assertThat(game.out())
                .containsSubsequence(
                        "> HELP", "quit", "> rules", "three flowers", "> board", "Your hand", "You placed a flower.");
    }
}
