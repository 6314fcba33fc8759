package dev.facedown.barbarossa.bot;

import static dev.facedown.barbarossa.bot.Scene.ANN;
import static dev.facedown.barbarossa.bot.Scene.BEN;
import static dev.facedown.barbarossa.bot.Scene.BENS;
import static dev.facedown.barbarossa.bot.Scene.CAL;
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

    private static Scene catScene(BarbarossaRules rules) {
        return new Scene(FOUR, rules, new Sculpt("cat"));
    }

    @Test
    void asksTheQuestionThatHalvesItsCandidates() {
        assertThat(catScene(STANDARD).lap().choice(ANN))
                .get()
                .extracting("text")
                .isEqualTo("Is it alive?");
    }

    @Test
    void followsUpTheSculptureItKnowsMostAboutInItsOwnLanguage() {
        Scene scene = catScene(STANDARD).lap().asked("Is it alive?", Reply.YES);
        assertThat(scene.choice(ANN, Locale.JAPANESE)).contains(new Ask(BENS, "のどを鳴らしますか？"));
    }

    @Test
    void asksForALetterThatTellsItsCandidatesApart() {
        Scene scene = catScene(STANDARD).play(ANN, new SpendGems(3));
        AskLetter ask = (AskLetter) scene.choice(ANN).orElseThrow();
        assertThat(ask.position()).isEqualTo(ask.from() == From.START ? 3 : 1);
    }

    @Test
    void leavesStepOneToGuessOnceItIsSure() {
        Scene scene = catScene(STANDARD).lap().asked("Does it purr?", Reply.YES);
        assertThat(scene.choice(ANN)).contains(new Done());
        assertThat(scene.play(ANN, new Done()).choice(ANN)).contains(new Guess(BENS, "cat"));
    }

    @Test
    void cursesOnlyOnceAnotherPlayersQuestionsHaveMadeItSure() {
        Scene scene = catScene(STANDARD).lap().asked("生き物ですか", Reply.YES).asked("Is it fluffy?", Reply.YES);
        assertThat(scene.choice(CAL)).isEmpty();
        assertThat(scene.asked("のどを鳴らしますか?", Reply.YES).choice(CAL)).contains(new Curse());
        assertThat(scene.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS, "cat"));
        scene.play(CAL, new Guess(BENS, "cat")).play(BEN, new Judge(true));
        assertThat(scene.choice(CAL)).contains(new Done());
    }

    @Test
    void believesAMakerWhoCorrectsAnAnswer() {
        Scene scene = catScene(STANDARD).lap().asked("Does it purr?", Reply.YES).asked("Does it purr?", Reply.MAYBE);
        assertThat(scene.choice(CAL)).isEmpty();
        scene.asked("Does it purr?", Reply.YES).asked("Does it purr?", Reply.DONT_KNOW);
        assertThat(scene.choice(CAL)).contains(new Curse());
    }

    @Test
    void movesOnToTheNextCandidateAfterAWrongGuess() {
        Scene scene = new Scene(FOUR, STANDARD, new Sculpt("cow")).lap().asked("Is it alive?", Reply.YES);
        scene.play(CAL, new Curse()).play(CAL, new Guess(BENS, "cat")).play(BEN, new Judge(false));
        assertThat(scene.choice(CAL)).contains(new Curse());
        assertThat(scene.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS, "cow"));
    }

    @ParameterizedTest
    @CsvSource({"MAKER, 猫", "AUTOMATIC, ねこ"})
    void readsAKatakanaLetterAndGuessesInTheMakersLanguage(Judging judging, String guess) {
        Scene scene = new Scene(FOUR, BarbarossaRules.builder().judging(judging).build(), new Sculpt("ネコ"));
        scene.play(CAL, new Curse()).play(CAL, new AskLetter(BENS, 1, From.START));
        scene.play(CAL, new Curse()).play(CAL, new AskLetter(BENS, 2, From.START));
        assertThat(scene.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS, guess));
    }

    @Test
    void findsTheTopicDespiteOneWrongAnswer() {
        TopicList list = TopicList.standard();
        Topic penguin = list.named("penguin").orElseThrow();
        Scene scene = new Scene(list, BarbarossaRules.builder().curseStones(99).build(), new Sculpt("penguin"));
        for (String question : list.questions(Locale.ENGLISH)) {
            Reply reply = question.equals("Is it alive?") ? Reply.NO : penguin.answer(question);
            if (scene.view(CAL).choice(Choice.Type.CURSE).isPresent()) {
                scene.play(CAL, new Curse());
            }
            scene.play(CAL, new Ask(BENS, question)).play(BEN, new Answer(reply));
        }
        scene.play(CAL, new Done());
        assertThat(scene.play(CAL, new Curse()).choice(CAL)).contains(new Guess(BENS, "penguin"));
    }

    @Test
    void keepsItsStonesWhenTheLettersFitNothingOnItsList() {
        Scene scene = new Scene(FOUR, STANDARD, new Sculpt("lynx"));
        scene.play(CAL, new Curse())
                .play(CAL, new AskLetter(BENS, 1, From.START))
                .play(CAL, new Done());
        assertThat(scene.lap().asked("Does it purr?", Reply.YES).choice(CAL)).isEmpty();
    }

    @Test
    void doesNotPutTheWholeListToMakersWhoNeverKnow() {
        Scene scene = new Scene(TopicList.standard(), STANDARD, new Sculpt("cat")).lap();
        int asked = 0;
        for (; scene.choice(ANN).orElseThrow() instanceof Ask ask; asked++) {
            scene.play(ANN, ask).play(scene.view(ANN).awaiting().get(0), new Answer(Reply.DONT_KNOW));
        }
        assertThat(asked).isEqualTo(2 * scene.view(ANN).targets().size());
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
        return catScene(BarbarossaRules.builder().ring(List.of(ring)).build())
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
        Scene scene = new Scene(FOUR, STANDARD, new Sculpt(topic)).lap().play(ANN, new Ask(BENS, question));
        assertThat(scene.choice(BEN)).contains(new Answer(reply));
    }

    @ParameterizedTest
    @CsvSource({"CAT, true", "A cat, true", "ネコ, true", "猫, true", "cow, false", "a, false", "scat, false"})
    void judgesByMatching(String guess, boolean right) {
        Scene scene = new Scene(FOUR, STANDARD, FOUR.topics().get(0).sculpt(Locale.ENGLISH, ""));
        scene.play(CAL, new Curse()).play(CAL, new Guess(BENS, guess));
        assertThat(scene.choice(BEN)).contains(new Judge(right));
    }

    @Test
    void sculptsNoTopicTwiceThoughItDrawsTheSameNumber() {
        var table = Barbarossa.table(3, STANDARD).open();
        for (int i = 0; i < 3; i++) {
            var bot = BarbarossaBots.casual(bound -> 0, FOUR, Locale.JAPANESE);
            table.submit(ANN, bot.choose(table.view(ANN)).orElseThrow());
        }
        assertThat(table.view(ANN).riddles()).extracting("topic").containsExactly("猫", "牛", "コップ");
        assertThat(BarbarossaBots.casual(RandomSource.scripted()).choose(table.view(ANN)))
                .isEmpty();
        assertThat(BarbarossaBots.casual(RandomSource.scripted()).choose(table.view(Viewer.spectator())))
                .isEmpty();
    }
}
