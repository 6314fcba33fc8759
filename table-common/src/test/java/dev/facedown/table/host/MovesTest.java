package dev.facedown.table.host;

import static dev.facedown.table.host.Occupant.bot;
import static dev.facedown.table.host.Occupant.person;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.JsonException;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.StoreException;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Creating matches, and moving in them from any server. */
class MovesTest extends HostFixture {

    @Test
    void aMatchIsTheSameOnEveryServerAndAfterARestart() {
        var match = rolling(PEOPLE);
        var other = on(two);

        other.table().submit(ANN, ROLL).orThrow();
        assertThat(match.table().awaiting()).containsExactly(BOB);
        match.table().submit(BOB, ROLL).orThrow();
        String save = other.table().save();
        one.crash();
        two.crash();

        var restarted = world.start().host.find("m").orElseThrow();
        assertThat(restarted.table().save()).isEqualTo(save).hasLineCount(6);
        assertThat(restarted.type()).isEqualTo(DICE);
        assertThat(restarted.occupants()).containsExactly(person("ann"), person("bob"), person("cho"));
    }

    @Test
    void aMoveThatMeetsNoRaceCostsOneCall() {
        var table = rolling(PEOPLE).table();
        int before = one.storage.calls.get();

        table.submit(ANN, ROLL).orThrow();

        assertThat(one.storage.calls).hasValue(before + 1);
    }

    @Test
    void aServerThatIsBehindCatchesUpBeforeItAnswers() {
        var match = rolling(PEOPLE);
        var other = on(two).table();

        match.table().submit(roll(ANN, "a")).orThrow();
        assertThat(other.submit(roll(BOB, "b").withVersion(4)).orThrow().version())
                .isEqualTo(5);
        assertThat(codeOf(match.table().submit(BOB, ROLL))).isEqualTo(Rejection.NOT_AWAITED);
        match.table().submit(roll(CHO, "c")).orThrow();
        assertThat(other.submit(roll(CHO, "c")).orThrow().isRepeat()).isTrue();
    }

    @Test
    void theLoserOfARaceDecidesAgain() {
        var table = one.host.create("m", DICE, PEOPLE).table();
        one.storage.onNextWriteTo("m", (write, call) -> {
            on(two).table().submit(BOB, new Dice.Hide("first")).orThrow();
            return call.call();
        });

        assertThat(table.submit(ANN, new Dice.Hide("second")).orThrow().version())
                .isEqualTo(2);
        assertThat(on(two).table().save()).isEqualTo(table.save());
    }

    @Test
    void aMoveWhoseAcknowledgementWasLostIsPlayedOnceEvenWithNoId() {
        var table = rolling(PEOPLE).table();
        one.storage.onNextWriteTo("m", (write, call) -> {
            call.call();
            on(two).table().submit(BOB, ROLL).orThrow();
            on(two).table().submit(CHO, ROLL).orThrow();
            throw new IOException("connection reset");
        });

        var result = table.submit(ANN, ROLL).orThrow();

        assertThat(result.version()).isEqualTo(4);
        assertThat(result.isRepeat()).isFalse();
        assertThat(table.version()).isEqualTo(6);
    }

    @Test
    void aWriteThatGetsThroughAfterItWasReadBackIsPlayedOnce() {
        var table = rolling(PEOPLE).table();
        one.storage.onNextWriteTo("m", (write, late) -> {
            one.storage.onNextWriteTo("m", (again, call) -> {
                late.call();
                return call.call();
            });
            throw new IOException("timed out");
        });

        assertThat(table.submit(ANN, ROLL).orThrow().version()).isEqualTo(4);
        assertThat(table.version()).isEqualTo(4);
    }

    @Test
    void aRetryAfterAnUnknownResultGetsItsRepeat() {
        var table = rolling(PEOPLE).table();
        List<Callable<?>> late = new ArrayList<>();
        one.storage.onNextWriteTo("m", (write, call) -> {
            call.call();
            late.add(call);
            one.storage.fault = FaultyStorage.DOWN;
            throw new IOException("connection reset");
        });
        ErrorOutput.of(
                () -> assertThatExceptionOfType(StoreException.class).isThrownBy(() -> table.submit(roll(ANN, "a"))));
        assertThat(late).hasSize(1);
        assertThat(table.version()).isEqualTo(3);

        one.storage.fault = FaultyStorage.NONE;

        assertThat(table.submit(roll(ANN, "a")).orThrow().isRepeat()).isTrue();
        assertThat(table.version()).isEqualTo(4);
    }

    @Test
    void neitherAnExceptionNorTheLogQuotesWhatTheStorageWasGiven() {
        var table = one.host.create("m", DICE, PEOPLE).table();
        one.storage.fault = (write, call) -> {
            if (write != null && write.id().equals("m")) {
                throw new IOException("refused " + write.entries());
            }
            return call.call();
        };

        String log = ErrorOutput.of(() -> {
            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> table.submit(ANN, new Dice.Hide("pelican")))
                    .withMessage("the storage failed with java.io.IOException");
            world.pass(3000);
        });

        assertThat(log).containsOnlyOnce("Match[m] is held up").doesNotContain("pelican", "revision");
    }

    @Test
    void serialisersRefuseWhatLeadsToSecrets() {
        var match = rolling(PEOPLE);
        var write = new Storage.Write("m", 0, 1, 0, List.of("secret"), OptionalLong.empty());

        for (Object secret : List.of(match, match.table(), one.host, world.storage, write)) {
            assertThatExceptionOfType(UnsupportedOperationException.class).isThrownBy(() -> new Gson().toJson(secret));
            assertThatExceptionOfType(IOException.class)
                    .isThrownBy(() -> new ObjectMapper().writeValueAsString(secret));
            assertThat(secret.toString()).doesNotContain("secret");
        }
        assertThat(new ObjectMapper()
                        .valueToTree(List.of(person("ann"), bot("casual")))
                        .toString())
                .isEqualTo("[{\"person\":\"ann\"},{\"bot\":\"casual\"}]");
        assertThat(PEOPLE.toString()).doesNotContain("ann");
    }

    @Test
    void claimsThatArriveTogetherAreDrawnFor() {
        var table = rolling(PEOPLE).table();

        var results = on(two).table()
                .submitTogether(List.of(Request.of(CHO, new Dice.Claim()), Request.of(BOB, new Dice.Claim())));

        assertThat(codeOf(results.get(0))).isEqualTo(Rejection.OUTDRAWN);
        assertThat(table.awaiting()).containsExactly(BOB);
    }

    @Test
    void aBadSetupStoresNothing() throws Exception {
        for (String id : List.of("", "a\0b", "\uD800", "x".repeat(256), "facedown:heartbeat")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> one.host.create(id, DICE, PEOPLE))
                    .withMessageContaining("1 to 255 characters");
            assertThat(one.host.find(id)).isEmpty();
            assertThat(one.host.delete(id)).isFalse();
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> one.host.create("m", DICE, MatchSetup.of(person("ann"), bot("genius"))))
                .withMessageContaining("[random, casual]");
        assertThatIllegalArgumentException().isThrownBy(() -> one.host.create("m", DICE, MatchSetup.of(person(""))));
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> one.host.create("m", DICE, PEOPLE.rules("{\"roles\":1}")));
        assertThatIllegalArgumentException().isThrownBy(() -> person("x".repeat(256)));

        assertThat(stored("m")).isEmpty();
        assertThatExceptionOfType(NoSuchElementException.class).isThrownBy(() -> on(one));
    }

    @Test
    void anIdIsCreatedOnce() {
        one.storage.onNextWriteTo("m", (write, call) -> {
            call.call();
            throw new IOException("connection reset");
        });
        var match = rolling(PEOPLE);

        assertThatIllegalStateException().isThrownBy(() -> two.host.create("m", DICE, PEOPLE));
        assertThatIllegalStateException().isThrownBy(() -> one.host.create("m", DICE, PEOPLE));
        assertThat(match.table().version()).isEqualTo(3);
    }

    @Test
    void aMatchGoesOnFromASaveWithFreshClocks() {
        var table = DiceGame.rolling(DiceGame.table(9));
        table.submit(roll(ANN, "a")).orThrow();
        table.submit(BOB, ROLL).orThrow();
        Save save = Save.of("\uFEFF" + table.save().replace("\n", "\r\n")).withVersion(4);

        one.host.create("m", DICE, TIMED, save);

        assertThat(on(two).deadlines()).containsEntry(BOB, world.in(30_000)).hasSize(1);
        assertThat(on(two).table().submit(roll(ANN, "a")).orThrow().isRepeat()).isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> one.host.create("n", DICE, MatchSetup.of(person("a"), person("b")), save))
                .withMessage("the save has 3 seats, and the setup has 2");
    }

    @Test
    void aMatchsOwnRandomSourceStaysInStepAcrossServers() {
        var first = world.start(options -> options.random(id -> RandomSource.seeded(id.length())));
        var second = world.start(options -> options.random(id -> RandomSource.seeded(id.length())));
        var plain = DiceGame.rolling(DiceGame.table(60).random(RandomSource.seeded(1)));
        rolling(first.host.create("m", DICE, PEOPLE));
        var tables = List.of(on(first).table(), on(second).table());

        for (int move = 0; move < 20; move++) {
            var seat = plain.awaiting().get(0);
            assertThat(tables.get(move % 2).submit(seat, ROLL)).isEqualTo(plain.submit(seat, ROLL));
        }
    }

    @Test
    void aHostServesOnlyTheGamesThatItWasGiven() {
        rolling(PEOPLE);
        var choosy = world.start(options -> options.games()).host;

        assertThatIllegalArgumentException()
                .isThrownBy(() -> choosy.create("n", DICE, PEOPLE))
                .withMessage("this host serves []: add dice to its builder's games");
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> choosy.find("m"))
                .matches(refusal -> refusal.code().equals(SaveException.OTHER_GAME));
        var own = withBots(() -> view -> Optional.empty());
        assertThat(on(world.start(options -> options.games(own))).type()).isSameAs(own);
    }

    @Test
    void aBotAtTheTableItselfPlaysUntilItsSubscriptionIsClosed() {
        var match = rolling(PEOPLE);
        var seated = match.table().seat(BOB, DICE.bot("casual", Locale.ENGLISH, RandomSource.secure()));

        on(two).table().submit(ANN, ROLL).orThrow();
        on(two).pause();
        world.pass(1000);
        assertThat(match.table().awaiting()).containsExactly(BOB);
        on(two).resume();
        world.pass(1000);
        assertThat(match.table().updateAt(Viewer.spectator(), 5).timedOut()).isFalse();

        seated.close();
        match.table().submit(CHO, ROLL).orThrow();
        match.table().submit(ANN, ROLL).orThrow();
        world.pass(1000);
        assertThat(match.table().awaiting()).containsExactly(BOB);
    }

    @Test
    void aClosedHostChangesNothingAndLeavesNoTask() {
        var match = rolling(TIMED);
        two.stop();

        one.host.close();
        world.pass(60_000);

        assertThat(one.tasks).isEmpty();
        assertThatIllegalStateException().isThrownBy(() -> match.table().submit(ANN, ROLL));
        assertThatIllegalStateException().isThrownBy(() -> one.host.create("n", DICE, PEOPLE));
        one.host.advance();
        assertThat(match.table().version()).isEqualTo(3);
    }

    @Test
    void aRandomSourceThatHasRunOutIsLoggedAndNotTakenForADeletion() {
        var server = world.start(options -> options.random(id -> bound -> {
            throw new NoSuchElementException();
        }));
        rolling(TIMED);
        one.stop();
        two.stop();

        assertThat(ErrorOutput.of(() -> world.pass(35_000))).contains("Match[m] is held up");
        assertThat(on(server).table().version()).isEqualTo(3);
    }

    @Test
    void aRefusalNamesWhatTheStorageIsDownWith() {
        var table = rolling(PEOPLE).table();
        one.storage.fault = FaultyStorage.DOWN;

        ErrorOutput.of(() -> assertThatExceptionOfType(StoreException.class)
                .isThrownBy(() -> table.submit(ANN, ROLL))
                .withMessageContaining("no route"));
    }

    @Test
    void aDamagedFileIsADamagedMatchThatCanBeDeleted(@TempDir Path folder) throws Exception {
        var scheduler = Executors.newScheduledThreadPool(1);
        try (Storage files = Storage.files(folder);
                Host host = Host.builder(files).open(scheduler)) {
            rolling(host.create("m", DICE, PEOPLE));
        }
        try (var logs = Files.list(folder.resolve("facedown-storage/logs"))) {
            for (Path log : logs.toList()) {
                Files.writeString(log, Files.readString(log).replace("secret of seat 0", "secret of seat 9"));
            }
        }

        try (Storage files = Storage.files(folder);
                Host host = Host.builder(files).open(scheduler)) {
            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(() -> host.find("m"))
                    .withMessageContaining(".log is damaged");
            assertThat(host.delete("m")).isTrue();
        }
        scheduler.shutdown();
    }
}
