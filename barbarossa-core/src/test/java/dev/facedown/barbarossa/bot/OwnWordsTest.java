package dev.facedown.barbarossa.bot;

import static dev.facedown.barbarossa.bot.Scenario.ANN;
import static dev.facedown.barbarossa.bot.Scenario.BEN;
import static dev.facedown.barbarossa.bot.Scenario.BENS_SCULPTURE;
import static dev.facedown.barbarossa.bot.Scenario.CAL;
import static dev.facedown.barbarossa.bot.Scenario.standardTopic;
import static java.util.Locale.ENGLISH;
import static java.util.Locale.JAPANESE;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.clay.Sculptures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Questions as people type them. */
class OwnWordsTest {
    private static final TopicList LIST = TopicList.standard();
    private static final TopicList PETS = TopicList.parse("""
            trait: alive | Is it alive? | 生き物ですか？
            trait: food  | Is it edible? | 食べられますか？
            trait: purr  | Does it purr? | のどを鳴らしますか？
            cat | 猫 | ねこ | | alive purr
            cow | 牛 | うし | | alive food
            cup | コップ
            """);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            is it living                              | tiger      | hammer
            can it be eaten                           | apple      | hammer
            made of metal?                            | spoon      | apple
            It’s an animal                            | tiger      | apple
            larger than a car?                        | whale      | tiger
            Is it big?                                | elephant   | ant
            Is it a toy?                              | teddy bear | hammer
            Would I usually find one in a kitchen?    | spoon      | tiger
            so it's a bird, right?                    | owl        | cat
            Is it an anmial or not?                   | tiger      | apple
            wheels?                                   | bus        | apple
            Does it have seeds in it?                 | apple      | tiger
            Is it wood?                               | log        | tiger
            Does it live in the woods?                | owl        | whale
            is it orange                              | carrot     | banana
            Is it a non-living thing?                 | hammer     | tiger
            Is it something you can't eat?            | hammer     | apple
            Is it red or yellow?                      | banana     | whale
            Is it made of wood or metal?              | spoon      | apple
            Is it alive but not an animal?            | tree       | tiger
            Is it a yellow fruit?                     | banana     | sunflower
            Is it an animal that flies?               | owl        | helicopter
            Is it smaller than a horse?               | cat        | whale
            Is it heavier than me?                    | elephant   | cat
            Is it lighter than a bag of sugar?        | feather    | elephant
            Is it about the size of a pencil?         | pencil     | bus
            Can it be held?                           | apple      | whale
            Can it carry things?                      | lorry      | apple
            Is it a kitchen thing?                    | spoon      | tiger
            Is it music related?                      | piano      | apple
            Was it ever alive?                        | log        | spoon
            Can it eat you?                           | shark      | apple
            Does it smell nice?                       | rose       | skunk
            Is it straight?                           | pencil     | banana
            Is it flat-topped?                        | table      | egg
            Is it taller than wide?                   | lighthouse | plate
            Is it hollow?                             | bell       | brick
            Is it symmetrical?                        | butterfly  | cloud
            食べれる？                                | apple      | hammer
            いきもの？                                | tiger      | hammer
            ｷｯﾁﾝにあるやつ                            | spoon      | tiger
            それは空を飛びますか                      | owl        | tiger
            猫より大きいですか？                      | horse      | ant
            木か金属でできてる？                      | spoon      | apple
            食べられないもの？                        | hammer     | apple
            切るのに使うものかな                      | scissors   | apple
            """)
    void isUnderstood(String question, String yes, String no) {
        assertThat(standardTopic(yes).answer(question)).isEqualTo(Reply.YES);
        assertThat(standardTopic(no).answer(question)).isEqualTo(Reply.NO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Is it not alive?",
                "It isn't an animal",
                "Does it have no legs?",
                "Is it hardly ever eaten?",
                "Is it too big?",
                "生き物じゃない？",
                "飛べませんか",
                "動かないかな",
                "Is it big or small?",
                "indoors or outdoors?",
                "Is it alive or man-made or natural?",
                "Is it red and big or alive?",
                "Does it eat meat or fruit?",
                "Does it like fish?",
                "Is it bird food?",
                "Is it bigger than a zither?",
                "Is it bigger than a tiger?",
                "モーって鳴く？",
                "Is it a non-flying bird?",
                "飛べん？",
                "車はそれより大きい？",
                "人間のほうが大きい？",
                "Is it in the kitchen and cold?",
                "Is it a pet shop?",
                "Is it a big insect?",
                "Is it for trees?",
                "Is it a diary?",
                "Is it longer than a giraffe?",
                "Is it used by people?",
                "Does it break things?",
                "水に入る？",
                "動物のためのもの？",
                "はなは長い？",
                "Is it dangerous to eat?",
                "Is it a kitchen?",
                "alive ❌",
                "Is it?",
                "[…]",
                " "
            })
    void isNotGuessedAt(String question) {
        assertThat(standardTopic("tiger").answer(question)).isEqualTo(Reply.DONT_KNOW);
    }

    @ParameterizedTest
    @CsvFileSource(files = "src/test/resources/questions.tsv", delimiter = '\t')
    void isNotTakenForANearMeaning(String topic, String question, String answer) {
        Reply right = answer.startsWith("yes") ? Reply.YES : Reply.NO;
        assertThat(standardTopic(topic).answer(question)).isIn(right, answer.endsWith("?") ? Reply.MAYBE : right);
    }

    @Test
    void everySculptureHasAQuestionThatConfirmsAHunch() throws IOException {
        Map<String, String> hunches = Files.readAllLines(Path.of("src/test/resources/hunches.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .collect(toMap(cells -> cells[0], cells -> cells[1]));
        assertThat(hunches).containsOnlyKeys(Sculptures.standard().names()).allSatisfy((name, question) -> {
            assertThat(standardTopic(name).answer(question)).isEqualTo(Reply.YES);
            assertThat(LIST.topics())
                    .filteredOn(topic -> topic.answer(question) == Reply.YES)
                    .hasSizeLessThan(LIST.topics().size() / 5);
        });
    }

    @Test
    void noQuestionOfTheListKeepsItsAnswerOnceItIsNegative() {
        Topic tiger = standardTopic("tiger");
        Stream<String> english = LIST.questions(ENGLISH).stream()
                .flatMap(question -> Stream.of("$1 $2 not ", "$1n't $2 ", "$1 $2 never ")
                        .map(negative -> question.replaceFirst("^(\\w+) (\\w+) ", negative)));
        Stream<String> japanese = LIST.questions(JAPANESE).stream()
                .map(question -> question.replaceFirst("ま(す|した)か？$", "ませんか？")
                        .replaceFirst("いですか？$", "くないですか？")
                        .replaceFirst("(?<!ない)ですか？$", "ではないですか？"));
        assertThat(Stream.concat(english, japanese))
                .hasSizeGreaterThan(1000)
                .filteredOn(question -> tiger.answer(question) != Reply.DONT_KNOW)
                .isEmpty();
    }

    @Test
    void anyJumbleOfItsWordsGetsSomeReplyAndAnOverlongOneIsNotRead() {
        List<String> words = List.of(
                "or", "and", "non", "big", "than", "in", "have", "it", "a", "size of", "related", "animal", "red",
                "cat", "or", "か", "と", "より", "ないもの", "動物", "赤い", "\uD800", "^", "$");
        Random random = new Random(1);
        Topic tiger = standardTopic("tiger");
        assertThat(Stream.generate(() -> random.ints(1 + random.nextInt(8), 0, words.size())
                                .mapToObj(words::get)
                                .reduce("", (text, word) -> text + " " + word))
                        .limit(3000)
                        .map(tiger::answer))
                .contains(Reply.YES, Reply.NO, Reply.DONT_KNOW);
        assertThat(tiger.answer("really ".repeat(60) + "living")).isEqualTo(Reply.YES);
        assertThat(tiger.answer("really ".repeat(80) + "living")).isEqualTo(Reply.DONT_KNOW);
    }

    @ParameterizedTest
    @CsvSource({
        "is it a living thing, YES",
        "Can you eat it?, NO",
        "purrs?, YES",
        "のどを鳴らしますよね, YES",
        "Is it a mammal?, DONT_KNOW",
        "Is it bigger than a cup?, DONT_KNOW"
    })
    void aHostsListIsUnderstoodAsFarAsItsTraitsGo(String question, Reply reply) {
        assertThat(PETS.topics().get(0).answer(question)).isEqualTo(reply);
    }

    @Test
    void aListWithOtherTraitsKnowsNoneOfTheStandardQuestions() {
        Topic cat = TopicList.parse("trait: sulks | Does it sulk?\ncat | | | | sulks")
                .topics()
                .get(0);
        assertThat(Stream.concat(LIST.questions(ENGLISH).stream(), LIST.questions(JAPANESE).stream())
                        .map(cat::answer))
                .containsOnly(Reply.DONT_KNOW);
    }

    @Test
    void twoTraitsThatDifferOnlyInIdleWordsAreEachAnsweredAsWrittenAndNeitherOtherwise() {
        Topic crow = TopicList.parse("""
                        trait: often | Is it usually white?
                        trait: ever | Is it sometimes white?
                        crow | | | | ever
                        """).topics().get(0);
        assertThat(Stream.of("is it usually white", "is it sometimes white", "white?")
                        .map(crow::answer))
                .containsExactly(Reply.NO, Reply.YES, Reply.DONT_KNOW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Is it a cat?", "cats?", "It's a kitten", "猫ですか？", "もしかしてネコ？", "Is it an orange?"})
    void aTopicsNameIsDisallowedWhetherItIsRightOrNot(String question) {
        for (String topic : List.of("cat", "orange", "hammer")) {
            Scenario scenario = new Scenario(LIST, BarbarossaRules.standard(), new Sculpt(topic))
                    .toStepOne()
                    .play(ANN, new Ask(BENS_SCULPTURE, question));
            assertThat(scenario.choice(BEN)).contains(new Disallow());
        }
    }

    @Test
    void aBotLearnsFromAPersonsQuestions() {
        Scenario scenario = new Scenario(PETS, BarbarossaRules.standard(), new Sculpt("cow")).toStepOne();
        assertThat(scenario.asked("Isn't it edible?", Reply.YES).choice(CAL)).isEmpty();
        assertThat(scenario.asked("can it be eaten", Reply.YES).choice(CAL)).contains(new Curse());
        assertThat(scenario.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS_SCULPTURE, "cow"));
    }
}
