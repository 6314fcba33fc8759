package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.table.GameJson;
import dev.facedown.table.JsonException;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.json.Json;
import dev.facedown.testkit.internal.Playthrough;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** Everything goes to JSON and back unchanged, and bad JSON gets our own error. */
public interface JsonContract<C, E, V> extends Contract<C, E, V> {

    @Property(seed = SEED, tries = 15)
    default void everythingComesBackFromJsonEqualHoweverItIsSpelled(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        GameJson<C, E, V> json = subject().json();
        Playthrough<C, E, V> game = play(seed);
        Table<C, E, V> table = game.builder().open();
        for (Playthrough.Turn<C> turn : game.turns) {
            assertComesBack(turn.playAt(table), json::writeResult, json::readResult, random);
            Viewer viewer = game.viewers().get(random.nextInt(game.viewers().size()));
            Update<E, V> update = table.updateAt(viewer, table.version());
            assertComesBack(update, json::writeUpdate, json::readUpdate, random);
            assertThat(json.readView(json.writeView(update.view()))).isEqualTo(update.view());
            update.events().forEach(event -> assertComesBack(event, json::writeEvent, json::readEvent, random));
            if (turn.command() != null) {
                assertComesBack(turn.command(), json::writeCommand, json::readCommand, random);
                Result<E> refusal = table.submit(turn.request().withId("late").withVersion(Long.MAX_VALUE));
                assertThat(refusal).isInstanceOf(Result.Rejected.class);
                assertComesBack(refusal, json::writeResult, json::readResult, random);
            }
        }
    }

    @Property(seed = SEED, tries = 3)
    default void anUnknownKeyIsRefusedInACommandAndSkippedInAnUpdate(@ForAll long seed) {
        GameJson<C, E, V> json = subject().json();
        Update<E, V> update = play(seed).table.updateAt(Seat.of(0), 0);
        String later = json.writeUpdate(update).replace("{\"", "{\"novelty\":[1.5],\"");
        assertThat(json.readUpdate(later)).isEqualTo(update);
        String typo = json.writeCommand(subject().resign()).replace("{", "{\"novelty\":1,");
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> json.readCommand(typo))
                .withMessageStartingWith("$.novelty: the key is unknown");
    }

    @Property(seed = SEED, tries = 40)
    @StatisticsReport(onFailureOnly = true)
    default void mutatedJsonIsReadOrRefusedWithItsPath(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        GameJson<C, E, V> json = subject().json();
        Playthrough<C, E, V> game = play(seed);
        Update<E, V> update = game.table.updateAt(Seat.of(0), random.nextInt(Math.min(game.turns.size(), 60)));
        List<C> probes = subject().commandsToTry(update.view(), random);
        Map<String, Consumer<String>> readers = readers(subject());
        for (int i = 0; i < 6; i++) {
            Map<String, String> texts = new TreeMap<>(Map.of(
                    "command", json.writeCommand(probes.get(random.nextInt(probes.size()))),
                    "event",
                            json.writeEvent(
                                    update.events().get(i % update.events().size())),
                    "view", json.writeView(update.view()),
                    "update", json.writeUpdate(update),
                    "result", json.writeResult(Result.accepted(1, update.events(), false)),
                    "rules", game.table.rules()));
            texts.forEach((kind, text) -> {
                for (String mutated :
                        List.of(Trees.withAnotherCharacter(text, random), Trees.withAnotherValue(text, random))) {
                    // Every reader must stand any text, but only its own says how the mutation fared.
                    readers.forEach((readersKind, reader) -> {
                        boolean read = isRead(reader, mutated);
                        if (readersKind.equals(kind) && !mutated.equals(text)) {
                            Tally.count(kind + (read ? " read" : " refused"));
                        }
                    });
                }
            });
        }
        for (String kind : readers.keySet()) {
            Tally.requireAtLeast(8, kind + " read");
            Tally.requireAtLeast(150, kind + " refused");
        }
    }

    @Property(seed = SEED, tries = 8)
    @StatisticsReport(onFailureOnly = true)
    default void aViewWithAListThatIsFarTooLongIsReadOrRefused(@ForAll long seed) {
        Playthrough<C, E, V> game = play(seed);
        Consumer<String> reader = readers(subject()).get("view");
        for (Seat seat : game.seats()) {
            V view = game.table
                    .updateAt(seat, Math.min(game.table.version(), 80))
                    .view();
            for (String text : Trees.withALongerList(subject().json().writeView(view), 20)) {
                Tally.count(isRead(reader, text) ? "read" : "refused");
            }
        }
        // Refusals have no floor, since a simple game's view may put no limit on its lists.
        Tally.requireAtLeast(16, "read");
    }

    /** Whatever the text, each reader throws only its own exception, and what it does read can be written again. */
    static <C, E, V> void assertReadOrRefused(Subject<C, E, V> subject, String text) {
        readers(subject).values().forEach(reader -> isRead(reader, text));
    }

    private static <C, E, V> Map<String, Consumer<String>> readers(Subject<C, E, V> subject) {
        GameJson<C, E, V> json = subject.json();
        return new TreeMap<>(Map.<String, Consumer<String>>of(
                "command", text -> json.writeCommand(json.readCommand(text)),
                "event", text -> json.writeEvent(json.readEvent(text)),
                "view", text -> json.writeView(json.readView(text)),
                "update", text -> json.writeUpdate(json.readUpdate(text)),
                "result", text -> json.writeResult(json.readResult(text)),
                "rules", text -> subject.rulesCodec().read(Json.parse(text))));
    }

    private static boolean isRead(Consumer<String> reader, String text) {
        try {
            reader.accept(text);
            return true;
        } catch (JsonException refusal) {
            assertThat(refusal.path()).startsWith("$");
            return false;
        }
    }

    private static <T> void assertComesBack(
            T value, Function<T, String> write, Function<String, T> read, Random random) {
        String text = write.apply(value);
        T back = read.apply("\uFEFF" + Trees.respelled(text, random) + "\r\n");
        assertThat(back).isEqualTo(value).hasSameHashCodeAs(value);
        assertThat(write.apply(back)).isEqualTo(text);
    }
}
