package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.internal.messages.MessageJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence or a label that is not yet in any language. A message holds a key in the message bundles, and the
 * arguments for that key's pattern. It is immutable, and equal by value.
 *
 * <p>{@link Narrator#say} turns a message into text. {@link GameJson#writeMessage} writes a message for a client that
 * does its own wording.
 *
 * <p>Show a message only to the viewer that it was made for. Even its key may reveal that viewer's secret.
 */
public final class Message {
    private final String key;
    private final List<Object> arguments;

    private Message(String key, List<Object> arguments) {
        this.key = requireNonNull(key, "key");
        this.arguments = arguments;
    }

    /**
     * Creates a message with a key and arguments.
     *
     * @throws IllegalArgumentException if an argument has a type that {@link #arguments} does not list
     */
    public static Message of(String key, Object... arguments) {
        return new Message(key, checked(key, arguments));
    }

    private static List<Object> checked(String key, Object[] arguments) {
        Object[] copy = new Object[arguments.length];
        for (int index = 0; index < copy.length; index++) {
            copy[index] = checkedOne(key, arguments[index]);
        }
        return List.of(copy);
    }

    private static Object checkedOne(String key, Object argument) {
        if (argument instanceof String
                || argument instanceof Integer
                || argument instanceof Long
                || argument instanceof Seat
                || argument instanceof Message) {
            return argument;
        } else if (requireNonNull(argument, "argument") instanceof List<?> items) {
            return checked(key, items.toArray());
        }
        throw new IllegalArgumentException(
                "the message " + key + " cannot take a " + argument.getClass().getName());
    }

    /** Returns the key, such as {@code "skull.event.bidMade.you"}. A key takes the same arguments in every release. */
    public String key() {
        return key;
    }

    /**
     * Returns the values for the pattern's placeholders <code>{0}</code>, <code>{1}</code> and so on. Each value is one
     * of these:
     *
     * <ul>
     *   <li>a {@code String}, which is text that a player wrote
     *   <li>an {@code Integer} or a {@code Long}
     *   <li>a {@link Seat}, which is shown as the player's name
     *   <li>another {@code Message}
     *   <li>a {@code List} of such values
     * </ul>
     */
    public List<Object> arguments() {
        return arguments;
    }

    @JsonValue
    @JsonRawValue
    String json() {
        return MessageJson.write(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message that && key.equals(that.key) && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + arguments.hashCode();
    }

    /** Returns a fixed text, because the key and the arguments may be secret. */
    @Override
    public String toString() {
        return "Message";
    }
}
