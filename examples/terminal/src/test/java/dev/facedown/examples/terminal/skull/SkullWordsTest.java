package dev.facedown.examples.terminal.skull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.WordsContract;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SkullWordsTest extends WordsContract {
    SkullWordsTest() {
        super(SkullWord.values());
    }

    @ParameterizedTest
    @EnumSource(names = {"PLACE", "DISCARD", "BID", "FLIP", "PICK", "START", "SEAT"})
    void aWordThatTakesSomethingAfterItIsReadWhole(SkullWord word) {
        assertReadWhole(word);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HELP        | help, h, ?, ヘルプ
            RULES       | rules, ルール
            BOARD       | board, 盤面
            SKIP        | skip, スキップ
            RESIGN      | resign, 投了
            QUIT        | quit, exit, やめる
            FLOWER      | f, flower, a flower, 花, はな
            SKULL       | s, skull, a skull, ドクロ, どくろ, スカル
            LAST_CHANCE | l, last, last chance, ラストチャンス
            PASS        | p, pass, パス, ぱす
            PLACE       | place, 置く
            DISCARD     | discard, lose, 捨てる
            BID         | bid, b, raise, 宣言
            FLIP        | flip, めくる
            PICK        | pick, 選ぶ
            START       | start, 指名
            SEAT        | bot, player, ボット, プレイヤー
            """)
    void theWordsOfTheFirstReleaseKeepTheirMeaning(String meaning, String words) {
        assertThat(words.split(", ", -1))
                .allSatisfy(word -> assertThat(meanings(word)).containsExactly(meaning));
    }
}
