package dev.facedown.table;

/**
 * A game's JSON, in both directions. Thread-safe. Each game's jar has a JSON Schema and TypeScript declarations for it.
 *
 * <p>Output is canonical: equal values give equal text. Readers take any key order, white space and escapes, a
 * byte-order mark, {@code 3.0} for 3, and null for an optional field. They throw {@link JsonException} for malformed
 * text, a duplicate key, or nesting deeper than 32 levels. Commands may be 64 KiB long and have no unknown key. In
 * everything else unknown keys are skipped, so that old clients keep working.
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

    /** Reads a result. */
    Result<E> readResult(String json);

    /** Writes a result, for the seat that sent the command. */
    String writeResult(Result<E> result);
}
