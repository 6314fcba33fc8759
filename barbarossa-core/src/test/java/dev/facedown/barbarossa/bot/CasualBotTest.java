package dev.facedown.barbarossa.bot;

import static dev.facedown.barbarossa.bot.Scenario.ANN;
import static dev.facedown.barbarossa.bot.Scenario.BEN;
import static dev.facedown.barbarossa.bot.Scenario.BENS_SCULPTURE;
import static dev.facedown.barbarossa.bot.Scenario.CAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Tile;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Viewer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasualBotTest {
    private static final BarbarossaRules STANDARD = BarbarossaRules.standard();
    private static final TopicList FOUR = TopicList.parse("""
            trait: made  | Is it a thing? | 物ですか？
            trait: purr  | Does it purr? | のどを鳴らしますか？
            trait: alive | Is it alive? | 生き物ですか？
            cat | 猫 | ねこ | | made alive purr
            cow | 牛 | うし | | made alive
            cup | コップ | | | made
            car | 車 | くるま | | made
            """);

    private static Scenario catScenario(BarbarossaRules rules) {
        return new Scenario(FOUR, rules, new Sculpt("cat"));
    }

    @Test
    void asksTheQuestionThatHalvesItsCandidates() {
        assertThat(catScenario(STANDARD).toStepOne().choice(ANN))
                .get()
                .extracting("text")
                .isEqualTo("Is it alive?");
    }

    @Test
    void followsUpTheSculptureItKnowsMostAboutInItsOwnLanguage() {
        Scenario scenario = catScenario(STANDARD).toStepOne().asked("Is it alive?", Reply.YES);
        assertThat(scenario.choice(ANN, Locale.JAPANESE)).contains(new Ask(BENS_SCULPTURE, "のどを鳴らしますか？"));
    }

    @Test
    void asksForALetterThatTellsItsCandidatesApart() {
        Scenario scenario = catScenario(STANDARD).play(ANN, new SpendGems(3));
        AskLetter ask = (AskLetter) scenario.choice(ANN).orElseThrow();
        // Only the last letter tells cat, cow, cup and car all apart.
        assertThat(List.of(ask.position(), ask.from())).isIn(List.of(3, From.START), List.of(1, From.END));
    }

    @Test
    void leavesStepOneToGuessOnceItIsSure() {
        Scenario scenario = catScenario(STANDARD).toStepOne().asked("Does it purr?", Reply.YES);
        assertThat(scenario.choice(ANN)).contains(new Done());
        assertThat(scenario.play(ANN, new Done()).choice(ANN)).contains(new Guess(BENS_SCULPTURE, "cat"));
    }

    @Test
    void cursesOnlyOnceAnotherPlayersQuestionsHaveMadeItSure() {
        Scenario scenario =
                catScenario(STANDARD).toStepOne().asked("生き物ですか", Reply.YES).asked("Is it fluffy?", Reply.YES);
        assertThat(scenario.choice(CAL)).isEmpty();
        assertThat(scenario.asked("のどを鳴らしますか?", Reply.YES).choice(CAL)).contains(new Curse());
        assertThat(scenario.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS_SCULPTURE, "cat"));
        scenario.play(CAL, new Guess(BENS_SCULPTURE, "cat")).play(BEN, new Judge(true));
        assertThat(scenario.choice(CAL)).contains(new Done());
    }

    @Test
    void believesAMakerWhoCorrectsAnAnswer() {
        Scenario scenario = catScenario(STANDARD)
                .toStepOne()
                .asked("Does it purr?", Reply.YES)
                .asked("Does it purr?", Reply.MAYBE);
        assertThat(scenario.choice(CAL)).isEmpty();
        scenario.asked("Does it purr?", Reply.YES).asked("Does it purr?", Reply.DONT_KNOW);
        assertThat(scenario.choice(CAL)).contains(new Curse());
    }

    @Test
    void movesOnToTheNextCandidateAfterAWrongGuess() {
        Scenario scenario =
                new Scenario(FOUR, STANDARD, new Sculpt("cow")).toStepOne().asked("Is it alive?", Reply.YES);
        scenario.play(CAL, new Curse())
                .play(CAL, new Guess(BENS_SCULPTURE, "cat"))
                .play(BEN, new Judge(false));
        assertThat(scenario.choice(CAL)).contains(new Curse());
        assertThat(scenario.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS_SCULPTURE, "cow"));
    }

    @ParameterizedTest
    @CsvSource({"MAKER, 猫", "AUTOMATIC, ねこ"})
    void readsAKatakanaLetterAndGuessesInTheMakersLanguage(Judging judging, String guess) {
        Scenario scenario =
                new Scenario(FOUR, BarbarossaRules.builder().judging(judging).build(), new Sculpt("ネコ"));
        scenario.play(CAL, new Curse()).play(CAL, new AskLetter(BENS_SCULPTURE, 1, From.START));
        scenario.play(CAL, new Curse()).play(CAL, new AskLetter(BENS_SCULPTURE, 2, From.START));
        assertThat(scenario.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS_SCULPTURE, guess));
    }

    @Test
    void findsTheTopicDespiteOneWrongAnswer() {
        TopicList list = TopicList.standard();
        Topic penguin = Scenario.standardTopic("penguin");
        Scenario scenario =
                new Scenario(list, BarbarossaRules.builder().curseStones(99).build(), new Sculpt("penguin"));
        assertThat(list.questions(Locale.ENGLISH)).contains("Is it alive?");
        assertThat(penguin.answer("Is it alive?")).isEqualTo(Reply.YES);
        for (String question : list.questions(Locale.ENGLISH).subList(0, 80)) {
            Reply reply = question.equals("Is it alive?") ? Reply.NO : penguin.answer(question);
            if (scenario.view(CAL).choice(Choice.Type.CURSE).isPresent()) {
                scenario.play(CAL, new Curse());
            }
            scenario.play(CAL, new Ask(BENS_SCULPTURE, question)).play(BEN, new Answer(reply));
        }
        scenario.play(CAL, new Done());
        assertThat(scenario.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS_SCULPTURE, "penguin"));
    }

    @Test
    void keepsItsStonesWhenTheLettersFitNothingOnItsList() {
        Scenario scenario = new Scenario(FOUR, STANDARD, new Sculpt("lynx"));
        scenario.play(CAL, new Curse())
                .play(CAL, new AskLetter(BENS_SCULPTURE, 1, From.START))
                .play(CAL, new Done());
        scenario.toStepOne().asked("Does it purr?", Reply.YES);
        assertThat(scenario.view(CAL).choice(Choice.Type.CURSE)).isPresent();
        assertThat(scenario.choice(CAL)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"lynx, lynx", "Yo-Yo, yoyo", "シーサー, シーサー"})
    void spellsOutATopicThatIsNotOnItsList(String topic, String guess) {
        BarbarossaRules rules = BarbarossaRules.builder().curseStones(20).build();
        Scenario scenario = new Scenario(FOUR, rules, new Sculpt(topic));
        scenario.play(CAL, new Curse()).play(CAL, new AskLetter(BENS_SCULPTURE, 1, From.END));
        scenario.play(CAL, new Curse()).play(CAL, new AskLetter(BENS_SCULPTURE, 5, From.START));
        scenario.play(CAL, new Curse()).play(CAL, new AskLetter(BENS_SCULPTURE, 4, From.END));
        for (int position = 2; position <= 3; position++) {
            assertThat(scenario.choice(CAL)).contains(new Done());
            scenario.play(CAL, new Curse()).play(CAL, new AskLetter(BENS_SCULPTURE, position, From.START));
        }
        assertThat(scenario.choice(CAL)).contains(new Curse());
        assertThat(scenario.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS_SCULPTURE, guess));
    }

    @Test
    void doesNotPutTheWholeListToMakersWhoNeverKnow() {
        Scenario scenario = new Scenario(TopicList.standard(), STANDARD, new Sculpt("cat")).toStepOne();
        int asked = 0;
        for (; scenario.choice(ANN).orElseThrow() instanceof Ask ask; asked++) {
            scenario.play(ANN, ask).play(scenario.view(ANN).awaiting().get(0), new Answer(Reply.DONT_KNOW));
        }
        // Two for each of the others' six sculptures.
        assertThat(asked).isEqualTo(12);
    }

    @Test
    void spendsGemsToReachAUsefulTileThatIsNear() {
        assertThat(firstMove(Tile.DRAGON, Tile.DRAGON, Tile.QUESTION, Tile.GEM)).isEqualTo(new SpendGems(2));
        assertThat(firstMove(Tile.QUESTION, Tile.DWARF, Tile.GHOST, Tile.GEM)).isEqualTo(new SpendGems(1));
    }

    @Test
    void rollsWhenTheDieIsAsGoodOrTheWayTooDear() {
        assertThat(firstMove(
                        Tile.DRAGON, Tile.QUESTION, Tile.QUESTION, Tile.DWARF, Tile.QUESTION, Tile.DWARF, Tile.DWARF))
                .isEqualTo(new Roll());
        assertThat(firstMove(Stream.concat(Collections.nCopies(11, Tile.DRAGON).stream(), Stream.of(Tile.QUESTION))
                        .toArray(Tile[]::new)))
                .isEqualTo(new Roll());
    }

    private static BarbarossaCommand firstMove(Tile... ring) {
        return catScenario(BarbarossaRules.builder().ring(List.of(ring)).build())
                .choice(ANN)
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "cat, Does it purr?, YES",
        "cow, のどを鳴らしますか, NO",
        "ネコ, is it alive, YES",
        "cat, Is it fluffy?, DONT_KNOW",
        "lynx, Does it purr?, DONT_KNOW"
    })
    void answersForWhateverTopicItsSeatHolds(String topic, String question, Reply reply) {
        Scenario scenario = new Scenario(FOUR, STANDARD, new Sculpt(topic))
                .toStepOne()
                .play(ANN, new Ask(BENS_SCULPTURE, question));
        assertThat(scenario.choice(BEN)).contains(new Answer(reply));
    }

    @ParameterizedTest
    @CsvSource({"CAT, true", "A cat, true", "ネコ, true", "猫, true", "cow, false", "a, false", "scat, false"})
    void judgesByMatching(String guess, boolean right) {
        Scenario scenario = new Scenario(FOUR, STANDARD, FOUR.topics().get(0).sculpt(Locale.ENGLISH, ""));
        scenario.play(CAL, new Curse()).play(CAL, new Guess(BENS_SCULPTURE, guess));
        assertThat(scenario.choice(BEN)).contains(new Judge(right));
    }

    @Test
    void sculptsNoTopicTwiceThoughItDrawsTheSameNumber() {
        var table = Barbarossa.table(3, STANDARD).open();
        for (int i = 0; i < 3; i++) {
            var bot = BarbarossaBots.casual(bound -> 0, FOUR, Locale.JAPANESE);
            table.submit(ANN, bot.choose(table.view(ANN)).orElseThrow()).orThrow();
        }
        assertThat(table.view(ANN).riddles()).extracting("topic").containsExactly("猫", "牛", "コップ");
        assertThat(BarbarossaBots.casual(RandomSource.scripted()).choose(table.view(ANN)))
                .isEmpty();
        assertThat(BarbarossaBots.casual(RandomSource.scripted()).choose(table.view(Viewer.spectator())))
                .isEmpty();
    }
}
