package dev.facedown.table;

/**
 * A reader and writer of one game's commands, events, views, updates and results as JSON. Get one from
 * {@link GameType#json}. It is thread-safe.
 *
 * <p>Each game's jar describes this JSON in JSON Schema, OpenAPI and TypeScript. For Skull and Barbarossa, Jackson
 * writes the same JSON with no configuration.
 *
 * <p>The output is canonical, so equal values give equal text. The readers accept any order of keys, any white space
 * and escapes, a byte-order mark, {@code 3.0} for 3, and null for an optional field.
 *
 * <p>A reader throws {@link JsonException} if the text is malformed, has a duplicate key, is nested deeper than 32
 * levels, or is not what the reader expects. There are two limits on size, which {@link #withMaxBytes} can raise:
 *
 * <ul>
 *   <li>A command may be up to 64 KiB long. An unknown key in a command is an error.
 *   <li>Anything else may be up to 8 MiB long, with up to 200,000 values. Unknown keys are skipped.
 * </ul>
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface GameJson<C, E, V> {

    /** Reads a command. This method does not check that the command is legal, since the table does that. */
    C readCommand(String json);

    /** Writes a command, including any secrets in it. */
    String writeCommand(C command);

    /** Reads an event. */
    E readEvent(String json);

    /**
     * Writes an event, including any secrets in it. An event from an {@link Update} has only the secrets of that
     * update's viewer.
     */
    String writeEvent(E event);

    /** Reads a view. The view can check commands just as the original view could. */
    V readView(String json);

    /** Writes a view. Send the text only to the view's own viewer. */
    String writeView(V view);

    /** Reads an update. */
    Update<E, V> readUpdate(String json);

    /** Writes an update. Send the text only to the update's own viewer. */
    String writeUpdate(Update<E, V> update);

    /**
     * Writes the JSON Patch (RFC 6902) that turns one update's JSON into another's. The patch uses only the operations
     * add, remove and replace.
     *
     * <p>Use patches to save traffic. Each update holds the whole view, which can grow with the game. So send a client
     * one update, and then a patch for each later update.
     *
     * <p>The two updates do not need to be consecutive. If an {@linkplain Update#erased erasure} lies between them, the
     * patch holds the whole view.
     *
     * @throws IllegalArgumentException if the updates are for different viewers, because the patch would give one
     *     viewer the other's secrets
     */
    String writePatch(Update<E, V> earlier, Update<E, V> later);

    /** Reads a result. */
    Result<E> readResult(String json);

    /** Writes a result. Send the text only to the seat that sent the command. */
    String writeResult(Result<E> result);

    /**
     * Writes a message as <code>{"key":"…","arguments":[…]}</code>, for a client that does its own wording. Send the
     * text only to the message's own viewer.
     *
     * <p>An argument is a number, a string, a seat such as <code>{"seat":0}</code>, another message, or an array of
     * arguments. A string is a player's text, so the client must escape it and isolate its direction, as a
     * {@link Narrator} does.
     */
    String writeMessage(Message message);

    /**
     * Returns a copy whose readers accept any text up to this length in UTF-8, however many values the text has. Use it
     * for the views of a very long game, such as one with thousands of questions. Do not use it for untrusted input.
     *
     * @throws IllegalArgumentException if the limit is not positive
     */
    GameJson<C, E, V> withMaxBytes(long maxBytes);
}
