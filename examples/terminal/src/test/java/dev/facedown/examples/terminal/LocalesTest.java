package dev.facedown.examples.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocalesTest {
    private static ProgramRun onSystem(String tag, String flags) {
        return ProgramRun.onSystem(Locale.forLanguageTag(tag), flags, shown -> null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-CH | --seed 1           | Tschüss.
            ja-JP | --seed 1           | 終了します。
            xx-FR | --seed 1           | Goodbye.
            de-DE | --lang en          | Goodbye.
            ja-JP | --lang de-AT       | Tschüss.
            en-US | --lang=DE_de       | Tschüss.
            en-US | --lang de_DE.UTF-8 | Tschüss.
            en-US | --lang de_DE@euro  | Tschüss.
            en-US | --lang ＪＡ        | 終了します。
            """)
    void theFlagOrElseTheSystemChoosesTheNearestLanguage(String system, String flags, String farewell) {
        assertThat(onSystem(system, flags).lastLine()).isEqualTo(farewell);
    }

    @Test
    void anUnknownLanguageIsRefusedInTheSystems() {
        ProgramRun refused = onSystem("de-DE", "--lang deutsch");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.errors()).contains("--lang kann nicht deutsch sein.", "Die Sprache der Anzeige: en, ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ja", "de"})
    void aNumberIsShownAsItIsTyped(String language) {
        assertThat(ProgramRun.typing("barbarossa --watch --seed 1 --goal 12000 --lang " + language)
                        .out())
                .contains("12000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ja-JP", "de-DE", "tr-TR", "ar-EG"})
    void theDefaultLocaleChangesNothingElse(String tag) {
        List<ProgramRun> usual = someRuns();
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(someRuns()).isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
    }

    private static List<ProgramRun> someRuns() {
        return List.of(
                ProgramRun.typing("barbarossa --help"),
                ProgramRun.typing("--seed 1 --WINS-NEEDED 3", "SKULL", "BID 1", "QUIT"),
                ProgramRun.answering("barbarossa --seed 1 --goal 8", new RandomTypist(1)));
    }
}
