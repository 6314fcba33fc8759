package dev.facedown.table.host;

import static dev.facedown.table.host.Occupant.bot;
import static dev.facedown.table.host.Occupant.person;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.entry;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.Golden;
import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.SaveException;
import dev.facedown.table.StoreException;
import dev.facedown.table.internal.host.log.Fact;
import dev.facedown.table.internal.host.log.LogFormat;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The golden files are logs as users have stored them. They are never rewritten, and must open in every release. */
class LogFormatTest extends HostFixture {
    static final List<String> GOLDEN = golden("log-1.jsonl");
    private static final List<String> GOLDEN_CARRIED_OVER = golden("log-1-carried-over.jsonl");
    private static final List<String> GOLDEN_HEARTBEAT = golden("heartbeat-1.jsonl");

    private static List<String> golden(String name) {
        return Golden.read(Path.of(URI.create(String.valueOf(LogFormatTest.class.getResource("/golden/" + name)))))
                .lines()
                .toList();
    }

    /** Plays a match whose log has every kind of entry. */
    private void playEverything() {
        two.stop();
        MatchSetup setup = MatchSetup.of(person("Ann \"か\",\"line\":"), person("bob"), bot("casual"))
                .rules("{\"rolls\":60}")
                .language(Locale.JAPAN)
                .botPause(ofSeconds(2))
                .decisionTime(ofSeconds(5))
                .slowDecisionTime(ofSeconds(6))
                .firstDecisionTime(ofSeconds(7))
                .bank(ofSeconds(3));
        var match = one.host.create("m", DICE, setup);
        match.table().submit(ANN, new Dice.Hide("erased")).orThrow();
        match.table().submit(BOB, new Dice.Hide("ペリカン")).orThrow();
        while (match.standIns().isEmpty()) {
            world.pass(1000);
            match.table().submit(BOB, ROLL);
        }
        match.table().submit(roll(ANN, "back"));
        match.rewrite(save -> DiceGame.erase(save, ANN));
        match.extend(BOB, ofSeconds(20));
        match.pause();
        world.pass(9000);
        match.resume();
        match.seat(CHO, person("cho"));
        one.storage.fault = FaultyStorage.DOWN;
        ErrorOutput.of(() -> {
            assertThatExceptionOfType(StoreException.class).isThrownBy(match::pause);
            world.pass(60_000);
            one.storage.fault = FaultyStorage.NONE;
            world.pass(4000);
        });
        one.stop();
    }

    private static List<String> withoutRevisions(List<String> entries) {
        return entries.stream()
                .map(entry -> entry.replaceFirst("\"revision\":\\d+", ""))
                .toList();
    }

    @Test
    void thisReleaseWritesTheGoldenLog() throws Exception {
        playEverything();
        List<String> log = world.storage.read("m", 0);

        assertThat(withoutRevisions(log)).isEqualTo(withoutRevisions(GOLDEN));
        assertThat(withoutRevisions(world.storage.read("facedown:heartbeat", 0)))
                .isEqualTo(withoutRevisions(GOLDEN_HEARTBEAT));
        assertThat(Stream.of(GOLDEN, GOLDEN_CARRIED_OVER)
                        .flatMap(golden -> LogFormat.read(golden, 0).stream())
                        .<Class<?>>map(entry -> entry.fact().getClass()))
                .containsAll(Stream.of(Fact.class, Fact.AboutSeat.class)
                        .flatMap(family -> Stream.of(family.getPermittedSubclasses()))
                        .filter(Class::isRecord)
                        .toList());
    }

    @Test
    void theGoldenLogOpensAndPlaysOn() throws Exception {
        World later = new World();
        later.now += Duration.ofDays(365).toMillis();
        store(later.storage, "facedown:heartbeat", GOLDEN_HEARTBEAT);
        store(later.storage, "m", GOLDEN);

        var match = on(later.start());

        assertThat(match.occupants()).containsExactly(person("Ann \"か\",\"line\":"), person("bob"), person("cho"));
        assertThat(match.table().view(BOB).word()).isEqualTo("ペリカン");
        assertThat(match.deadlines()).containsExactly(entry(CHO, later.in(8000)));
        assertThat(match.bankLeft(ANN)).isZero();
        assertThat(match.bankLeft(BOB)).isEqualTo(ofSeconds(23));
        assertThat(match.table().submit(CHO, ROLL).orThrow().version()).isEqualTo(13);
    }

    @Test
    void theGoldenLogOfACarriedOverClockAndAPlayersPauseIsWrittenAndOpens() throws Exception {
        var written = one.host.create("written", DICE, TIMED.timeLeft(BOB, ofSeconds(7)));
        written.pause(ANN);
        written.resume(CHO);
        store(world.storage, "m", GOLDEN_CARRIED_OVER);

        assertThat(withoutRevisions(world.storage.read("written", 0))).isEqualTo(withoutRevisions(GOLDEN_CARRIED_OVER));
        assertThat(on(two).deadlines()).containsEntry(BOB, world.in(7000));
        assertThat(on(two).pauseChangedBy()).hasValue(CHO);
    }

    /** Stores entries under the revision that the last of them names. */
    static void store(Storage storage, String id, List<String> entries) throws Exception {
        String last = entries.get(entries.size() - 1).replaceFirst("(?s).*?\"revision\":([1-9]\\d{0,18}).*", "$1");
        long revision = last.matches("[1-8]\\d{0,18}") ? Long.parseLong(last) : 1;
        storage.write(new Storage.Write(id, Storage.ABSENT, revision, 0, entries, OptionalLong.of(0)));
    }

    private SaveException refusalOf(int position, UnaryOperator<String> damage) throws Exception {
        List<String> log = new ArrayList<>(GOLDEN);
        log.set(position, damage.apply(log.get(position)));
        log.removeIf(String::isEmpty);
        one.host.delete("m");
        store(world.storage, "m", log);
        return assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> one.host.find("m"))
                .actual();
    }

    @Test
    void aNewerFormatIsNamedAsThat() throws Exception {
        SaveException refusal = refusalOf(0, entry -> entry.replace("\"format\":1", "\"format\":2,\"new\":true"));

        assertThat(refusal.code()).isEqualTo(SaveException.NEWER_FORMAT);
    }

    @Test
    void damageIsNamedWithItsPlaceAndQuotesNoSecret() throws Exception {
        int last = GOLDEN.size() - 1;
        assertThat(refusalOf(last - 2, entry -> "")).hasMessageContainingAll("line " + (last - 1), "missing");
        assertThat(refusalOf(3, entry -> entry.substring(0, entry.length() - 9)))
                .hasMessageContaining("line 4")
                .hasMessageNotContaining("ペリカン");
        assertThat(refusalOf(3, entry -> entry.replace("ペリカン", "x"))).hasMessageContaining("checksum");
        assertThat(refusalOf(last - 1, entry -> entry.replace("\"seat\":2", "\"seat\":3")))
                .hasMessageContaining("no such seat");
    }

    @Test
    void aDamagedMatchIsReportedOnceAMinuteAndHoldsUpNoOther() throws Exception {
        store(world.storage, "broken", List.of("nonsense"));
        var match = rolling(TIMED);

        String log = ErrorOutput.of(() -> world.pass(50_000));

        assertThat(log).containsOnlyOnce("The match broken is due, but could not be loaded");
        assertThat(match.table().version()).isEqualTo(4);
        assertThat(two.host.delete("broken")).isTrue();
    }

    @Test
    void aLogThatHasLostItsEndTakesNoMove() throws Exception {
        rolling(PEOPLE);
        long revision = world.storage.revisions(List.of("m")).get("m");
        List<String> cut = world.storage.read("m", 0).subList(0, 3);
        world.storage.write(new Storage.Write("m", revision, revision, 0, cut, OptionalLong.empty()));

        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> on(two).table().submit(BOB, new Dice.Hide("again")))
                .withMessageContaining("missing from its end");
    }

    @Test
    void anyMutationOfALogPlaysOnOrIsRefused() throws Exception {
        Random random = new Random(1);
        List<String> values =
                List.of("0", "-1", "2", "9", "99999999999", "9007199254740992", "null", "\"\"", "{}", "[]");
        int opened = 0;
        for (int run = 0; run < 1500; run++) {
            List<String> log = new ArrayList<>(GOLDEN);
            int position = random.nextInt(log.size());
            String entry = log.get(position);
            int at = random.nextInt(Math.min(entry.length(), 400));
            String other = log.get(random.nextInt(log.size()));
            log.set(
                    position,
                    switch (run % 4) {
                        case 0 -> entry.substring(0, at) + (char) random.nextInt(128) + entry.substring(at + 1);
                        case 1 -> other.replaceFirst("\"position\":\\d+", "\"position\":" + position);
                        default ->
                            entry.substring(0, at)
                                    + entry.substring(at)
                                            .replaceFirst(
                                                    ":(\\d+|\"[^\"]*\")",
                                                    ":" + values.get(random.nextInt(values.size())));
                    });
            opened += FuzzTarget.playsOnOrIsRefused(log.subList(0, run % 7 == 0 ? position + 1 : log.size())) ? 1 : 0;
        }

        assertThat(opened).isBetween(100, 1400);
    }
}
