package dev.facedown.table.game;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.LONG;
import static dev.facedown.table.json.Codecs.REJECTION;
import static java.util.Objects.requireNonNull;

import dev.facedown.table.GameJson;
import dev.facedown.table.Message;
import dev.facedown.table.Result;
import dev.facedown.table.Update;
import dev.facedown.table.internal.messages.MessageJson;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.util.function.Function;

/**
 * An implementation of {@link GameJson} that uses the codecs of a {@link Game}. Use this class directly, or extend it
 * to add a reader and a writer for your game's rules.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public class JsonFormat<C, E, V> implements GameJson<C, E, V> {
    /** For what the engine itself wrote: a long game's view outgrows a command's 64 KiB. */
    private static final int MAX_OUTPUT_BYTES = 8 << 20;

    final Game<C, E, V> game;
    private final Codec<Update<E, V>> updates;
    private final Codec<Result<E>> results;
    private final Function<String, Json> commandParser;
    private final Function<String, Json> outputParser;

    /** Creates the JSON format for a game. */
    public JsonFormat(Game<C, E, V> game) {
        this(game, Json::parse, text -> Json.parse(text, MAX_OUTPUT_BYTES));
    }

    private JsonFormat(Game<C, E, V> game, Function<String, Json> commandParser, Function<String, Json> outputParser) {
        this.game = game;
        this.updates = game.updates.codec();
        this.results = results(game.events);
        this.commandParser = commandParser;
        this.outputParser = outputParser;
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
        return game.commands.read(commandParser.apply(json));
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
    public final String writePatch(Update<E, V> earlier, Update<E, V> later) {
        return game.updates
                .patch(requireNonNull(earlier, "earlier"), requireNonNull(later, "later"))
                .text();
    }

    @Override
    public final Result<E> readResult(String json) {
        return readOutput(results, json);
    }

    @Override
    public final String writeResult(Result<E> result) {
        return write(results, result);
    }

    @Override
    public final String writeMessage(Message message) {
        return MessageJson.write(requireNonNull(message, "message"));
    }

    @Override
    public final GameJson<C, E, V> withMaxBytes(long maxBytes) {
        if (maxBytes <= 0) {
            throw new IllegalArgumentException("the limit must be positive, but is " + maxBytes);
        }
        Function<String, Json> parser = text -> Json.parseLarge(text, maxBytes);
        return new JsonFormat<>(game, parser, parser);
    }

    private <T> T readOutput(Codec<T> codec, String json) {
        return codec.readKnown(outputParser.apply(json));
    }

    private static <T> String write(Codec<T> codec, T value) {
        return codec.write(requireNonNull(value, "value")).text();
    }
}
