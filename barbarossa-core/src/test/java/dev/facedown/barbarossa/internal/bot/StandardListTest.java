package dev.facedown.barbarossa.internal.bot;

import static java.util.Locale.ENGLISH;
import static java.util.Locale.JAPANESE;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.phrasing.PhraseIndexes;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandardListTest {
    private static final TopicCatalog LIST = TopicCatalog.standard();

    @Test
    void hasAtLeast1000TopicsAnd100Questions() {
        assertThat(LIST.topics()).hasSizeGreaterThanOrEqualTo(1000);
        assertThat(LIST.questions(ENGLISH))
                .hasSizeGreaterThanOrEqualTo(100)
                .allMatch(text -> text.matches("[ -~]+\\?"));
        assertThat(LIST.questions(JAPANESE))
                .hasSameSizeAs(LIST.questions(ENGLISH))
                .allMatch(text -> text.endsWith("か？"));
    }

    @Test
    void everyTopicHasBothNamesAndAReadingInHiragana() {
        assertThat(LIST.topics()).allSatisfy(topic -> {
            assertThat(topic.name(ENGLISH)).matches("[A-Za-z -]+");
            assertThat(topic.reading(JAPANESE)).matches("[ぁ-んー]+");
        });
    }

    @Test
    void aReadingKeepsTheKanaOfItsName() {
        assertThat(LIST.topics()).allSatisfy(topic -> {
            String pattern = Letters.key(topic.name(JAPANESE)).replaceAll("[^ぁ-んー]+", ".+");
            assertThat(topic.reading(JAPANESE)).matches(pattern);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ja"})
    void everyTopicCanBeSculptedAndIsThenGuessedInEitherLanguage(String language) {
        Locale locale = Locale.forLanguageTag(language);
        var start = Barbarossa.start(3, BarbarossaRules.standard(), RandomSource.scripted());
        for (CatalogTopic topic : LIST.topics()) {
            var riddle = start.play(Seat.of(0), topic.sculpt(locale, topic.clue(locale)), RandomSource.scripted())
                    .orThrow()
                    .state()
                    .view(Seat.of(0))
                    .riddles()
                    .get(0);
            assertThat(topic.names().all()).hasSizeGreaterThanOrEqualTo(2).allMatch(riddle::matches);
            assertThat(riddle.matches(topic.reading(JAPANESE))).isTrue();
            assertThat(LIST.findByName(riddle.topic(), ENGLISH)).containsSame(topic);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ja"})
    void aClueNeitherNamesItsTopicNorBelongsToItAlone(String language) {
        Locale locale = Locale.forLanguageTag(language);
        assertThat(LIST.topics())
                .allSatisfy(topic -> assertThat(topic.clue(locale))
                        .isNotBlank()
                        .doesNotContainIgnoringCase(topic.names().all().toArray(String[]::new)));
        assertThat(LIST.topics().stream().collect(groupingBy(topic -> topic.clue(locale), counting())))
                .allSatisfy((clue, topics) -> assertThat(topics).as(clue).isGreaterThanOrEqualTo(4));
    }

    @Test
    void noTwoTopicsAnswerEveryQuestionAlike() {
        assertThat(LIST.topics().stream().map(topic -> answers(topic, ENGLISH))).doesNotHaveDuplicates();
    }

    @Test
    void aQuestionHasTheSameNumberAndAnswerInBothLanguages() {
        assertThat(LIST.topics())
                .allSatisfy(topic -> assertThat(answers(topic, JAPANESE))
                        .isEqualTo(answers(topic, ENGLISH))
                        .doesNotContain(Reply.DONT_KNOW));
    }

    @ParameterizedTest
    @CsvSource({
        "Is it a mammal?, Is it an animal?",
        "Is it a pet or a farm animal?, Is it an animal?",
        "Is it an animal?, Is it alive?",
        "Is it sweet?, Can you eat it?",
        "Is it found in a kitchen?, Is it found in a home?",
        "Does it run on electricity?, Is it made by people?",
        "Is it a vehicle?, Does it move?",
        "Does it have four legs?, Does it have legs?",
        "Is it bigger than a car?, Is it bigger than a person?",
        "Is it bigger than a person?, Is it big?"
    })
    void aTraitBringsThoseThatFollowFromIt(String narrow, String wide) {
        assertThat(LIST.questions(ENGLISH)).contains(narrow, wide);
        assertThat(LIST.topics())
                .filteredOn(topic -> answer(topic, narrow) == Reply.YES)
                .isNotEmpty()
                .filteredOn(topic -> answer(topic, wide) == Reply.NO)
                .extracting(topic -> topic.name(ENGLISH))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "whale, Is it a mammal?, YES",
        "penguin, Can it fly?, NO",
        "snake, Does it have legs?, NO",
        "バナナ, 黄色いですか？, YES",
        "bucket, Is it made of metal?, MAYBE",
        "phone, is it ELECTRIC, YES",
        "でんわ, 生き物ですか?, NO",
        "cat, Is it a cat?, DONT_KNOW",
        "cat, '', DONT_KNOW"
    })
    void answersAsAPersonWould(String name, String question, Reply reply) {
        assertThat(answer(LIST.findByName(name, ENGLISH).orElseThrow(), question))
                .isEqualTo(reply);
    }

    @Test
    void everyQuestionThatThePhrasebookLeadsToIsOnTheList() {
        assertThat(Set.copyOf(PhraseIndexes.paraphrases().values()))
                .hasSizeGreaterThan(300)
                .filteredOn(gist -> !gist.isEmpty() && LIST.reader().read(gist).isEmpty())
                .isEmpty();
    }

    @Test
    void whateverIsMetalMayBeMadeByPeople() {
        assertThat(LIST.topics())
                .filteredOn(topic -> answer(topic, "Is it made of metal?") == Reply.YES)
                .filteredOn(topic -> answer(topic, "Is it made by people?") == Reply.NO)
                .extracting(topic -> topic.name(ENGLISH))
                .isEmpty();
    }

    @Test
    void everyTraitHoldsForSomeTopic() {
        assertThat(LIST.questions(ENGLISH))
                .allMatch(question -> LIST.topics().stream().anyMatch(topic -> answer(topic, question) == Reply.YES));
    }

    @Test
    void aReadingThatTwoTopicsShareNamesNeither() {
        assertThat(LIST.topics())
                .filteredOn(topic -> topic.reading(JAPANESE).equals("はし"))
                .hasSize(2);
        assertThat(LIST.findByName("はし", ENGLISH)).isEmpty();
        assertThat(LIST.findByName("橋", ENGLISH).orElseThrow().name(ENGLISH)).isEqualTo("bridge");
    }

    private static List<Reply> answers(CatalogTopic topic, Locale locale) {
        return LIST.questions(locale).stream()
                .map(question -> answer(topic, question))
                .toList();
    }

    private static Reply answer(CatalogTopic topic, String question) {
        return LIST.reader().answer(question, topic);
    }
}
