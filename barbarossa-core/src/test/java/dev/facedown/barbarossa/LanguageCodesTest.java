package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.suites.Golden;
import dev.facedown.table.JsonException;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which codes the option "language" takes, for a new game and in the saves that release 0.2.0 wrote. */
class LanguageCodesTest {
    private static final MatchSetup THREE =
            MatchSetup.of(Occupant.person("ann"), Occupant.person("ben"), Occupant.person("cal"));

    private final ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();

    @AfterEach
    void stopTheScheduler() {
        scheduler.shutdownNow();
    }

    private Host host(Path folder) {
        return Host.builder(Storage.files(folder)).open(scheduler);
    }

    private static String json(String tag) {
        return "{\"language\":\"" + tag + "\"}";
    }

    private static BarbarossaRules built(String tag) {
        return BarbarossaRules.builder().language(Locale.forLanguageTag(tag)).build();
    }

    private static Save oldSave(String tag) {
        return Save.of(Golden.read(Path.of("src/test/resources/saves/format-2/language-" + tag + ".jsonl")));
    }

    @ParameterizedTest
    @CsvSource({
        "spa, es",
        "SPA-mx, es-MX",
        "deu, de",
        "ger, de",
        "ces, cs",
        "cze-CZ, cs-CZ",
        "chi-Hant-TW, zh-Hant-TW",
        "tur-u-co-trad, tr-u-co-trad",
        "iw, he",
        "in-ID, id-ID",
        "ji, yi",
        "fil, fil",
        "yue, yue",
        "tlh, tlh",
        "se, se"
    })
    void aNewGameHasItsLanguagesUsualCodeByEveryWayIn(String given, String usual, @TempDir Path folder) {
        BarbarossaRules rules = built(given);

        assertThat(rules.language()).contains(Locale.forLanguageTag(usual));
        assertThat(Barbarossa.json().readRules(json(given))).isEqualTo(rules);
        assertThat(Alphabet.of(Locale.forLanguageTag(given))).isEqualTo(Alphabet.of(Locale.forLanguageTag(usual)));
        try (Host host = host(folder)) {
            String save = host.create("a", Barbarossa.type(), THREE.rules(json(given)))
                    .table()
                    .save();
            assertThat(Barbarossa.state(save).view(Viewer.spectator()).rules()).isEqualTo(rules);
        }
    }

    @Test
    void theCodesAreThoseOfTheJdk() {
        Set<String> known = Set.of(Locale.getISOLanguages());
        for (char first = 'a'; first <= 'z'; first++) {
            for (char second = 'a'; second <= 'z'; second++) {
                String code = String.valueOf(new char[] {first, second});
                if (known.contains(code)) {
                    assertThat(built(Locale.forLanguageTag(code).getISO3Language()))
                            .isEqualTo(built(code));
                } else if (!code.equals("sh")) { // BCP 47 still has Serbo-Croatian.
                    assertThatIllegalArgumentException().as(code).isThrownBy(() -> built(code));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "cz, did you mean \"cs\"?",
        "DK-dk, did you mean \"da\"?",
        "cn, did you mean \"zh\"?",
        "jp, did you mean \"ja\"?",
        "gr, did you mean \"el\"?",
        "ua, did you mean \"uk\"?",
        "qq, expected a language tag such as"
    })
    void aTwoLetterCodeThatIsNoLanguageIsRefusedByEveryWayIn(String tag, String advice, @TempDir Path folder) {
        assertThatIllegalArgumentException().isThrownBy(() -> built(tag)).withMessageContaining(advice);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Alphabet.of(Locale.forLanguageTag(tag)))
                .withMessageContaining(advice);
        try (Host host = host(folder)) {
            for (ThrowingCallable way : List.<ThrowingCallable>of(
                    () -> Barbarossa.json().readRules(json(tag)),
                    () -> Barbarossa.type().completeRules(json(tag)),
                    () -> Barbarossa.type().table(3, json(tag)),
                    () -> host.create("a", Barbarossa.type(), THREE.rules(json(tag))))) {
                assertThatExceptionOfType(JsonException.class)
                        .isThrownBy(way)
                        .withMessageStartingWith("$.language")
                        .withMessageContaining(advice);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"de_DE", "es-MX", "Spanish", "e"})
    @SuppressWarnings("deprecation") // Java 19 deprecates the constructor, which is how such a locale comes about.
    void aLocaleThatWasMadeFromMoreOrLessThanACodeIsRefused(String language) {
        Locale locale = new Locale(language);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> BarbarossaRules.builder().language(locale))
                .withMessageContaining("Locale.forLanguageTag");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Alphabet.of(locale))
                .withMessageContaining("Locale.forLanguageTag");
    }

    /** The saves end where seat 2 may guess. Spanish and Czech would each call this guess wrong. */
    @ParameterizedTest
    @CsvSource({"spa, ano", "cz-CZ, reka"})
    void anOldGameGoesOnWithNoAlphabetAndCanBeAuditedErasedAndReplayed(String tag, String guess) {
        var table = Barbarossa.restore(oldSave(tag)).open();
        assertThat(table.view(Seat.of(0)).rules().language()).isEmpty();

        table.submit(Seat.of(2), new Guess(3, guess)).orThrow();
        if (table.view(Seat.of(1)).waitingGuess().isPresent()) {
            table.timeOut(Seat.of(1), table.version()).orThrow();
        }
        assertThat(table.view(Seat.of(2)).guesses())
                .map(Attempt::status)
                .containsExactly(Attempt.Status.RIGHT, Attempt.Status.RIGHT);
        table.submit(Seat.of(0), new Resign()).orThrow();
        table.submit(Seat.of(1), new Resign()).orThrow();

        Save played = Save.of(table.save());
        Save erased = Barbarossa.erase(played, Seat.of(0));
        assertThat(played.text()).startsWith(oldSave(tag).text());
        assertThat(erased.text()).isNotEqualTo(played.text());
        for (Save save : List.of(played, erased)) {
            assertThat(Barbarossa.type().audit(save, RandomSource.seeded(1))).isEmpty();
            assertThat(Barbarossa.type().replay(save).lastVersion()).isGreaterThanOrEqualTo(table.version());
            assertThat(Barbarossa.restore(save).open().save()).isEqualTo(save.text());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"spa", "cz-CZ"})
    void anOldJournalTakesMoreSculpturesAndAnotherTableFollowsIt(String tag) {
        Save sculpting = oldSave(tag).withVersion(4);
        List<String> lines = new ArrayList<>();
        var table = Barbarossa.restore(sculpting)
                .store(entry -> lines.add(entry.line()))
                .open();
        table.submit(Seat.of(2), new Sculpt("caña")).orThrow();
        var follower = Barbarossa.restore(sculpting).open();
        follower.catchUp(lines);

        assertThat(follower.view(Seat.of(2)).riddle(4).orElseThrow().matches("cana"))
                .isTrue();
        assertThat(Barbarossa.type().audit(Save.of(follower.save()), RandomSource.seeded(1)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"spa", "cz-CZ"})
    void aHostTakesAnOldGameOverAndLoadsItAgain(String tag, @TempDir Path folder) {
        try (Host host = host(folder)) {
            host.create("a", Barbarossa.type(), THREE.rules(json(tag)), oldSave(tag));
        }
        try (Host host = host(folder)) {
            var table = host.match("a", Barbarossa.type()).table();

            assertThat(table.save()).isEqualTo(oldSave(tag).text());
            assertThat(table.view(Seat.of(0)).rules().alphabet()).isEqualTo(Alphabet.GENERAL);
            assertThat(Barbarossa.type().howToPlay(table.rules()).get(0))
                    .isEqualTo(Barbarossa.type().howToPlay("{}").get(0));
        }
    }
}
