package dev.facedown.suites;

import static dev.facedown.suites.AuditedGame.saveOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.table.JsonException;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.game.GameState;
import dev.facedown.testkit.internal.Playthrough;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Every honest game passes an audit, and a forgery with fresh checksums is named by its version. */
@StatisticsReport(onFailureOnly = true)
public interface AuditContract<C, E, V> extends Contract<C, E, V> {

    /** Returns the save with some of its text erased, or as it is if none can be. */
    default Save withSomeTextErased(Save save, Random random) {
        return save;
    }

    private AuditedGame<C, E, V> whole(long seed) {
        return new AuditedGame<>(subject(), seed, save -> save);
    }

    private AuditedGame<C, E, V> erased(long seed) {
        Random random = Playthrough.random(seed + 1);
        return new AuditedGame<>(subject(), seed, save -> withSomeTextErased(save, random));
    }

    private OptionalLong auditWith(AuditedGame<C, E, V> game, int version, Consumer<ObjectNode> forgery) {
        List<ObjectNode> lines = game.lines();
        forgery.accept(lines.get(version));
        return subject().type().audit(saveOf(lines), game.source);
    }

    @Property(seed = SEED, tries = 25)
    default void anHonestGamePassesAtAnyVersionWhateverWasErasedOrDrawnFromTheSource(@ForAll long seed) {
        var game = erased(seed);
        String save = game.table.save();
        game.source.nextInt(6);

        assertThat(subject().type().audit(save, game.source)).isEmpty();
        Save earlier = Save.of(save).withVersion(game.random.nextInt((int) game.table.version()));
        assertThat(subject().type().audit(earlier, game.source)).isEmpty();
        var rewound = subject().type().restore(earlier).random(game.source).open();
        Playthrough.playOn(subject(), rewound, game.random);
        assertThat(subject().type().audit(rewound.save(), game.source)).isEmpty();

        for (String key : List.of("\"claimants\"", "\"timedOut\"", "\"aborted\"")) {
            Tally.count(save.contains(key) ? key : "no " + key);
            Tally.requireAtLeast(1, key);
        }
    }

    @Property(seed = SEED, tries = 12)
    default void anyOtherEventOrCountOfDrawsIsNamedByItsVersion(@ForAll long seed) {
        var game = seed % 2 == 0 ? whole(seed) : erased(seed);
        List<ObjectNode> lines = game.lines();
        for (int i = 0; i < 12; i++) {
            int version = i == 0 ? 0 : i == 1 ? lines.size() - 1 : game.random.nextInt(lines.size());
            JsonNode events = lines.get(version).get("events");
            JsonNode forged = Trees.MAPPER.readTree(Trees.withAnotherValue(events.toString(), game.random));
            if (!areTheSame(events, forged) && !mayBeTakenOnTrust(events)) {
                assertThat(auditWith(game, version, line -> line.set("events", forged)))
                        .hasValue(version);
                Tally.count("forged");
            }
            int draws = lines.get(version).get("draws").asInt() + (game.random.nextBoolean() ? 1 : -1);
            assertThat(auditWith(game, version, line -> line.put("draws", draws)))
                    .hasValue(version);
        }
        Tally.requireAtLeast(60, "forged");
    }

    /** Returns whether these events hold something that an audit cannot check since an erasure. */
    default boolean mayBeTakenOnTrust(JsonNode events) {
        return false;
    }

    private boolean areTheSame(JsonNode events, JsonNode others) {
        try {
            return read(events).equals(read(others));
        } catch (JsonException unreadable) {
            return false;
        }
    }

    private List<E> read(JsonNode events) {
        return events.valueStream()
                .map(event -> subject().json().readEvent(event.toString()))
                .toList();
    }

    @Property(seed = SEED, tries = 10)
    default void aWrongSecretGivesTheFirstVersionThatATableWithItPlaysOtherwise(@ForAll long seed) {
        var game = whole(seed);
        RandomSource wrong = game.freshSource();
        Table<C, E, V> other = game.opened(wrong);
        String save = game.table.save();
        int version = 0;
        while (save.startsWith(other.save()) && version < game.turns.size()) {
            game.turns.get(version++).accept(other);
        }

        OptionalLong expected = save.equals(other.save()) ? OptionalLong.empty() : OptionalLong.of(version);
        assertThat(subject().type().audit(save, wrong)).isEqualTo(expected);
        Tally.count(expected.isPresent() ? "differs" : "the same");
        Tally.requireAtLeast(7, "differs");
    }

    @Property(seed = SEED, tries = 10)
    default void aMoveThatTheRulesRefuseIsADifferenceEvenWithNoEvents(@ForAll long seed) {
        var game = erased(seed);
        int version = 1 + game.random.nextInt((int) game.table.version());
        GameState<C, E, V> before =
                subject().game().state(Save.of(game.table.save()).withVersion(version - 1));
        List<ObjectNode> refused = new ArrayList<>();
        for (Seat seat : game.seats()) {
            if (!before.awaiting().contains(seat)) {
                refused.add(byNobody(version).put("seat", seat.index()).put("timedOut", true));
            }
            subject().commandsToTry(before.view(seat), game.random).stream()
                    .filter(command -> before.check(seat, command).isPresent())
                    .limit(2)
                    .forEach(command -> refused.add(byNobody(version)
                            .put("seat", seat.index())
                            .set(
                                    "command",
                                    Trees.MAPPER.readTree(subject().json().writeCommand(command)))));
        }
        refused.add(byNobody(version).put("seat", game.table.players()).put("timedOut", true));
        refused.add(byNobody(version));

        List<ObjectNode> lines = game.lines();
        JsonNode recordedEvents = lines.get(version).get("events");
        for (ObjectNode line : refused) {
            lines.set(version, line);
            assertThat(subject().type().audit(saveOf(lines), game.source)).hasValue(version);
            if (line.has("seat")) {
                line.set("events", recordedEvents);
                assertThat(subject().type().audit(saveOf(lines), game.source)).hasValue(version);
            }
        }
    }

    private static ObjectNode byNobody(int version) {
        ObjectNode line =
                Trees.MAPPER.createObjectNode().put("version", version).put("draws", 0);
        line.putArray("events");
        return line;
    }

    @Property(seed = SEED, tries = 3)
    default void aHeaderOfNoGameOrAMoveAfterTheEndIsADifference(@ForAll long seed) {
        var game = whole(seed);
        assertThat(auditWith(game, 0, header -> header.put("players", 1000))).hasValue(0);
        assertThat(auditWith(game, 0, header -> header.put("rules", 1))).hasValue(0);
        assertThat(auditWith(game, 0, header -> header.remove("players"))).hasValue(0);

        List<ObjectNode> lines = game.lines();
        int next = lines.size();
        lines.add(lines.get(next - 1).deepCopy().put("version", next));
        assertThat(subject().type().audit(saveOf(lines), game.source)).hasValue(next);
        assertThat(subject().type().audit(Save.of(saveOf(lines)).withVersion(next - 1), game.source))
                .isEmpty();
    }

    @Property(seed = SEED, tries = 3)
    default void damageIsAnErrorEvenAfterAForgedLine(@ForAll long seed) {
        var game = whole(seed);
        List<ObjectNode> lines = game.lines();
        lines.get(0).put("events", "forged");
        String save = saveOf(lines);
        int last = lines.size() - 1;

        assertThat(subject().type().audit(save, game.source)).hasValue(0);
        assertRefused(
                Save.of(save.replace("\"version\":" + last, "\"x\":0,\"version\":" + last)), SaveException.DAMAGED);
        assertRefused(Save.of(save.substring(0, save.length() - 5)), SaveException.TORN);
        assertRefused(Save.of(save).withVersion(last + 1), SaveException.GAP);
        assertRefused(Save.of(save).withMaxBytes(100), SaveException.TOO_LARGE);
        lines.get(0).put("game", "chess");
        assertRefused(Save.of(saveOf(lines)), SaveException.OTHER_GAME);
    }

    private void assertRefused(Save save, String code) {
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> subject().type().audit(save, RandomSource.seeded(1)))
                .matches(refusal -> refusal.code().equals(code), code);
    }

    @Property(seed = SEED, tries = 10)
    default void onlyAGameWithAnOlderFormatAndSourceMayLackItsClaimants(@ForAll long seed) {
        var game = whole(seed);
        RandomSource older = ownSourceLike(game.source);
        List<ObjectNode> lines = game.lines();
        int[] races = IntStream.range(0, lines.size())
                .filter(version -> lines.get(version).has("claimants"))
                .toArray();
        Tally.count(races.length > 1 ? "races" : "too few");
        Tally.requireAtLeast(4, "races");
        if (races.length > 1) {
            lines.get(0).put("format", 1 + game.random.nextInt(2));
            lines.get(races[1]).remove("claimants");
            assertThat(subject().type().audit(saveOf(lines), older))
                    .as("once claimants have been recorded")
                    .hasValue(races[1]);
            lines.forEach(line -> line.remove("claimants"));
            assertThat(subject().type().audit(saveOf(lines), older)).isEmpty();
            assertThat(subject().type().audit(saveOf(lines), game.source))
                    .as("with a keyed source, which no release with an older format had")
                    .hasValue(races[0]);
            lines.get(races[1]).put("draws", lines.get(races[1]).get("draws").asInt() + 1);
            assertThat(subject().type().audit(saveOf(lines), older)).hasValue(races[1]);
            lines.get(0).put("format", 3);
            assertThat(subject().type().audit(saveOf(lines), older)).hasValue(races[0]);
        }
    }

    private static RandomSource ownSourceLike(RandomSource source) {
        return new RandomSource() {
            @Override
            public int nextInt(int bound) {
                return source.nextInt(bound);
            }

            @Override
            public RandomSource after(long draws) {
                return source.after(draws);
            }
        };
    }
}
