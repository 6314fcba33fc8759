package dev.facedown.table.host;

import static dev.facedown.table.host.Occupant.person;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Erasing text, and deleting matches. */
class ErasingTest extends HostFixture {
    private static final String ANNS_WORD = "secret of seat 0";

    private static Save eraseAnn(Save save) {
        return DiceGame.erase(save, ANN);
    }

    @Test
    void anErasureLeavesNoTextAndKeepsClocksAndSubscriptions() throws Exception {
        var match = rolling(TIMED);
        List<Update<Dice.Event, Dice.View>> heard = new ArrayList<>();
        on(two).table().subscribe(ANN, heard::add);
        world.pass(10_000);
        match.extend(ANN, Duration.ofSeconds(1));
        match.pause();
        world.pass(1000);

        assertThat(match.rewrite(ErasingTest::eraseAnn)).isTrue();
        assertThat(match.rewrite(ErasingTest::eraseAnn)).isFalse();
        world.pass(1000);
        match.resume();

        assertThat(stored("m")).doesNotContain(ANNS_WORD).contains("secret of seat 1");
        assertThat(on(two).table().save()).isEqualTo(match.table().save()).doesNotContain(ANNS_WORD);
        assertThat(on(two).deadlines()).containsExactly(entry(ANN, world.in(21_000)));
        match.table().submit(roll(ANN, "a").withVersion(3)).orThrow();
        world.pass(1000);
        assertThat(heard).extracting(Update::erased).containsExactly(false, true, false);
        assertThat(heard.get(1).view().word()).isEmpty();
    }

    @Test
    void aServerThatHasNotHeardOfAnErasureStoresNothingStale() throws Exception {
        var match = rolling(PEOPLE);
        two.storage.onNextWriteTo("m", (write, call) -> {
            match.rewrite(ErasingTest::eraseAnn);
            return call.call();
        });

        assertThat(on(two).table().submit(ANN, ROLL).orThrow().version()).isEqualTo(5);

        assertThat(on(world.start()).table().save()).hasLineCount(6);
        assertThat(stored("m")).doesNotContain(ANNS_WORD);
    }

    @Test
    void anErasureThatLosesARaceIsMadeAgainWithTheNewMove() throws Exception {
        var match = rolling(PEOPLE);
        one.storage.onNextWriteTo("m", (write, call) -> {
            on(two).table().submit(ANN, ROLL).orThrow();
            return call.call();
        });

        match.rewrite(save -> DiceGame.erase(DiceGame.erase(save, ANN), BOB));

        assertThat(on(two).table().updatesSince(ANN, 3))
                .extracting(Update::erased)
                .containsExactly(false, true, true);
        assertThat(stored("m")).doesNotContain(ANNS_WORD, "secret of seat 1");
    }

    @Test
    void aSubscriberThatIsBehindIsNotSentTheErasedText() {
        var match = rolling(PEOPLE);
        List<String> words = new ArrayList<>();
        match.table().subscribe(ANN, -1, update -> words.add(update.view().word()));

        match.rewrite(ErasingTest::eraseAnn);
        world.pass(0);

        assertThat(words).hasSize(5).containsOnly("");
    }

    @Test
    void onlyAnErasureOfTheMatchItselfIsStored() throws Exception {
        var match = rolling(PEOPLE);
        String before = stored("m");
        List<UnaryOperator<Save>> wrong = List.of(
                save -> Save.of(""),
                save -> Save.of("nonsense"),
                save -> Save.of(save.text().replace(ANNS_WORD, "")),
                save -> DiceGame.erase(save.withVersion(2), ANN),
                save -> Save.of(save.text().substring(0, save.text().indexOf('\n'))),
                save -> DiceGame.erase(
                        Save.of(DiceGame.rolling(DiceGame.table(5)).save()), ANN),
                save -> {
                    var table = DiceGame.restore(save.text());
                    table.abort();
                    return DiceGame.erase(Save.of(table.save()), ANN);
                });

        for (UnaryOperator<Save> rewrite : wrong) {
            assertThatIllegalArgumentException().isThrownBy(() -> match.rewrite(rewrite));
        }
        assertThatIllegalStateException()
                .isThrownBy(() -> match.rewrite(save -> {
                    match.pause();
                    return save;
                }));
        assertThat(stored("m")).isEqualTo(before);
    }

    @Test
    void anErasureCannotBeGivenToTheTableAlone() {
        var table = rolling(PEOPLE).table();
        table.catchUp(table.save().lines().toList());
        List<String> erased = eraseAnn(Save.of(table.save())).text().lines().toList();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.catchUp(erased))
                .withMessageContaining("rewrite");
    }

    @Test
    void aDeletedMatchIsGoneFromEveryServer() throws Exception {
        var match = rolling(TIMED);
        var other = on(two);
        List<Long> heard = versionsHeard(other);
        world.pass(0);

        assertThat(one.host.delete("m")).isTrue();

        assertThatExceptionOfType(NoSuchElementException.class)
                .isThrownBy(() -> other.table().submit(ANN, ROLL));
        assertThatExceptionOfType(NoSuchElementException.class)
                .isThrownBy(() -> match.table().view(ANN));
        world.pass(60_000);
        assertThat(two.host.find("m")).isEmpty();
        assertThat(two.host.delete("m")).isFalse();
        assertThat(stored("m")).isEmpty();
        assertThat(world.storage.nextDue()).isEmpty();
        assertThat(heard).containsExactly(3L);
    }

    @Test
    void aStaleServerCannotMoveInANewMatchWithTheSameIdAndLength() {
        rolling(PEOPLE);
        var stale = on(two);
        one.host.delete("m");
        var fresh = rolling(PEOPLE);

        assertThatExceptionOfType(NoSuchElementException.class)
                .isThrownBy(() -> stale.table().submit(ANN, ROLL));

        assertThat(fresh.table().version()).isEqualTo(3);
        on(two).table().submit(ANN, ROLL).orThrow();
        assertThatExceptionOfType(NoSuchElementException.class).isThrownBy(stale::pause);
        assertThat(on(two)).isEqualTo(fresh).hasSameHashCodeAs(fresh).isNotEqualTo(stale);
    }

    @Test
    void aDeletionThatLosesARaceToAMoveIsMadeAgain() throws Exception {
        rolling(PEOPLE);
        one.storage.onNextWriteTo("m", (write, call) -> {
            on(two).table().submit(ANN, ROLL).orThrow();
            return call.call();
        });

        assertThat(one.host.delete("m")).isTrue();

        assertThat(stored("m")).isEmpty();
    }

    @Test
    void aDeletionWhoseAcknowledgementWasLostSparesTheNextMatchWithItsId() {
        rolling(PEOPLE);
        one.storage.onNextWriteTo("m", (write, call) -> {
            call.call();
            two.host.create("m", DICE, PEOPLE);
            throw new IOException("connection reset");
        });

        assertThat(one.host.delete("m")).isTrue();

        assertThat(on(one).table().version()).isZero();
    }

    @Test
    void aServerThatHasTheDeletedMatchFindsOrCreatesTheNewOne() {
        rolling(PEOPLE);
        two.host.delete("m");
        two.host.create("m", DICE, PEOPLE);
        assertThat(on(one).table().version()).isZero();

        one.host.delete("m");
        assertThat(rolling(two.host.create("m", DICE, PEOPLE)).table().version())
                .isEqualTo(3);
    }

    @Test
    void anotherServersErasureIsReadBeforeAListenerThatIsBehindIsTold() {
        List<Integer> loadsWhenTold = new ArrayList<>();
        World.Server listening = world.new Server(0);
        listening.open(
                options -> options.listener((match, update) -> loadsWhenTold.add(listening.storage.loads.get())));
        rolling(listening.host.create("m", DICE, PEOPLE));

        on(two).rewrite(ErasingTest::eraseAnn);
        world.pass(0);

        assertThat(loadsWhenTold).containsExactly(1, 1, 1, 1);
    }

    @Test
    void anErasureMayReadItsMatchWhileAnotherServerMoves() throws Exception {
        var match = rolling(PEOPLE);

        match.rewrite(save -> {
            on(two).table().submit(roll(ANN, "a")).orThrow();
            return DiceGame.erase(save, Seat.of(match.occupants().indexOf(person("ann"))));
        });

        assertThat(stored("m")).doesNotContain(ANNS_WORD);
        assertThat(match.table().version()).isEqualTo(5);
    }

    @Test
    void watchersOnEveryServerFindOutAboutADeletion() {
        var match = rolling(PEOPLE);
        List<Long> heard = versionsHeard(match);
        List<Boolean> found = new ArrayList<>();
        for (World.Server server : world.servers) {
            var watched = on(server);
            watched.watch(() -> found.add(server.host.find("m").isPresent()));
            watched.watch(watched::deadlines);
        }
        world.pass(0);

        match.table().abort().orThrow();
        one.host.delete("m");

        assertThat(ErrorOutput.of(() -> world.pass(5000))).isEmpty();
        assertThat(found).containsExactly(true, true, false, false);
        assertThat(heard).containsExactly(3L, 4L);
    }
}
