package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player may choose now, from {@link GameType#buttons}. Choosing it does one of three things: it sends
 * a {@link #command}, it opens more {@link #buttons}, or it puts a {@link #question} whose answer the player types.
 * Immutable.
 *
 * <pre>{@code
 * while (button.command().isEmpty()) {
 *     button = button.question().isPresent()
 *             ? button.reply(askForText(button.question().get()))
 *             : askToChoose(button.buttons());
 * }
 * table.submit(seat, button.command().get());
 * }</pre>
 *
 * @param <C> the game's commands
 */
public final class Button<C> {
    private final Message label;
    private final @Nullable C command;
    private final List<Button<C>> buttons;
    private final @Nullable TextField<C> field;

    private record TextField<C>(Message question, Function<String, Button<C>> next) {}

    private Button(Message label, @Nullable C command, List<Button<C>> buttons, @Nullable TextField<C> field) {
        this.label = requireNonNull(label, "label");
        this.command = command;
        this.buttons = buttons;
        this.field = field;
    }

    /** Returns a button that sends a command. */
    public static <C> Button<C> sending(Message label, C command) {
        return new Button<>(label, requireNonNull(command, "command"), List.of(), null);
    }

    /**
     * Returns a button that opens others. The list is not copied, so that a long one can be made as it is read.
     *
     * @throws IllegalArgumentException if it is empty
     */
    public static <C> Button<C> opening(Message label, List<Button<C>> buttons) {
        if (buttons.isEmpty()) {
            throw new IllegalArgumentException("a button must open at least one other");
        }
        return new Button<>(label, null, Collections.unmodifiableList(buttons), null);
    }

    /** Returns a button that asks for text, and then goes on as the button that {@code next} makes of it. */
    public static <C> Button<C> asking(Message label, Message question, Function<String, Button<C>> next) {
        var field = new TextField<>(requireNonNull(question, "question"), requireNonNull(next, "next"));
        return new Button<>(label, null, List.of(), field);
    }

    /** Returns what to write on it, such as "Bid 3". */
    public Message label() {
        return label;
    }

    /** Returns the command that it sends, if it needs nothing more. The table may still refuse typed text. */
    public Optional<C> command() {
        return Optional.ofNullable(command);
    }

    /** Returns the buttons that it opens, if any. There may be too many to show at once. */
    public List<Button<C>> buttons() {
        return buttons;
    }

    /** Returns what it asks the player to type, if anything. */
    public Optional<Message> question() {
        return field == null ? Optional.empty() : Optional.of(field.question());
    }

    /**
     * Returns what follows the player's answer to the {@link #question}.
     *
     * @throws IllegalStateException if it has no question
     */
    public Button<C> reply(String text) {
        if (field == null) {
            throw new IllegalStateException("this button asks for no text");
        }
        return field.next().apply(requireNonNull(text, "text"));
    }

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException("a button has no JSON: send its label, and its command");
    }

    /** Returns nothing of what it does, which may be secret. */
    @Override
    public String toString() {
        return "Button";
    }
}
