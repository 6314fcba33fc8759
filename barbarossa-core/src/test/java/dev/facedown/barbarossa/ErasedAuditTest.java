package dev.facedown.barbarossa;

import static dev.facedown.suites.AuditedGame.saveOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.suites.AuditedGame;
import dev.facedown.suites.Contract;
import dev.facedown.suites.Forgery;
import dev.facedown.suites.Tally;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.testkit.internal.Playthrough;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.StatisticsReport;
import tools.jackson.databind.node.ObjectNode;

/** After an erasure an audit believes only what depends on the erased text. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class ErasedAuditTest {
    private static final RandomSource SOURCE = RandomSource.keyed(new byte[16]);
    private static final Seat GUESSER = Seat.of(0);
    private static final Seat MAKER = Seat.of(1);

    /** The version of the guess in {@link #guessed}. */
    private static final int GUESS = 13;

    static Save withSomeTextErased(Save save, Random random) {
        var table = Barbarossa.restore(save).open();
        try {
            return switch (random.nextInt(3)) {
                case 0 -> Barbarossa.erase(save, Seat.of(random.nextInt(table.players())));
                case 1 -> Barbarossa.eraseShape(save, random.nextInt(6));
                default -> Barbarossa.eraseVersion(save, random.nextInt((int) table.version() + 1));
            };
        } catch (IllegalStateException | IllegalArgumentException inPlayOrNoText) {
            return save;
        }
    }

    /** Returns a game in which the first seat has guessed at a sculpture of an ox. */
    private static Table<BarbarossaCommand, BarbarossaEvent, BarbarossaView> guessed(String judging, String guess) {
        var table = Barbarossa.type()
                .table(3, "{\"judging\":\"" + judging + "\"}")
                .random(SOURCE)
                .open();
        for (int sculpture = 0; sculpture < 9; sculpture++) {
            table.submit(Seat.of(sculpture / 3), new Sculpt("ox")).orThrow();
        }
        table.submit(GUESSER, new SpendGems(6)).orThrow();
        table.submit(GUESSER, new Ask(3, "Does it moo?")).orThrow();
        table.submit(MAKER, new BarbarossaCommand.Answer(Reply.NO)).orThrow();
        assertThat(table.submit(GUESSER, new Guess(3, guess)).orThrow().version())
                .isEqualTo(GUESS);
        if (judging.equals("maker")) {
            table.timeOut(MAKER, table.version()).orThrow();
        }
        table.submit(MAKER, new Roll()).orThrow();
        table.abort().orThrow();
        return table;
    }

    private static OptionalLong auditWith(Save save, String old, String replacement) {
        assertThat(save.text()).contains(old);
        List<String> lines = save.text().replace(old, replacement).lines().toList();
        return Barbarossa.type().audit(Forgery.withFreshChecksums(lines), SOURCE);
    }

    @Example
    void theEnginesVerdictOnAnErasedGuessIsBelievedButNotItsPoints() {
        for (String judging : List.of("maker", "automatic")) {
            int verdict = judging.equals("maker") ? GUESS + 1 : GUESS;
            Save wrong = Save.of(guessed(judging, "cow").save());
            Save right = Save.of(guessed(judging, "ox").save());
            for (Save save : List.of(wrong, right)) {
                for (Save erased : List.of(
                        Barbarossa.eraseVersion(save, GUESS),
                        Barbarossa.erase(save, GUESSER),
                        Barbarossa.erase(save, MAKER))) {
                    assertThat(Barbarossa.type().audit(erased, SOURCE)).isEmpty();
                }
            }
            Save erased = Barbarossa.erase(right, MAKER);
            assertThat(auditWith(erased, "\"points\":5,\"score\":5", "\"points\":6,\"score\":6"))
                    .hasValue(verdict);
            assertThat(auditWith(erased, "\"correct\":true", "\"correct\":false"))
                    .hasValue(verdict);
        }
    }

    @Example
    void theVerdictOnAGuessThatStillHasItsTextIsNotBelievedEvenAtAnErasedTopic() {
        for (String judging : List.of("maker", "automatic")) {
            int verdict = judging.equals("maker") ? GUESS + 1 : GUESS;
            Save right = Save.of(guessed(judging, "ox").save());
            assertThat(auditWith(right, "\"text\":\"ox\"", "\"text\":\"cow\"")).hasValue(verdict);
            assertThat(auditWith(Barbarossa.erase(right, MAKER), "\"text\":\"[…]\"", "\"text\":\"cow\""))
                    .hasValue(verdict);
        }
    }

    @Example
    void anErasedGuessIsStillForItsMakerToJudgeAndAnErasedMoveStillNeedsItsTurn() {
        Save automatic = Barbarossa.erase(Save.of(guessed("automatic", "ox").save()), MAKER);
        assertThat(auditWith(automatic, "\"automatic\"", "\"maker\"")).hasValue(GUESS);
        assertThat(auditWith(automatic, "\"seat\":0,\"version\":13", "\"seat\":2,\"version\":13"))
                .hasValue(GUESS);
        assertThat(auditWith(automatic, "\"seat\":1,\"version\":4", "\"seat\":0,\"version\":4"))
                .hasValue(4);

        Save timedOut = Barbarossa.erase(Save.of(guessed("maker", "ox").save()), MAKER);
        assertThat(auditWith(timedOut, "\"seat\":1,\"timedOut\"", "\"seat\":0,\"timedOut\""))
                .hasValue(GUESS + 1);
    }

    @Example
    void anErasedSculptureHasOnlyPlaceholdersAndDoesNotChooseWhoStarts() {
        Save erased = Barbarossa.erase(Save.of(guessed("maker", "cow").save()), Seat.of(2));

        assertThat(auditWith(erased, "\"letters\":[\"[…]\"]", "\"letters\":[\"c\"]"))
                .hasValue(7);
        assertThat(auditWith(erased, "\"reading\":\"[…]\"", "\"reading\":\"cow\""))
                .hasValue(7);
        assertThat(auditWith(erased, "{\"seat\":0,\"type\":\"turnBegan\"}", "{\"seat\":1,\"type\":\"turnBegan\"}"))
                .hasValue(9);
    }

    @Property(seed = Contract.SEED, tries = 20)
    @StatisticsReport(onFailureOnly = true)
    void aGameWithNoTextLeftPassesButNotWithAnotherDie(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        var game = new AuditedGame<>(new BarbarossaSubject(), seed, save -> withSomeTextErased(save, random));
        Save save = Save.of(game.table.save());
        for (int seat = 0; seat < game.table.players(); seat++) {
            save = Barbarossa.erase(save, Seat.of(seat));
        }
        assertThat(Barbarossa.type().audit(save, game.source)).isEmpty();

        game.table = Barbarossa.restore(save).open();
        List<ObjectNode> lines = game.lines();
        Tally.requireAtLeast(10, "a die");
        for (int version = lines.size() - 1; version > 0; version--) {
            if (lines.get(version).at("/events/0") instanceof ObjectNode die && die.has("pips")) {
                die.put("pips", die.get("pips").asInt() % 6 + 1);
                assertThat(Barbarossa.type().audit(saveOf(lines), game.source)).hasValue(version);
                Tally.count("a die");
                return;
            }
        }
    }
}
