package dev.facedown.barbarossa.internal.phrasing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.internal.bot.TopicCatalog;
import dev.facedown.barbarossa.internal.meaning.QuestionReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhraseFilesTest {
    private static final QuestionReader READER = TopicCatalog.standard().reader();

    /** A trait's own wording wins over a phrase with its gist, so a new trait can take over another's question. */
    @Test
    void noPhraseIsReadAsAnotherQuestionThanItsEntrys() {
        List<PhraseFile.Entry> entries = new PhraseFile("questions.txt").section("questions");
        assertThat(entries)
                .hasSizeGreaterThan(1000)
                .filteredOn(entry -> READER.read(entry.phrase())
                        .filter(meaning ->
                                !READER.read(entry.meaning()).stream().allMatch(meaning::equals))
                        .isPresent())
                .isEmpty();
    }

    @Test
    void noPluralEndingIsLongerThanTheReaderAllowsFor() {
        assertThat(new PhraseFile("naming.txt").section("plurals en"))
                .isNotEmpty()
                .allMatch(rule -> rule.phrase().length() <= QuestionReader.LONGEST_PLURAL);
    }

    @Test
    void aLongerQuestionHoldsNoMoreNamesToLookUp() {
        String longest = "a ".repeat(245) + "cat";
        assertThat(Naming.get().candidates(longest, 20))
                .contains("cat")
                .isEqualTo(Naming.get().candidates("a ".repeat(30) + "cat", 20));
        assertThat(READER.namesATopic(longest)).isTrue();
    }

    @Test
    void everyLongerNameIsOfATopic() {
        assertThat(new PhraseFile("naming.txt").section("longer names"))
                .isNotEmpty()
                .filteredOn(entry -> !READER.namesATopic(entry.meaning()))
                .isEmpty();
    }
}
