package dev.facedown.examples.terminal.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.examples.terminal.ProgramRun;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BarbarossaScreenTest {
    /** Sculpts two dealt topics, and then types these lines. The human finishes first, and so has the first turn. */
    private static ProgramRun afterSculpting(String... lines) {
        String[] all =
                Stream.concat(Stream.of("1", "", "1", ""), Stream.of(lines)).toArray(String[]::new);
        return ProgramRun.typing("barbarossa --seed 1", all);
    }

    @Test
    void theBoardShowsTheRingTheTrackThePegsAndTheStage() {
        assertThat(afterSculpting().out())
                .containsSubsequence(
                        "[1 ?]",
                        "[4 dwarf]",
                        "1,2,3,4",
                        "Player 1 (you)  12    3       0      =====o..........................",
                        "[-2] -2 -1 0 +1",
                        "8    Bot 4",
                        "? costs 6, dwarf costs 3");
    }

    @Test
    void aQuestionIsANumberOrStaysAsTypedAndTheNotebookKeepsItsAnswer() {
        ProgramRun game = afterSculpting("６", "ASK　３　Is it ５0% {Big}?", "ask 4", "1", "notes 3");
        assertThat(game.out())
                .containsSubsequence(
                        "sculpture 3: “Is it ５0% {Big}?”",
                        " 1 Is it alive?", "sculpture 4: “Is it alive?”", "> notes 3", "don't know: Is it ５0% {Big}?");
    }

    @Test
    void theListOfQuestionsIsShortUnlessAllAreAskedFor() {
        List<String> questions = TopicList.standard().questions(Locale.ENGLISH);
        assertThat(afterSculpting("questions").out())
                .contains(" 20 " + questions.get(19), "There are " + questions.size() + ".")
                .doesNotContain(questions.get(20));
        assertThat(afterSculpting("questions all").out()).contains(questions);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | questions MET made | 9 Is it made of metal? | made of wood
            en | questions eat      | 6 Can you eat it?      | weather
            en | questions zzz      | No numbered question   | Is it alive?
            de | fragenliste wheel  | 19 Does it have wheels | Is it alive?
            ja | 質問一覧 ぺっと     | 4 ペットか家畜ですか？ | 生き物ですか？
            ja | questions 家畜     | 4 ペットか家畜ですか？ | 生き物ですか？
            """)
    void wordsFilterTheQuestionsWhichKeepTheirNumbers(String language, String typed, String found, String other) {
        assertThat(ProgramRun.typing("barbarossa --seed 1 --lang " + language, typed)
                        .out())
                .contains(found)
                .doesNotContain(other);
    }

    @Test
    void onceASculptureIsChosenTheQuestionsCanBeSearchedAndAnyOfThemAskedByNumber() {
        int number = TopicList.standard().questions(Locale.ENGLISH).indexOf("Does it lay eggs?") + 1;
        ProgramRun game = afterSculpting("6", "ask 3", "questions egg", "" + number);
        assertThat(game.complaints()).isEmpty();
        assertThat(game.out())
                .containsSubsequence(number + " Does it lay eggs?", "sculpture 3: “Does it lay eggs?”")
                .doesNotContain("“questions egg”");
    }

    @ParameterizedTest
    @CsvSource({
        "en, Bots read no shapes, Bots answer the numbered",
        "de, Bots lesen keine Formen, Bots beantworten die",
        "ja, ボットは形を読まず, ボットは番号つきの質問"
    })
    void whatBotsCanDoIsSaidOnceWhenItMattersAndAgainInTheHelp(String language, String sculpting, String asking) {
        String[] parts = ProgramRun.typing(
                        "barbarossa --seed 1 --lang " + language, "1", "", "1", "", "6", "ask 3 Why?", "done", "help")
                .out()
                .split("> (6|help)\n", -1);
        assertThat(parts[0]).containsOnlyOnce(sculpting).doesNotContain(asking);
        assertThat(parts[1]).containsOnlyOnce(asking).doesNotContain(sculpting);
        assertThat(parts[2]).contains(sculpting, asking);
    }

    @Test
    void nothingIsSaidOfBotsAtATableWithoutThem() {
        assertThat(ProgramRun.typing("barbarossa --players 3 --humans 3", "1", "help")
                        .out())
                .contains("Your sculpture 1 of 3", "At any time")
                .doesNotContain("Bots ");
    }

    @Test
    void aPersonCursesBetweenTheBotsMovesAndTheNotebookKeepsWhatItBought() {
        ProgramRun game = afterSculpting("1", "curse", "letter 3 -40", "curse", "guess 3 moonbeam", "notes");
        assertThat(game.complaints()).isEmpty();
        assertThat(game.out())
                .containsSubsequence(
                        "It is Bot 2's turn.",
                        "You spent a curse stone, leaving 2.",
                        "> notes",
                        "letters: #40 from the end does not exist",
                        "not: moonbeam");
    }

    @Test
    void skipRunsOnToThePersonsNextMove() {
        String after = afterSculpting("1", "skip").out().split("skip to your move> skip", -1)[1];
        assertThat(after).doesNotContain("Enter to go on").contains("Player 1> ");
    }

    @Test
    void aTopicOfOnesOwnIsAskedForItsReadingShapeAndOtherNames() {
        ProgramRun game = ProgramRun.typing(
                "barbarossa --players 3 --humans 3 --judging automatic --lang ja",
                "1,make印籠,印籠,make 印籠,いんろう,小さな箱,薬入れ、pillbox,1,,1,,2,1,,1,,1,,3,1,,1,,1,,1,curse 2,2,guess 1 PILLBOX"
                        .split(",", -1));
        assertThat(game.complaints()).singleElement().asString().contains("漢字を使わずに");
        assertThat(game.out()).contains("(印籠) 小さな箱", "作品1へのあなたの解答は正解です。");
    }

    @ParameterizedTest
    @CsvSource({"ano, true", "AÑO, false"})
    void aMakerMayRefuseAGuessThatLacksAnAccentButNotOneThatMatches(String guess, boolean mayRefuse) {
        String keys = "1,make año,,,1,,1,,2,1,,1,,1,,3,1,,1,,1,,1,curse 2,2,guess 1 " + guess + ",,1,n";
        ProgramRun game = ProgramRun.typing("barbarossa --players 3 --humans 3 --seed 1", keys.split(",", -1));
        String menu =
                game.out().substring(game.out().lastIndexOf("> 1\n"), game.out().lastIndexOf("> n\n"));
        assertThat(menu).contains("\n  y ");
        assertThat(menu.contains("\n  n ")).isEqualTo(mayRefuse);
        assertThat(game.complaints()).hasSize(mayRefuse ? 0 : 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"熊猫", "猫"})
    void inChineseATopicIsItsOwnReadingEvenIfTheListHasItInJapanese(String topic) {
        ProgramRun game =
                ProgramRun.typing("barbarossa --seed 1 --language zh", "make " + topic, "round", "", "1", "", "resign");
        assertThat(game.complaints()).isEmpty();
        assertThat(game.out()).contains("was “" + topic + "”.").doesNotContain("Its reading");
    }

    @ParameterizedTest
    @CsvSource({"--language es, false", "--language en, true"})
    void theLanguageOfTheWordsDecidesWhatMatchesAListedTopicOrQuestion(String flag, boolean matches) {
        String flags = "barbarossa --seed 1 " + flag;
        assertThat(ProgramRun.typing(flags, "make telephoñe").out().contains("Enter alone gives"))
                .isEqualTo(matches);
        ProgramRun asked = ProgramRun.typing(flags, "1", "", "1", "", "6", "ask 3 Is it añ animal?", "ask 3");
        assertThat(asked.out().contains("Is it an animal? (")).isEqualTo(matches);
    }

    @ParameterizedTest
    @CsvSource({"en", "de", "ja"})
    void bracesAndApostrophesInAPlayersWordsStayText(String language) {
        ProgramRun game = ProgramRun.typing(
                "barbarossa --seed 1 --lang " + language,
                "make {0}'s hat|it''s {1|{|1||6|ask 3 Isn't it '{0}'?|notes".split("\\|", -1));
        assertThat(game.complaints()).isEmpty();
        assertThat(game.out()).contains("({0}'s hat) it''s {1", ": Isn't it '{0}'?");
    }

    @Test
    void aGermanGameIsTypedInGermanAndItsColumnsLineUp() {
        ProgramRun game = ProgramRun.typing(
                "barbarossa --seed 1 --lang de",
                "knete Kühlschrank|ein Quader|Eisschrank|1||edelsteine 6|FRAGE 3 Ist es süß?|notizen 3"
                        .split("\\|", -1));
        assertThat(game.complaints()).isEmpty();
        assertThat(game.out()).contains("(Kühlschrank) ein Quader", "weiß ich nicht: Ist es süß?", """
                                     Edelst.  Fluchst.  Stand  -5 bis 26
                  >  Spieler 1 (du)  12       3         0      =====o..........................
                """);
    }

    @Test
    void aControlCodeInAShapeDoesNotReachTheTerminal() {
        assertThat(ProgramRun.typing("barbarossa", "1", "a\033[2Jlump", "1", "").out())
                .contains("The shape holds a control character.")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ask         | The number of a sculpture
            ask 9 Why?  | The number of a sculpture
            ask 1       | That sculpture is your own.
            ask 3 9999  | The questions are numbered from 1 to
            guess 3     | where you can guess
            letter 3 x  | A position is a number
            curse       | You cannot curse in your own turn.
            curse 3     | Type curse alone.
            7           | That is not something you can type here.
            """)
    void aWrongInputIsExplainedAndAskedAgain(String typed, String why) {
        ProgramRun game = afterSculpting("6", typed, "done");
        assertThat(game.complaints()).singleElement().asString().contains(why);
        assertThat(game.out()).contains("Step 2");
    }
}
