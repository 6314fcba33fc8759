package dev.facedown.table;

/**
 * A game's JSON, in both directions. Thread-safe. Each game's jar describes it in JSON Schema, OpenAPI and TypeScript.
 * Jackson writes the same JSON for Skull and Barbarossa, with no set-up.
 *
 * <p>Output is canonical: equal values give equal text. Readers take any key order, white space and escapes, a
 * byte-order mark, {@code 3.0} for 3, and null for an optional field. They throw {@link JsonException} for malformed
 * text, a duplicate key, or nesting deeper than 32 levels. Commands may be 64 KiB long and have no unknown key.
 * Everything else may have 8 MiB and 200,000 values, and its unknown keys are skipped. {@link #withMaxBytes} raises the
 * limits.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface GameJson<C, E, V> {

    /** Reads a command. Whether it is legal is for the table to say. */
    C readCommand(String json);

    /** Writes a command, secrets included. */
    String writeCommand(C command);

    /** Reads an event. */
    E readEvent(String json);

    /** Writes an event with whatever secrets it has; one from a table has only its viewer's. */
    String writeEvent(E event);

    /** Reads a view, which can then check commands just as the table's did. */
    V readView(String json);

    /** Writes a view, for its viewer's eyes. */
    String writeView(V view);

    /** Reads an update. */
    Update<E, V> readUpdate(String json);

    /** Writes an update, for its viewer's eyes. */
    String writeUpdate(Update<E, V> update);

    /**
     * Writes the JSON Patch (RFC 6902) that turns one update's JSON into another's, with add, remove and replace only.
     * A view grows with the game and a patch does not, so send a client one update and then patches. The two updates
     * need not be consecutive. Across an {@linkplain Update#erased erasure}, the patch sends the whole view.
     *
     * @throws IllegalArgumentException if the updates are for different viewers, since the patch would give one of them
     *     the other's secrets
     */
    String writePatch(Update<E, V> earlier, Update<E, V> later);

    /** Reads a result. */
    Result<E> readResult(String json);

    /** Writes a result, for the seat that sent the command. */
    String writeResult(Result<E> result);

    /**
     * Writes a message for its viewer's eyes, as <code>{"key":"…","arguments":[…]}</code>. A seat among the arguments
     * is <code>{"seat":0}</code>.
     */
    String writeMessage(Message message);

    /**
     * Returns the same JSON, with readers that take any text of up to this length in UTF-8, however many values it has.
     * It is for the views of a game with thousands of questions, and not for text from strangers.
     *
     * @throws IllegalArgumentException if the limit is not positive
     */
    GameJson<C, E, V> withMaxBytes(long maxBytes);
}
