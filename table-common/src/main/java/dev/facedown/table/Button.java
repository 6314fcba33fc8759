package dev.facedown.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.CRC32;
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
 * <p>A process that remembers nothing between clicks sends each button's {@link #id} with it, and finds the button
 * again with {@link GameType#button}.
 *
 * @param <C> the game's commands
 */
public final class Button<C> {
    private static final int MAX_ID_LENGTH = 24;
    private static final int CHECKSUM_LENGTH = 8;
    private static final int IN_NO_LIST = -1;

    private final Message label;
    private final @Nullable C command;
    private final List<Button<C>> buttons;
    private final @Nullable TextField<C> field;

    /** The button that opened this one, or whose question led to it. */
    private final @Nullable Button<C> parent;

    private final int indexInParent;

    private record TextField<C>(Message question, Function<String, Button<C>> next) {}

    private Button(
            Message label,
            @Nullable C command,
            List<Button<C>> buttons,
            @Nullable TextField<C> field,
            @Nullable Button<C> parent,
            int indexInParent) {
        this.label = requireNonNull(label, "label");
        this.command = command;
        this.buttons = buttons;
        this.field = field;
        this.parent = parent;
        this.indexInParent = indexInParent;
    }

    /** Returns a button that sends a command. */
    public static <C> Button<C> sending(Message label, C command) {
        return new Button<>(label, requireNonNull(command, "command"), List.of(), null, null, IN_NO_LIST);
    }

    /**
     * Returns a button that opens others, as a {@link #menu} of them. The list is not copied, so that a long one can be
     * made as it is read.
     *
     * @throws IllegalArgumentException if it is empty
     */
    public static <C> Button<C> opening(Message label, List<Button<C>> buttons) {
        if (buttons.isEmpty()) {
            throw new IllegalArgumentException("a button must open at least one other");
        }
        return new Button<>(label, null, menu(buttons), null, null, IN_NO_LIST);
    }

    /** Returns a button that asks for text, and then goes on as the button that {@code next} makes of it. */
    public static <C> Button<C> asking(Message label, Message question, Function<String, Button<C>> next) {
        var field = new TextField<>(requireNonNull(question, "question"), requireNonNull(next, "next"));
        return new Button<>(label, null, List.of(), field, null, IN_NO_LIST);
    }

    /**
     * Returns a list of at most 25 buttons that reaches all of these, in order. Of a longer list, as many as fit stay in
     * front, and the others go behind buttons such as "More: Bid 24 …". A game's author passes its first list through
     * here, if that list can be long.
     */
    public static <C> List<Button<C>> menu(List<Button<C>> buttons) {
        return Menus.fitted(buttons);
    }

    /** Returns what to write on it, such as "Bid 3". */
    public Message label() {
        return label;
    }

    /**
     * Returns at most 24 ASCII letters and digits, which no other button in this view's whole menu has. The id is the
     * same in every process. <b>It can give away the viewer's secrets, as the label can</b>, so send it to that viewer
     * alone. What follows a {@link #reply} keeps the id of the button that asked.
     *
     * @throws IllegalStateException if the button lies more than 16 lists below the first
     */
    public String id() {
        if (parent != null && indexInParent == IN_NO_LIST) {
            return parent.id();
        }
        // The path finds the button at once. The labels' checksum keeps an old id from finding a neighbour instead.
        CRC32 labels = new CRC32();
        StringBuilder path = new StringBuilder();
        for (Button<C> step = this; step != null; step = step.parent) {
            labels.update(step.label.json().getBytes(UTF_8));
            if (step.indexInParent != IN_NO_LIST) {
                path.append((char) ('a' + step.indexInParent));
            }
        }
        if (CHECKSUM_LENGTH + path.length() > MAX_ID_LENGTH) {
            throw new IllegalStateException("a button that is " + path.length() + " lists deep has no id");
        }
        return Long.toHexString(1L << 32 | labels.getValue()).substring(1) + path.reverse();
    }

    /** Follows an id's path from each of a view's first buttons. */
    static <C> Optional<Button<C>> find(List<Button<C>> menu, String id) {
        List<Button<C>> found = new ArrayList<>();
        if (id.length() <= MAX_ID_LENGTH) {
            menu.forEach(first ->
                    first.below(id).filter(button -> button.id().equals(id)).ifPresent(found::add));
        }
        if (found.size() > 1) {
            throw new IllegalStateException("two of the game's first buttons have the same label, and so the same id");
        }
        return found.stream().findFirst();
    }

    private Optional<Button<C>> below(String id) {
        Button<C> button = this;
        for (int at = CHECKSUM_LENGTH; at < id.length(); at++) {
            int index = id.charAt(at) - 'a';
            if (index < 0 || index >= button.buttons.size()) {
                return Optional.empty();
            }
            button = button.buttons().get(index);
        }
        return Optional.of(button);
    }

    /** Returns the command that it sends, if it needs nothing more. The table may still refuse typed text. */
    public Optional<C> command() {
        return Optional.ofNullable(command);
    }

    /** Returns the buttons that it opens, if any. There are at most 25. */
    public List<Button<C>> buttons() {
        return Menus.lazy(buttons.size(), index -> buttons.get(index).under(this, index));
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
        return field.next().apply(requireNonNull(text, "text")).under(this, IN_NO_LIST);
    }

    private Button<C> under(Button<C> parent, int index) {
        return new Button<>(label, command, buttons, field, parent, index);
    }

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException("a button has no JSON: send its label, and its id");
    }

    /** Returns nothing of what it does, which may be secret. */
    @Override
    public String toString() {
        return "Button";
    }
}
