package dev.facedown.examples.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.match.CommonWord;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Word;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What holds for the words that can be typed in any game. */
public abstract class WordsContract {
    private final List<Word> words;

    protected WordsContract(Word[] ofTheGame) {
        words = Stream.<Word>concat(Stream.of(CommonWord.values()), Stream.of(ofTheGame))
                .toList();
    }

    protected List<String> meanings(String typed) {
        return words.stream()
                .filter(word -> word.isTypedAs(typed))
                .map(Word::toString)
                .toList();
    }

    @Test
    protected void noWordHasTwoMeanings() {
        for (Word word : words) {
            assertThat(word.spellings())
                    .isNotEmpty()
                    .allSatisfy(spelling -> assertThat(meanings(spelling)).containsExactly(word.toString()));
        }
    }

    protected static void assertReadWhole(Word word) {
        assertThat(word.spellings()).allMatch(spelling -> word.isTypedAs(new InputLine(spelling + " 2").firstWord()));
    }
}
