package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.suites.Golden;
import dev.facedown.suites.Trees;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

class LettersTest {
    private static Stream<JsonNode> cases(String kind) {
        return Stream.of("text.json", "languages.json")
                .map(file -> Trees.MAPPER.readTree(Golden.read(Path.of("src/test/resources", file))))
                .flatMap(cases -> cases.get(kind).valueStream());
    }

    static Stream<JsonNode> spellings() {
        return cases("letters");
    }

    static Stream<JsonNode> guesses() {
        return cases("guesses");
    }

    static Stream<JsonNode> refused() {
        return cases("refused");
    }

    private static Riddle riddle(String topic, String reading, JsonNode language) {
        Sitting game = Sitting.game(4, language.isMissingNode() ? "{}" : "{'language':" + language + "}", "");
        game.table.submit(Seat.of(0), new Sculpt(topic, reading, List.of(), "")).orThrow();
        return game.view(0).riddle(0).orElseThrow();
    }

    @Test
    void plainKanaTakeAShortCutToTheSameLettersAndKey() {
        for (char first = '\u3040'; first <= '\u3100'; first++) {
            for (String rest : List.of("", "ー", "ッ", "う", "ヴ", "-", "\u3099")) {
                String text = first + rest;
                // An accented letter behind it forces the long way round.
                assertThat(Letters.of(text + " é"))
                        .isEqualTo(Stream.concat(Letters.of(text).stream(), Stream.of("é"))
                                .toList());
                assertThat(Letters.key(text + " é")).isEqualTo(Letters.key(text) + "e");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void aReadingIsSpelledAsItsCaseSays(JsonNode spelling) {
        assertThat(riddle("thing", spelling.get("reading").asString(), spelling.path("language"))
                        .letters())
                .isEqualTo(spelling.get("letters")
                        .valueStream()
                        .map(JsonNode::asString)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("guesses")
    void aGuessMatchesAsItsCaseSays(JsonNode guess) {
        Riddle riddle =
                riddle(guess.get("topic").asString(), guess.path("reading").asString(""), guess.path("language"));
        assertThat(riddle.matches(guess.get("guess").asString()))
                .isEqualTo(guess.get("match").asBoolean());
    }

    @ParameterizedTest
    @MethodSource("refused")
    void aTopicThatCannotBeItsOwnReadingIsRefused(JsonNode refused) {
        Sculpt sculpt = new Sculpt(refused.get("topic").asString());

        assertThat(Sitting.game("").view(0).check(sculpt).map(Rejection::code))
                .contains(refused.get("code").asString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            it`s o｀k\u1fef\u1ffd       | i t s o k
            か´゛                     | が
            a\u00adb\u200dc\ufeff     | a b c
            a\ufe00\ufe0fb\u180b\u180f\udb40\udd00\udb40\uddef | a b
            は゜ンハ゛ｶ゛               | ぱ ン バ ガ
            ゛a゛                      | a
            ラ-メン                    | ラ ー メ ン
            あ—〜~−─ｰ                 | あ ー ー ー ー ー ー
            あ\u3099-                 | あ\u3099 ー
            x-ray~                    | x r a y ~
            あ a-b                    | あ a b
            ジャン＝ポール・2           | ジ ャ ン ポ ー ル 2
            «A_(b)»。                 | a b
            C++ $5                    | c + + $ 5
            İIi\u0307                 | i i i
            мʼяч Hawaiʻi oʹ Ꞌ         | м я ч h a w a i i o
            น\u0e4d\u0e49\u0e32 ทำ ນ້ຳ | น้ำ ทำ ນ້ຳ
            արև                       | ա ր և
            \u0642\u0640\u0640\u0637  | \u0642 \u0637
            e\u0301ﬁ                  | é f i
            한글                       | 한 글
            👩\u200d🚀👍🏽              | 👩\u200d🚀 👍🏽
            👩🏻\u200d🚀👩🏿\u200d🚀       | 👩🏻\u200d🚀 👩🏿\u200d🚀
            🏳\ufe0f\u200d🌈           | 🏳\u200d🌈
            🐈\u200dx\u200d🐈\u200d    | 🐈 x 🐈
            🇯🇵🇩🇪                      | 🇯🇵 🇩🇪
            🏴\udb40\udc67\udb40\udc20\udb40\udc7f\u200b | 🏴\udb40\udc67\udb40\udc20\udb40\udc7f
            a\udb40\udc67             | a
            """)
    void everyWayOfTypingAWordGivesItsLetters(String text, String letters) {
        assertThat(Letters.of(text)).containsExactly(letters.split(" ", -1));
    }

    @Test
    void asciiIsSpelledAndComparedAsAnyOtherTextIs() {
        for (char c = ' '; c <= '~'; c++) {
            String text = "a" + c + "Z";
            assertThat(Letters.of(text + "\u200b")).isEqualTo(Letters.of(text));
            assertThat(Letters.key(text + "é")).isEqualTo(Letters.key(text) + "e");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ァヴヶヽヾ, ぁゔゖゝゞ, true",
        "STRAẞE, strasse, true",
        "Öl Tür, oeltuer, true",
        "Ko\u0308ln, Koeln, true",
        "naïve Noël, naivenoel, true",
        "Phở, pho, true",
        "Łódź smørrebrød, lodz smorrebrod, true",
        "は, ぱ, false",
        "ビル, ビール, false",
        "мой, мои, false",
        "?, !, false",
        "cat, cats, false"
    })
    void textsMatchWhenOnlyTheirScriptOrLatinAccentsDiffer(String one, String other, boolean match) {
        assertThat(Letters.match(one, other)).isEqualTo(match);
        assertThat(Letters.match(other, one)).isEqualTo(match);
    }

    @ParameterizedTest
    @CsvSource({
        "Æble, aeble, true",
        "ŒUF, œuf, true",
        "İNEK, inek, true",
        "ΐ προϊόν, Ι ΠΡΟΙΟΝ, true",
        "ᾠδή, ωδη, true",
        "за\u0301мок, замок, true",
        "ѓавол, гавол, false",
        "їжак, іжак, false",
        "արև, ԱՐԵՎ, true",
        "արև, արեւ, true",
        "כֶּלֶב, כלב, true",
        "ךםןףץ, כמנפצ, true",
        "קוף, קוב, false",
        "قِطَّة, قطة, true",
        "إبرة آلة ٱلماء, ابرة الة الماء, true",
        "سؤال, سوال, false",
        "ی\u0654, ئ, true",
        "٧ ۷ ७, 777, true",
        "ヴィーナス ヴェール ヴォルト ラヴ インタヴュー, ビーナス ベール ボルト ラブ インタビュー, true",
        "ｳﾞｧｲｵﾘﾝ, ばいおりん, true",
        "ヴァ, ワ, false",
        "น้ำ, น\u0e49\u0e4d\u0e32, true",
        "น้ำ, นำ, false",
        "कुल, कल, false"
    })
    void spellingsThatKeyboardsOrCapitalsForceMatchInAnyLanguage(String one, String other, boolean match) {
        assertThat(Letters.match(one, other)).isEqualTo(match);
        for (String language : List.of("es", "zh", "fi")) {
            assertThat(Alphabet.of(Locale.forLanguageTag(language)).match(other, one))
                    .isEqualTo(match);
        }
    }

    @Test
    void aRiddleThatTheFirstReleaseSpelledStillMatchesItsReading() {
        List<String> letters = List.of("м", "ʼ", "я", "ч");
        Riddle stored = new Riddle(0, "ball", "мʼяч", letters, List.of(), Optional.empty());

        assertThat(stored.matches("мʼяч")).isTrue();
    }

    @Test
    void aTopicWithNoLettersIsNotMatchedByAGuessWithNone() {
        assertThat(riddle("?", "question mark", MissingNode.getInstance()).matches("?"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "でんわ, true",
        "🐈, true",
        "7, true",
        "電わ, false",
        "ひと々, false",
        "㈱, false",
        "⼈, false",
        "𠮷, false",
        "=…, false"
    })
    void aReadingNeedsALetterAndNoHanCharacter(String text, boolean fit) {
        assertThat(Letters.isReading(text)).isEqualTo(fit);
    }

    @ParameterizedTest
    @CsvSource({
        "つ, ORDINARY",
        "a, ORDINARY",
        "🐈, ORDINARY",
        "ぁ, SMALL_KANA",
        "っ, SMALL_KANA",
        "ｬ, SMALL_KANA",
        "ㇰ, SMALL_KANA",
        "ㇿ, SMALL_KANA",
        "𛄲, SMALL_KANA",
        "𛅧, SMALL_KANA",
        "ー, LONG_VOWEL",
        "!, NONE"
    })
    void theAnswerSaysWhenALetterIsSmallOrLong(String reading, Letter.Kind kind) {
        assertThat(Letter.at(Letters.of(reading), 1, From.START).kind()).isEqualTo(kind);
    }

    @Test
    void positionsStartAtOne() {
        assertThatIllegalArgumentException().isThrownBy(() -> Letter.at(List.of("a"), 0, From.END));
    }

    @Test
    void aReadingsLettersComeFromItsEventAndAreNotSpelledAgain() {
        Riddle spelledElsewhere = new Riddle(0, "x", "x", List.of("y", "z"), List.of(), Optional.empty());
        BarbarossaState state = Sitting.game("")
                .state()
                .apply(new SculptureMade(Seat.of(0), 0, Optional.empty(), Optional.of(spelledElsewhere)));
        assertThat(state.view(Seat.of(0)).riddle(0).orElseThrow().letters()).containsExactly("y", "z");
        assertThat(spelledElsewhere.matches("yz")).isTrue();
    }
}
