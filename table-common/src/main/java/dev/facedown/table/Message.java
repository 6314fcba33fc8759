package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.internal.messages.MessageJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence or a label before it is put into a language: its key in the message bundles, and the arguments of that
 * key's pattern. {@link Narrator#say} words it, and {@link GameJson#writeMessage} sends it to a client that words it
 * itself. Immutable, and equal by value.
 *
 * <p>A message is for one viewer, and even its key may tell their secret.
 */
public final class Message {
    private final String key;
    private final List<Object> arguments;

    private Message(String key, List<Object> arguments) {
        this.key = requireNonNull(key, "key");
        this.arguments = arguments;
    }

    /**
     * Returns the message with this key.
     *
     * @throws IllegalArgumentException if an argument is of a kind that {@link #arguments} does not list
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

    /** Returns the key, such as {@code "skull.event.bidMade.you"}. It keeps its arguments in every release. */
    public String key() {
        return key;
    }

    /**
     * Returns the values of <code>{0}</code>, <code>{1}</code> and so on. Each is a {@code String} of a player's text, an
     * {@code Integer} or a {@code Long}, a {@link Seat} to name, another {@code Message}, or a {@code List} of these.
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

    /** Returns neither the key nor the arguments, which may be secret. */
    @Override
    public String toString() {
        return "Message";
    }
}
