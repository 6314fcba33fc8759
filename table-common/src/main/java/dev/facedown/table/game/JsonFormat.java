package dev.facedown.table.game;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.LONG;
import static dev.facedown.table.json.Codecs.REJECTION;
import static dev.facedown.table.json.Codecs.SEAT;
import static java.util.Objects.requireNonNull;

import dev.facedown.table.GameJson;
import dev.facedown.table.Result;
import dev.facedown.table.Update;
import dev.facedown.table.internal.history.RedactedUpdate;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.util.List;

/**
 * A game's {@link GameJson}, made from its codecs. Extend it to add a reader and a writer for the game's rules.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public class JsonFormat<C, E, V> implements GameJson<C, E, V> {
    /** For what the engine itself wrote: a long game's view outgrows a command's 64 KiB. */
    private static final int MAX_OUTPUT_BYTES = 8 << 20;

    private static final Codec<RedactedUpdate.Wait> WAIT = Codecs.object(
            "Wait",
            f -> new RedactedUpdate.Wait(
                    f.field("seat", SEAT, RedactedUpdate.Wait::seat),
                    f.field("version", LONG, RedactedUpdate.Wait::version)));

    private final Game<C, E, V> game;
    private final Codec<Update<E, V>> updates;
    private final Codec<Result<E>> results;

    /** Makes the JSON of this game. */
    public JsonFormat(Game<C, E, V> game) {
        this.game = game;
        this.updates = updates(game.events, game.views);
        this.results = results(game.events);
    }

    private static <E, V> Codec<Update<E, V>> updates(Codec<E> events, Codec<V> views) {
        return Codecs.object(
                "Update",
                f -> new RedactedUpdate<>(
                        f.field("version", LONG, Update::version),
                        f.field("events", events.list(), Update::events),
                        f.field("view", views, Update::view),
                        f.optional("actor", SEAT, Update::actor),
                        f.field("timedOut", BOOLEAN, Update::timedOut),
                        f.field("drew", BOOLEAN, Update::drew),
                        f.field("revealed", BOOLEAN, Update::revealed),
                        f.field("awaitedSince", WAIT.list(), JsonFormat::waits)));
    }

    private static List<RedactedUpdate.Wait> waits(Update<?, ?> update) {
        return update.awaitedSince().entrySet().stream()
                .map(since -> new RedactedUpdate.Wait(since.getKey(), since.getValue()))
                .toList();
    }

    @SuppressWarnings("unchecked") // A class literal cannot carry E.
    private static <E> Codec<Result<E>> results(Codec<E> events) {
        return Codecs.<Result<E>>family("Result")
                .with(
                        "accepted",
                        (Class<Result.Accepted<E>>) (Class<?>) Result.Accepted.class,
                        f -> Result.accepted(
                                f.field("version", LONG, Result.Accepted::version),
                                f.field("events", events.list(), Result.Accepted::events),
                                f.field("repeat", BOOLEAN, Result.Accepted::isRepeat)))
                .with(
                        "rejected",
                        (Class<Result.Rejected<E>>) (Class<?>) Result.Rejected.class,
                        f -> Result.rejected(f.field("reason", REJECTION, Result.Rejected::reason)));
    }

    @Override
    public final C readCommand(String json) {
        return game.commands.read(Json.parse(json));
    }

    @Override
    public final String writeCommand(C command) {
        return write(game.commands, command);
    }

    @Override
    public final E readEvent(String json) {
        return readOutput(game.events, json);
    }

    @Override
    public final String writeEvent(E event) {
        return write(game.events, event);
    }

    @Override
    public final V readView(String json) {
        return readOutput(game.views, json);
    }

    @Override
    public final String writeView(V view) {
        return write(game.views, view);
    }

    @Override
    public final Update<E, V> readUpdate(String json) {
        return readOutput(updates, json);
    }

    @Override
    public final String writeUpdate(Update<E, V> update) {
        return write(updates, update);
    }

    @Override
    public final Result<E> readResult(String json) {
        return readOutput(results, json);
    }

    @Override
    public final String writeResult(Result<E> result) {
        return write(results, result);
    }

    private static <T> T readOutput(Codec<T> codec, String json) {
        return codec.readKnown(Json.parse(json, MAX_OUTPUT_BYTES));
    }

    private static <T> String write(Codec<T> codec, T value) {
        return codec.write(requireNonNull(value, "value")).text();
    }
}
