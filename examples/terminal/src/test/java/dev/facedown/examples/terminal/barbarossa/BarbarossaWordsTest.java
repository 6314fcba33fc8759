package dev.facedown.examples.terminal.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Reply;
import dev.facedown.examples.terminal.WordsContract;
import dev.facedown.examples.terminal.screen.Language;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BarbarossaWordsTest extends WordsContract {
    BarbarossaWordsTest() {
        super(BarbarossaWord.values());
    }

    /** An answer's short form has the name of that answer, so the two count as one meaning. */
    @Override
    protected List<String> meanings(String typed) {
        return Stream.concat(super.meanings(typed).stream(), Replies.typedAs(typed).map(Reply::toString).stream())
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void anAnswerCanBeTypedAsAnyLanguageShowsIt(Reply reply) {
        assertThat(Language.ALL)
                .allSatisfy(language ->
                        assertThat(meanings(Replies.name(reply, language))).containsExactly(reply.toString()));
    }

    @ParameterizedTest
    @EnumSource(names = {"MAKE", "GEMS", "LETTER", "ASK", "GUESS", "NOTES", "CURSE"})
    void aWordThatTakesSomethingAfterItIsReadWhole(BarbarossaWord word) {
        assertReadWhole(word);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MAKE         | make, sculpt, 作る
            ROLL         | r, roll, 振る, サイコロ
            GEMS         | gems, gem, spend, 宝石
            LETTER       | letter, l, 文字
            ASK          | ask, a, 質問
            GUESS        | guess, g, 解答
            DONE         | d, done, pass, 終了, パス
            CURSE        | c, curse, 呪い, 呪い石
            DISALLOW     | disallow, 却下
            RIGHT        | right, 正解
            WRONG        | wrong, 不正解
            NOTES        | notes, メモ
            QUESTIONS    | questions, 質問一覧
            TOPICS       | topics, お題
            YES          | y, yes, Yes!, はい, ハイ
            PROBABLY_YES | probably yes, たぶんはい
            MAYBE        | maybe, そうかもしれない
            NEITHER      | neither, どちらともいえない
            DONT_KNOW    | don't know, dont know, don’t know, わからない
            PROBABLY_NO  | probably no, たぶんいいえ
            NO           | n, no, いいえ
            """)
    void theWordsOfTheFirstReleaseKeepTheirMeaning(String meaning, String words) {
        assertThat(words.split(", ", -1))
                .allSatisfy(word -> assertThat(meanings(word)).containsExactly(meaning));
    }
}
