package dev.facedown.barbarossa.bot;

import static java.util.Locale.ENGLISH;
import static java.util.Locale.JAPANESE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Reply;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TopicListTest {
    private static final String TEXT = """
            # Blank lines, and lines like this one, are skipped.
            trait: alive | Is it alive? / Is it living? | 生き物ですか？
            trait: hand  | Can you hold it in one hand? | 片手で持てますか？
            shape: sitter | a lump with two bumps on top | 上にこぶが二つあるかたまり

            cat / kitten | 猫 | ねこ | sitter | alive hand?
            telephone / phone | 電話 | でんわ | | hand
            anvil
            """;
    private static final TopicList LIST = TopicList.parse(TEXT);
    private static final Topic CAT = LIST.topics().get(0);

    @Test
    void aTopicIsSculptedWithItsOtherNamesAsSynonyms() {
        assertThat(CAT.sculpt(ENGLISH, "photo 1"))
                .isEqualTo(new BarbarossaCommand.Sculpt("cat", "cat", List.of("kitten", "猫", "ねこ"), "photo 1"));
        assertThat(CAT.sculpt(Locale.JAPAN, CAT.clue(Locale.JAPAN)))
                .isEqualTo(new BarbarossaCommand.Sculpt("猫", "ねこ", List.of("cat", "kitten"), "上にこぶが二つあるかたまり"));
    }

    @Test
    void aTraitHoldsWhollyOrInPartOrNotAtAll() {
        assertThat(LIST.topics())
                .extracting(topic -> topic.answer("Can you hold it in one hand?"))
                .containsExactly(Reply.MAYBE, Reply.YES, Reply.NO);
    }

    @Test
    void onlyTheUsualWordingIsOfferedButAnyIsAnswered() {
        assertThat(LIST.questions(Locale.FRENCH)).containsExactly("Is it alive?", "Can you hold it in one hand?");
        assertThat(CAT.answer("  ｉｓ it living")).isEqualTo(Reply.YES);
    }

    @Test
    void oneLanguageStandsInForAMissingOther() {
        Topic anvil = LIST.topics().get(2);
        assertThat(anvil.sculpt(JAPANESE, anvil.clue(JAPANESE)))
                .isEqualTo(new BarbarossaCommand.Sculpt("anvil", "anvil", List.of(), ""));
        TopicList japanese = TopicList.parse("| 電話 | でんわ\n| コップ\ntrait: 丸 | | 丸いですか？");
        assertThat(japanese.topics())
                .extracting(topic -> topic.reading(ENGLISH))
                .containsExactly("でんわ", "コップ");
        assertThat(japanese.questions(ENGLISH)).containsExactly("丸いですか？");
    }

    @Test
    void aListThatPassedThroughWindowsReadsTheSame() {
        TopicList list =
                TopicList.parse("\uFEFF" + TEXT.replace("\n", "\r\n").replace("alive hand", "alive\u3000hand"));
        assertThat(list.topics()).extracting(topic -> topic.name(ENGLISH)).containsExactly("cat", "telephone", "anvil");
        assertThat(list.topics().get(0).answer("片手で持てますか")).isEqualTo(Reply.MAYBE);
    }

    @Test
    void everyDealOfTwoComesFromExactlyOnePairOfDraws() {
        List<List<Topic>> deals = new ArrayList<>();
        for (int first = 0; first < 3; first++) {
            for (int second = 0; second < 2; second++) {
                deals.add(LIST.deal(2, RandomSource.scripted(first, second)));
            }
        }
        assertThat(deals)
                .doesNotHaveDuplicates()
                .allSatisfy(deal -> assertThat(deal).hasSize(2).doesNotHaveDuplicates());
    }

    @Test
    void aDealCanTakeTheWholeListButNoMore() {
        assertThat(LIST.deal(3, RandomSource.seeded(1))).containsExactlyInAnyOrderElementsOf(LIST.topics());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LIST.deal(4, RandomSource.scripted()))
                .withMessage("cannot deal 4 topics from a list of 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LIST.deal(-1, RandomSource.scripted()))
                .withMessage("cannot deal -1 topics from a list of 3");
    }

    @Test
    void aDealLeavesOutUsedTopicsByAnyOfTheirNames() {
        List<String> used = List.of("Kitten", "でんわ", "a topic of the players' own");
        assertThat(LIST.deal(1, RandomSource.scripted(0), used))
                .containsExactly(LIST.topics().get(2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LIST.deal(2, RandomSource.scripted(), used))
                .withMessage("cannot deal 2 topics from a list of 3, of which 1 are unused");
    }

    @Test
    void aUsedTopicDoesNotTakeAnotherWithItThatDiffersByAnAccent() {
        TopicList list = TopicList.of(List.of("rada", "řada"));
        assertThat(list.deal(1, RandomSource.seeded(1), List.of("rada")))
                .containsExactly(list.topics().get(1));
    }

    @Test
    void aHostsWordsAreTakenAsTheyStand() {
        List<String> words = List.of("word", "# 1", "cat / dog", "a|b", "a, b, c", "trait: x", "\"Face/Off\"", "#N/A");
        assertThat(TopicList.of(words).topics())
                .extracting(topic -> topic.name(ENGLISH))
                .isEqualTo(words);
        assertThat(TopicList.of(List.of(" cat ", "", "CAT")).topics())
                .extracting(topic -> topic.name(ENGLISH))
                .containsExactly("cat");
    }

    @Test
    void aHostsWordsHaveALanguage() {
        assertThat(TopicList.of(List.of("大象"), Locale.CHINESE).languages()).containsExactly(Locale.CHINESE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.of(List.of("cat", "大象", "", "?!")))
                .withMessageContainingAll("line 2: \"大象\" has Han characters: ", "line 4: ");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.of(List.of("kočka"), new Locale("cz")))
                .withMessageContaining("did you mean \"cs\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.of(List.of()))
                .withMessage("topic list: there is no topic");
    }

    @Test
    void aDealtTopicDoesNotShowInALog() {
        assertThat(LIST.deal(1, RandomSource.scripted(0))).hasToString("[Topic]");
    }

    @Test
    void theGameTakesATopicAtEveryLimitOfTheFormat() {
        Topic topic = TopicList.parse(
                        "shape: big | " + "s".repeat(2048) + "\n" + "n".repeat(100) + "/a/b/c/d/e/f/g/h | 猫 | ねこ | big")
                .topics()
                .get(0);
        var state = Barbarossa.start(3, BarbarossaRules.standard(), RandomSource.scripted());
        for (Locale locale : List.of(ENGLISH, JAPANESE)) {
            assertThat(state.check(Seat.of(0), topic.sculpt(locale, topic.clue(locale))))
                    .isEmpty();
        }
    }

    @Test
    void aListNeedsATopic() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.parse("# nothing\ntrait: hot | Is it hot?"))
                .withMessage("topic list: there is no topic");
    }

    @ParameterizedTest
    @MethodSource
    void aBadLineIsRefusedWithItsNumberAndTheCause(String line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.parse(TEXT + line))
                .withMessageStartingWith("topic list, line 9: ")
                .withMessageContaining(cause);
    }

    static Stream<Arguments> aBadLineIsRefusedWithItsNumberAndTheCause() {
        return Stream.of(
                arguments("dog | 犬 | いぬ | sitter | alive | hand", "there are 6 columns"),
                arguments("dog | 犬 | いぬ | sitter | alvie", "the trait \"alvie\" is unknown"),
                arguments("dog | 犬 | いぬ | sitter | alive alive?", "the trait \"alive\" is given twice"),
                arguments("dog | 犬 | いぬ | alive hand", "the shape \"alive hand\" is unknown"),
                arguments("dog | 犬", "\"犬\" needs a reading"),
                arguments("dog | 子犬 | こ犬", "\"子犬\" needs a reading"),
                arguments("dog | | いぬ", "there is a reading, but no name in column 2"),
                arguments("犬", "belongs in the second column"),
                arguments("| | いぬ", "the name is missing in every language"),
                arguments("dog / ", "the name \"\" has no letter"),
                arguments("?!", "the name \"?!\" has no letter"),
                arguments("Tele-Phone", "the name \"Tele-Phone\" matches one on line 7, with other traits"),
                arguments("d".repeat(101), "a name is longer than 100 characters"),
                arguments("dog | 犬 | " + "い".repeat(101), "a reading is longer than 100 characters"),
                arguments("dog\u0007inu", "a name has a control character"),
                arguments("dog\uD800", "a lone surrogate"),
                arguments("a/b/c/d/e/f/g/h/i/j | 犬 | いぬ", "there are too many names"),
                arguments("trait: alive | Does it breathe?", "the trait \"alive\" is defined twice"),
                arguments("trait: living | is it LIVING", "matches one on line 2"),
                arguments("trait: very hot | Is it hot?", "a trait's key must be one word"),
                arguments("trait: hot", "the question is missing in every language"),
                arguments("trait: hot | a | b | c", "there are 4 columns"),
                arguments("trait: hot | " + "q".repeat(501), "a question is longer than 500 characters"),
                arguments("shape: sitter | a lump", "the shape \"sitter\" is defined twice"),
                arguments("shape: big | " + "s".repeat(2049), "a clue is longer than 2048 characters"));
    }
}
