package dev.facedown.examples.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.bot.TopicList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class WholeGamesTest {
    private static final String WINNER =
            ".*(won the game\\.|shared the win\\.|の勝利です。|勝利を分け合いました。" + "|das Spiel gewonnen\\.|den Sieg\\.)";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "skull",
                "--players 3 --bots random --lang ja",
                "--players 6 --humans 2 --bots casual --blind-loss drawn --own-discs up-to-bid",
                "--players 3 --humans 3 --last-chance --starter-after-own-skull named --wins-needed 5",
                "--players 12 --max-players 12 --humans 4 --last-chance --lang ja",
                "--players 3 --bots random --lang de",
                "--players 5 --humans 3 --last-chance --starter-after-own-skull named --lang de",
                "barbarossa",
                "barbarossa --lang de",
                "barbarossa --players 3 --humans 3 --goal 10 --ring question,ghost,dwarf --lang de",
                "barbarossa --players 3 --lang ja --judging automatic --no-curse-questions",
                "barbarossa --players 6 --humans 2 --bots random --goal 8",
                "barbarossa --players 3 --humans 3 --goal 10 --ring question,ghost,dwarf --lang ja"
            })
    void whateverTheScreenOffersIsAcceptedUntilSomeoneWins(String flags) {
        for (int seed = 1; seed <= 3; seed++) {
            ProgramRun game = ProgramRun.answering(flags + " --seed " + seed, new RandomTypist(seed));
            assertThat(game.complaints()).isEmpty();
            assertThat(game.lastLine()).matches(WINNER);
            assertThat(game.status()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "skull",
                "skull --lang ja",
                "skull --lang de",
                "barbarossa",
                "barbarossa --lang ja",
                "barbarossa --lang de"
            })
    void botsPlayAWatchedGameToAWinnerAndTheSameSeedPlaysItAgain(String game) {
        ProgramRun watched = ProgramRun.typing(game + " --watch --seed 1");
        assertThat(watched.lastLine()).matches(WINNER);
        assertThat(watched.out()).doesNotContain("Your hand", "手持ち", "Deine Hand", "\033");
        assertThat(ProgramRun.typing(game + " --watch --seed 1")).isEqualTo(watched);
        assertThat(ProgramRun.typing(game + " --watch --seed 2")).isNotEqualTo(watched);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa"})
    void aJapaneseGameHasNoEnglishButTheWordsToType(String game) {
        ProgramRun played = ProgramRun.answering(game + " --lang ja --seed 4", new RandomTypist(4));
        assertThat(played.lastLine()).matches(WINNER);
        String typed =
                "topic-of|guess-of|big|Enter|help|rules|skip|curse|make|ask|guess|letter|disallow|topics|questions";
        assertThat(played.out().replaceAll(typed, "")).doesNotContainPattern("[a-z]{2}");
    }

    /** Barbarossa's topics, shapes and questions are English, so this looks for words that only the screen uses. */
    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa --goal 10"})
    void aGermanGameHasNoEnglishSentence(String game) {
        ProgramRun played =
                ProgramRun.answering(game + " --players 3 --humans 3 --lang de --seed 4", new RandomTypist(4));
        assertThat(played.lastLine()).matches(".*(das Spiel gewonnen|den Sieg)\\.");
        String screen = TopicList.standard().questions(Locale.ENGLISH).stream()
                .reduce(played.out(), (text, question) -> text.replace(question, ""));
        assertThat(screen).doesNotContainPattern("\\b(You|[Yy]our|Player|turn|sculptures?|discs?|gems?|bid)\\b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de"})
    void theRingFitsIn80ColumnsWhereverThePawnsAre(String language) {
        assertThat(ProgramRun.typing("barbarossa --watch --players 6 --seed 2 --lang " + language)
                        .lines())
                .filteredOn(line -> line.startsWith("  Ring"))
                .isNotEmpty()
                .allMatch(line -> line.length() <= 80);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa"})
    void botsFinishTheGameOfSomeoneWhoResigns(String game) {
        ProgramRun resigned = ProgramRun.typing(game + " --seed 1", "resign");
        assertThat(resigned.out()).contains("You resigned.");
        assertThat(resigned.lastLine()).matches(WINNER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa", "skull --humans 2", "barbarossa --humans 2"})
    void theEndOfInputOrQuitExitsCleanly(String flags) {
        for (ProgramRun left : List.of(
                ProgramRun.typing(flags), ProgramRun.typing(flags, "1"), ProgramRun.typing(flags, " QUIT", "x"))) {
            assertThat(left.lastLine()).endsWith("Goodbye.");
            assertThat(left.out()).as("a line read after quit").doesNotContain("> x");
            assertThat(left.status()).isZero();
            assertThat(left.errors()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "skull --last-chance, -- Skull --, you borrow the Last Chance disc",
        "barbarossa --curse-stones 7, -- Barbarossa --, You have 7 curse stones",
        "barbarossa --goal 9 --lang ja, -- バルバロッサ --, 誰かが9点に達する"
    })
    void theRulesAreToldOnRequestWithTheTablesOwnOptions(String flags, String title, String sentence) {
        assertThat(ProgramRun.typing(flags).out()).startsWith(title).doesNotContain(sentence);
        assertThat(ProgramRun.typing(flags, "rules").out()).contains(sentence);
    }
}
