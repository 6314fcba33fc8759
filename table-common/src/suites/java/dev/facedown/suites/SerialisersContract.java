package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.squareup.moshi.Moshi;
import dev.facedown.table.GameJson;
import dev.facedown.table.JsonException;
import dev.facedown.table.Message;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.table.json.Codecs;
import dev.facedown.testkit.internal.Playthrough;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Function;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tools.jackson.databind.node.ObjectNode;

/** With no set-up, Jackson writes and reads the game's own JSON, and no serialiser writes what holds every secret. */
public interface SerialisersContract<C, E, V> extends Contract<C, E, V> {
    com.fasterxml.jackson.databind.ObjectMapper JACKSON_2 = new com.fasterxml.jackson.databind.ObjectMapper();
    tools.jackson.databind.ObjectMapper JACKSON_3 = new tools.jackson.databind.json.JsonMapper();

    /** A host's own type, with one of ours inside. */
    record Envelope(Object content) {}

    @Property(seed = SEED, tries = 4)
    default void jacksonWritesWhatGameJsonDoes(@ForAll long seed) throws IOException {
        GameJson<C, E, V> json = subject().json();
        Playthrough<C, E, V> game = play(seed);
        Table<C, E, V> table = game.builder().open();
        for (Playthrough.Turn<C> turn : game.turns) {
            Result<E> result = turn.playAt(table);
            assertWrites(result, json.writeResult(result));
            Viewer viewer =
                    game.viewers().get((int) table.version() % game.viewers().size());
            Update<E, V> update = table.updateAt(viewer, table.version());
            assertWrites(update, json.writeUpdate(update));
            assertWrites(update.view(), json.writeView(update.view()));
            for (E event : update.events()) {
                assertWrites(event, json.writeEvent(event));
                Message message = subject().narrator(Locale.ENGLISH).message(event, viewer);
                assertWrites(message, json.writeMessage(message));
            }
            if (turn.command() != null) {
                assertWrites(turn.command(), json.writeCommand(turn.command()));
            }
        }
        Result<E> refusal =
                table.submit(Request.of(Seat.of(0), subject().resign()).withVersion(9999));
        assertWrites(refusal, json.writeResult(refusal));
        assertWrites(
                table.outcome().orElseThrow(),
                Codecs.OUTCOME.write(table.outcome().orElseThrow()).text());
        assertWrites(Map.of(Seat.of(1), List.of(Seat.of(2))), "{\"1\":[2]}");
    }

    static void assertWrites(Object value, String json) throws IOException {
        assertThat(JACKSON_2.writeValueAsString(value)).isEqualTo(json);
        assertThat(JACKSON_3.writeValueAsString(value)).isEqualTo(json);
        assertThat(JACKSON_3.writeValueAsString(new Envelope(value))).isEqualTo("{\"content\":" + json + "}");
    }

    @Example
    default void jacksonReadsEachCommandAsStrictlyAsGameJsonDoes() throws IOException {
        Random random = Playthrough.random(1);
        GameJson<C, E, V> json = subject().json();
        Map<Class<?>, C> samples = new LinkedHashMap<>(
                Map.of(subject().resign().getClass(), subject().resign()));
        for (Update<E, V> update : play(1).table.updatesSince(Seat.of(0), -1)) {
            subject()
                    .commandsToTry(update.view(), random)
                    .forEach(probe -> samples.putIfAbsent(probe.getClass(), probe));
        }
        assertThat(samples).containsOnlyKeys(subject().commandFamily().getPermittedSubclasses());
        for (C command : samples.values()) {
            for (Class<?> type : List.of(subject().commandFamily(), command.getClass())) {
                assertReadsAlike(json.writeCommand(command), type, json::readCommand);
            }
            if (!command.equals(subject().resign())) {
                String other = json.writeCommand(subject().resign());
                assertThatThrownBy(() -> JACKSON_3.readValue(other, command.getClass()))
                        .hasMessageContaining("$.type");
            }
        }
    }

    /** Tries a sound object, and then each way to spoil it. */
    static void assertReadsAlike(String sound, Class<?> type, Function<String, ?> ours) throws IOException {
        List<String> texts = new ArrayList<>(List.of(sound, "{}", "[]", "3", "true", "\"pass\""));
        texts.add("{\"novelty\":null," + sound.substring(1));
        ObjectNode tree = (ObjectNode) Trees.MAPPER.readTree(sound);
        for (String key : tree.propertyNames()) {
            texts.add("{\"" + key + "\":" + tree.get(key) + "," + sound.substring(1));
            texts.add(tree.deepCopy().without(key).toString());
            for (String value :
                    List.of("null", "1", "2.0", "1.5", "\"1\"", "\"true\"", "true", "[null]", "{}", "4294967297")) {
                texts.add(tree.deepCopy().set(key, Trees.MAPPER.readTree(value)).toString());
            }
        }
        for (String text : texts) {
            Object expected = orRefusal(() -> ours.apply(text), JsonException.class);
            assertThat(orRefusal(() -> JACKSON_2.readValue(text, type), IOException.class))
                    .as(text)
                    .isEqualTo(expected);
            assertThat(orRefusal(() -> JACKSON_3.readValue(text, type), tools.jackson.core.JacksonException.class))
                    .as(text)
                    .isEqualTo(expected);
        }
        assertThat(JACKSON_2.readValue(sound, type)).isEqualTo(ours.apply(sound));
    }

    private static Object orRefusal(Callable<?> reading, Class<? extends Exception> refusal) {
        try {
            return reading.call();
        } catch (Exception failure) {
            assertThat(failure).isInstanceOf(refusal);
            return "refused";
        }
    }

    @Example
    default void noSerialiserWritesAnyOfATableAStateAStepASaveAnEntryOrAReplay() {
        assertThat(new Gson().toJson(Optional.of(1)))
                .as("the JDK is open, as on Android")
                .contains("value");
        List<Object> secrets = new ArrayList<>();
        Table<C, E, V> table = play(1).builder().store(secrets::add).open();
        Save save = Save.of(table.save());
        GameState<C, E, V> state = subject().game().state(save);
        secrets.addAll(List.of(table, save, state, subject().game().restore(save)));
        secrets.addAll(List.of(state.abort(), state.abort().orThrow().state().abort()));
        table.abort().orThrow();
        secrets.add(subject().type().replay(table.save()));
        for (Object secret : secrets) {
            for (Object value : List.of(secret, new Envelope(secret))) {
                assertJacksonRefuses(value);
                StringWriter written = new StringWriter();
                assertThatThrownBy(() -> new Gson().toJson(value, written))
                        .isInstanceOf(UnsupportedOperationException.class);
                assertThat(written.toString()).isIn("{", "{\"content\":{");
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> new Moshi.Builder()
                                .build()
                                .adapter(Object.class)
                                .toJson(value))
                        .withMessageContaining("java.");
            }
        }
    }

    static void assertJacksonRefuses(Object value) {
        assertThatThrownBy(() -> JACKSON_2.writeValueAsString(value)).hasMessageContaining("has no JSON");
        assertThatThrownBy(() -> JACKSON_3.writeValueAsString(value)).hasMessageContaining("has no JSON");
    }
}
