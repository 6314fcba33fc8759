package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.suites.Golden;
import dev.facedown.table.JsonException;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlphabetTest {
    private static Alphabet alphabet(String tag) {
        return Alphabet.of(Locale.forLanguageTag(tag));
    }

    /** Every sculpture has the topic, and seat 1 has guessed at seat 0's. */
    private static Sitting guessed(String rules, String topic, String guess) {
        BarbarossaRules whole = Barbarossa.json().readRules(rules.replace('\'', '"'));
        Sitting game = Sitting.game(3, Barbarossa.json().writeRules(whole), "");
        for (int number = 0; number < 9; number++) {
            game.table.submit(Seat.of(number / 3), new Sculpt(topic)).orThrow();
        }
        game.table.submit(Seat.of(1), new Curse()).orThrow();
        game.table.submit(Seat.of(1), new Guess(0, guess)).orThrow();
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "es-MX, AÑO, año, ano",
        "es, Pingüino, PINGUINO, pingueino",
        "es, camión, camion, camioñ",
        "fr, Capharnaüm, capharnaum, capharnauem",
        "fr, cœur, COEUR, cour",
        "pt, maçã, maca, massa",
        "nl, reünie, reunie, reuenie",
        "de, Käse, KAESE, Kase",
        "sv, Häst, HÄST, haest",
        "sv, Idé, ide, idä",
        "fi, säde, SÄDE, sade",
        "da, Søm, SØM, som",
        "nb, blåbær, blåbaer, blabær",
        "is, ár, ÁR, ar",
        "pl, Żółw, ŻÓŁW, żołw",
        "pl, łaska, ŁASKA, laska",
        "cs, řeka, ŘEKA, reka",
        "hu, kör, KÖR, kőr",
        "ro, pește, PEŞTE, peste",
        "ro, țap, ţap, tap",
        "lv, kaķis, KAĶIS, kakis",
        "lt, ąžuolas, ą\u0301žuolas, azuolas",
        "hr, đak, ĐAK, dak",
        "tr, balık, BALIK, balik",
        "tr, inek, İNEK, INEK",
        "tr, kâğıt, KAĞIT, kagıt",
        "az, quş, QUŞ, qus",
        "vi, dừa, DỪA, dưa",
        "vi, đá, ĐÁ, dá",
        "vi, cân, CÂN, căn",
        "vi, khóa, khoá, khoà",
        "vi, thủy, thuỷ, thuy",
        "vi, mùa, MÙA, muà",
        "be, мёд, МЁД, мед",
        "ru, мёд, мед, мод",
        "zh-TW, 蘋果, 蘋 果！, 苹果",
        "sw, Paka, paká, pata",
        "tlh, Käse, Kaese, Kase"
    })
    void aLanguagesOwnLettersStayDistinctAndItsAccentsDoNot(String tag, String word, String same, String other) {
        for (Normalizer.Form form : List.of(Normalizer.Form.NFC, Normalizer.Form.NFD)) {
            assertThat(alphabet(tag).match(word, Normalizer.normalize(same, form)))
                    .isTrue();
            assertThat(alphabet(tag).match(word, Normalizer.normalize(other, form)))
                    .isFalse();
        }
    }

    @Test
    void aLanguageWithNoRulesOfItsOwnIsNone() {
        assertThat(List.of(alphabet("de"), alphabet("ja"), alphabet("tlh"), Alphabet.of(Locale.ROOT)))
                .containsOnly(BarbarossaRules.standard().alphabet())
                .doesNotContain(alphabet("es"));
    }

    @ParameterizedTest
    @CsvSource({"zh-Hant, true", "yue, true", "ja, false", "ko, false", "es, false"})
    void onlyChineseNeedsNoReadingForAHanCharacter(String tag, boolean accepted) {
        BarbarossaView view = Sitting.game(4, "{'language':'" + tag + "'}", "").view(0);

        assertThat(view.check(new Sculpt("電話")).map(Rejection::code))
                .isEqualTo(accepted ? Optional.empty() : Optional.of(BarbarossaCodes.READING_HAS_HAN));
    }

    @Test
    void aMakerMayRefuseAnotherWordOfTheirLanguage() {
        BarbarossaView maker = guessed("{'language':'vi'}", "dừa", "dứa").view(0);
        BarbarossaView sent = Barbarossa.json().readView(Barbarossa.json().writeView(maker));

        assertThat(sent).isEqualTo(maker);
        assertThat(sent.check(new Judge(false))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                 | año   | ano   | true
            {}                 | ano   | AÑO   | true
            {}                 | dừa   | dứa   | true
            {}                 | łoś   | loś   | true
            {}                 | Noël  | Noel  | true
            {}                 | Käse  | Kaesé | true
            {'language':'de'}  | Café  | Cafe  | true
            {'language':'tlh'} | año   | ano   | true
            {}                 | año   | AÑO!  | false
            {}                 | dừa   | du\u031b\u0300a | false
            {}                 | Käse  | Kaese | false
            {}                 | Füße  | FUESSE | false
            {}                 | cœur  | coeur | false
            {}                 | balık | BALIK | false
            {}                 | İnek  | inek  | false
            {}                 | γάτα  | ΓΑΤΑ  | false
            {}                 | ёлка  | елка  | false
            {}                 | éネコ | éねこ | false
            {'language':'fr'}  | café  | cafe  | false
            {'language':'es'}  | león  | leon  | false
            """)
    void withNoAlphabetAccentsAreLeftToTheMakerButNotToTheEngine(
            String rules, String topic, String guess, boolean mayDeny) {
        Sitting game = guessed(rules, topic, guess);
        BarbarossaView maker = Barbarossa.json().readView(Barbarossa.json().writeView(game.view(0)));
        Sitting wide = guessed(rules, topic, "x");

        assertThat(maker.riddle(0).orElseThrow().mustAccept(guess)).isEqualTo(!mayDeny);
        assertThat(maker.check(new Judge(false)).isEmpty()).isEqualTo(mayDeny);
        assertThat(maker.choice(Choice.Type.JUDGE).orElseThrow().verdicts().contains(false))
                .isEqualTo(mayDeny);
        assertThat(Barbarossa.type().buttons(maker)).hasSize(mayDeny ? 2 : 1);
        assertThat(Barbarossa.type().prompt(maker).key()).endsWith(mayDeny ? "judging" : "matches");
        assertThat(game.table.updatesSince(Seat.of(2), -1)).isEqualTo(wide.table.updatesSince(Seat.of(2), -1));

        game.table.timeOut(Seat.of(0), game.table.version()).orThrow();
        assertThat(game.view(1).guesses()).singleElement().returns(Attempt.Status.RIGHT, Attempt::status);
    }

    @Test
    void automaticJudgingIgnoresAccentsWithNoLanguage() {
        assertThat(guessed("{'judging':'automatic'}", "año", "ano").view(1).guesses())
                .singleElement()
                .returns(Attempt.Status.RIGHT, Attempt::status);
    }

    @Test
    void aGameInWhichAnAccentWasRefusedOpensAndPassesAnAuditAlsoOnceErased() {
        Sitting game = guessed("{}", "año", "ano");
        game.play("0 judge false; 0 resign");
        Save save = Save.of(game.table.save());

        for (Save each : List.of(save, Barbarossa.erase(save, Seat.of(0)), Barbarossa.eraseVersion(save, 11))) {
            assertThat(Barbarossa.state(each).view(Seat.of(1)).guesses())
                    .singleElement()
                    .returns(Attempt.Status.WRONG, Attempt::status);
            assertThat(Barbarossa.type().audit(each, RandomSource.scripted())).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"pinguino, RIGHT", "pingueino, WRONG"})
    void theEngineJudgesInTheLanguage(String guess, Attempt.Status status) {
        Sitting game = guessed("{'language':'es','judging':'automatic'}", "pingüino", guess);

        assertThat(game.view(1).guesses()).singleElement().returns(status, Attempt::status);
    }

    @Test
    void theOptionIsKeptAsItsUsualTagAndWrittenOnlyWhenSet() {
        BarbarossaRules rules = Barbarossa.json().readRules("{\"language\":\"ES-mx\"}");

        assertThat(rules.language()).contains(Locale.forLanguageTag("es-MX"));
        assertThat(rules.toBuilder().build()).isEqualTo(rules).isNotEqualTo(BarbarossaRules.standard());
        assertThat(Barbarossa.json().writeRules(rules)).endsWith(",\"language\":\"es-MX\"}");
        assertThat(Barbarossa.json()
                        .writeRules(rules.toBuilder().language(Locale.ROOT).build()))
                .doesNotContain("language");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " es", "es_MX", "Spanish", "es-", "es-a", "x-mine", "und-US", "español", "es\\n"})
    void whatIsNoLanguageTagIsRefusedAndNotTakenForNone(String tag) {
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> Barbarossa.json().readRules("{\"language\":\"" + tag + "\"}"))
                .withMessageStartingWith("$.language")
                .withMessageContaining("a language tag such as");
    }

    @Test
    @SuppressWarnings("deprecation") // Java 19 deprecates the constructor, which is how such a locale comes about.
    void aLocaleThatHasNoTagIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BarbarossaRules.builder().language(new Locale("es_MX")))
                .withMessageContaining("a language tag such as");
    }

    @Test
    void aRiddleInAnotherLanguageThanItsGamesIsRefused() {
        Riddle spanish = new Riddle(0, "x", "x", List.of("x"), List.of(), Optional.of(Locale.forLanguageTag("es")));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sitting.game("")
                        .state()
                        .apply(new SculptureMade(Seat.of(0), 0, Optional.empty(), Optional.of(spanish))))
                .withMessageContaining("not in the game's language");
    }

    @Test
    void theGoldenSaveOfFormatTwoOpensAndStillMatchesInItsLanguage() {
        String save = Golden.read(Path.of("src/test/resources/saves/format-2/turkish.jsonl"));
        var table = Barbarossa.restore(save).open();

        assertThat(table.save()).isEqualTo(save).contains("\"format\":2");
        assertThat(table.view(Seat.of(0)).riddle(0).orElseThrow().letters()).containsExactly("ı", "ş", "ı", "k");
        assertThat(table.submit(Seat.of(0), new Judge(false))).isInstanceOf(Result.Accepted.class);
        assertThat(guessed("{'language':'tr'}", "Işık", "isik").table.updatesSince(Seat.of(0), -1))
                .isEqualTo(Barbarossa.restore(save).open().updatesSince(Seat.of(0), -1));
    }
}
