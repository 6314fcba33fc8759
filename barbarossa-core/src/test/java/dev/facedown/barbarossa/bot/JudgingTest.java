package dev.facedown.barbarossa.bot;

import static dev.facedown.barbarossa.bot.Scenario.BEN;
import static dev.facedown.barbarossa.bot.Scenario.BENS_SCULPTURE;
import static dev.facedown.barbarossa.bot.Scenario.CAL;
import static java.util.Locale.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaRules;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class JudgingTest {

    private static boolean isRight(TopicList list, Sculpt sculpt, String guess, Locale locale) {
        Scenario scenario = new Scenario(list, BarbarossaRules.standard(), sculpt)
                .play(CAL, new Curse())
                .play(CAL, new Guess(BENS_SCULPTURE, guess));
        return ((Judge) scenario.choice(BEN, locale).orElseThrow()).correct();
    }

    private static boolean isRight(String topic, String guess) {
        return isRight(TopicList.standard(), Scenario.standardTopic(topic).sculpt(ENGLISH, ""), guess, ENGLISH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            T-shirt         | T-shirts
            knife           | knives
            mouse           | mice
            strawberry      | strawberries
            bus             | buses
            snowman         | snowmen
            scissors        | a pair of scissors
            scissors        | scissor
            cat             | It's a cat!
            cat             | it´s a cat
            cat             | Is it a kitten?
            cat             | I think it is some cats, right?
            cat             | 猫ですか？
            cat             | もしかして、ねこかな
            cat             | ねこだ
            elephant        | ぞうさんですかね
            sushi           | おすし
            chocolate       | Is yours a bar of chocolate?
            panda           | パンダだ
            piano           | ein Piano
            elephant        | c'est l'éléphant
            guitar          | la guitar
            elephant        | elefant
            giraffe         | girafe
            umbrella        | Is it an umbrealla?
            penguin         | pengiuns
            hot-air balloon | hot air baloon
            hamburger       | ハンバーガ
            piano           | piáno
            spoon           | Is it a big wooden spoon?
            teapot          | little china teapots
            cake            | cake slices
            taxi            | taxi cabs
            anchor          | a rusty old anchor
            guitar          | acoustic guitar
            cake            | a big slice of birthday cake
            sheep           | a flock of sheep
            rocket          | big rocketships
            boat            | sailboat
            drum            | a drum set
            table           | coffee tables
            chair           | an office chair
            chair           | 木の椅子
            apple           | 赤いりんごかな
            """)
    void aFriendWouldCallItRight(String topic, String guess) {
        assertThat(isRight(topic, guess)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            horse      | house
            horse      | hors
            monkey     | donkey
            carrot     | parrot
            castle     | cattle
            castle     | Is it the cattle?
            glasses    | glass
            wine glass | glasses
            car        | cares
            bread      | パンダ
            bread      | ぱんだ
            statue     | status
            cat        | not a cat
            cat        | It's not a cat
            cat        | it isn't a cat
            cat        | no cats
            cat        | ce n'est pas un cat
            cat        | 猫じゃない
            cat        | 猫ではありません
            cat        | cat or dog
            cat        | cat food
            cat        | It's a
            elephant   | elfant
            toy car    | toy cat
            ship       | rocket ship
            bear       | a teddy bear
            pig        | little guinea pigs
            tea        | tea set
            hand       | 孫の手
            cat        | food for a cat
            cat        | bigger than a cat
            house      | green house
            lion       | sea lion
            dog        | cat or dog
            chair      | not a wooden chair
            pirate     | pirate ship
            """)
    void aFriendWouldCallItWrong(String topic, String guess) {
        assertThat(isRight(topic, guess)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "en, the moon, moon, true",
        "en, dogs, a dog, true",
        "en, zeppelin, zepelins, true",
        "en, Boeing747, Boeing737, false",
        "en, princes, princess, false",
        "en, glass, glasses, false",
        "de, Hund, Ist es ein Hund?, true",
        "de, Hund, die Hunde, true",
        "en, Hund, Hunde, false",
        "de, Hund, kein Hund, false",
        "de, Katze, nicht die Katze, false",
        "es, flor, las flores, true",
        "fr, cheval, des chevaux, true",
        "fr, souris, chauve-souris, false",
        "en, zeppelin, silver zeppelin, true"
    })
    void soItIsWithATopicOffTheListInTheBotsLanguage(String language, String topic, String guess, boolean right) {
        assertThat(isRight(TopicList.parse("anvil"), new Sculpt(topic), guess, Locale.forLanguageTag(language)))
                .isEqualTo(right);
    }

    @ParameterizedTest
    @CsvFileSource(files = "src/test/resources/verdicts.tsv", delimiter = '\t')
    void aNameWithAnotherWordIsRightOnlyIfItIsTheSameThing(String topic, String guess, String verdict) {
        assertThat(isRight(topic, guess)).isEqualTo(verdict.equals("right"));
    }

    @ParameterizedTest
    @CsvSource({
        "vi, dừa dứa, dừa, dứa, false",
        "vi, dừa dứa, dừa, Is it DỨA?, false",
        "vi, dừa dứa, dừa, Is it DỪA?, true",
        "vi, dừa dứa, dừa, dua, true",
        "vi, dừa cam, dừa, dứa, true",
        "es, caña cana, caña, cana, false",
        "es, caña cana, cana, las cañas, false",
        "es, caña cana, caña, las cañas, true",
        "es, piña cana, piña, pina, true",
        "en, cafe anvil, café, cafe, true"
    })
    void anAccentMakesAGuessWrongOnlyIfTheListHasBothWords(
            String language, String topics, String topic, String guess, boolean right) {
        assertThat(isRight(list(language, topics), new Sculpt(topic), guess, Locale.forLanguageTag(language)))
                .isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource({"dừa, dứa", "dứa, dừa"})
    void aBotWhoseGuessWasRefusedForItsAccentTriesTheOtherWord(String topic, String refused) {
        Scenario scenario = new Scenario(list("vi", "dừa dứa"), BarbarossaRules.standard(), new Sculpt(topic))
                .play(CAL, new Curse())
                .play(CAL, new Guess(BENS_SCULPTURE, refused))
                .play(BEN, new Judge(false))
                .play(CAL, new Curse());

        assertThat(scenario.choice(CAL)).contains(new Guess(BENS_SCULPTURE, topic));
    }

    private static TopicList list(String language, String topics) {
        return TopicList.parse("name (" + language + ")\n" + topics.replace(' ', '\n'));
    }
}
