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
 * An entry in a player's menu of possible moves, for a chat bot or a simple user interface. Get a player's buttons from
 * {@link GameType#buttons}. A button is immutable.
 *
 * <p>Each button does exactly one of three things when it is pressed. It sends a {@link #command}, opens more
 * {@link #buttons}, or asks a {@link #question} that the player answers by typing.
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
 * <p>A server does not need to remember buttons between clicks. Send each button's {@link #id} to the client, and find
 * the button again with {@link GameType#button}.
 *
 * <p>The static methods create buttons, and only a game's author needs them.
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

    /** Creates a button that sends a command. */
    public static <C> Button<C> sending(Message label, C command) {
        return new Button<>(label, requireNonNull(command, "command"), List.of(), null, null, IN_NO_LIST);
    }

    /**
     * Creates a button that opens more buttons. A list of more than 25 buttons is split up, as in {@link #menu}. The
     * list is not copied, so a long list can create its buttons lazily.
     *
     * @throws IllegalArgumentException if the list is empty
     */
    public static <C> Button<C> opening(Message label, List<Button<C>> buttons) {
        if (buttons.isEmpty()) {
            throw new IllegalArgumentException("a button must open at least one other");
        }
        return new Button<>(label, null, menu(buttons), null, null, IN_NO_LIST);
    }

    /**
     * Creates a button that asks the player to type an answer.
     *
     * @param next takes the player's answer, and returns the button that {@link #reply} continues with
     */
    public static <C> Button<C> asking(Message label, Message question, Function<String, Button<C>> next) {
        var field = new TextField<>(requireNonNull(question, "question"), requireNonNull(next, "next"));
        return new Button<>(label, null, List.of(), field, null, IN_NO_LIST);
    }

    /**
     * Fits any number of buttons into a list of at most 25, keeping their order. As many buttons as possible stay in
     * the list. The rest go behind buttons such as "More: Bid 24 …".
     *
     * <p>A game's author should pass the top-level list through this method, if that list can be long.
     */
    public static <C> List<Button<C>> menu(List<Button<C>> buttons) {
        return Menus.fitted(buttons);
    }

    /** Returns the text to show on the button, such as "Bid 3". The label can reveal the viewer's secrets. */
    public Message label() {
        return label;
    }

    /**
     * Returns an id with which {@link GameType#button} finds this button again. The id has at most 24 ASCII letters and
     * digits, and is the same in every process. No other button in the view's whole menu has the same id. A button from
     * {@link #reply} keeps the id of the button that asked the question.
     *
     * <p><b>The id can reveal the viewer's secrets</b>, just as the label can. Send it only to that viewer.
     *
     * @throws IllegalStateException if the button is nested more than 16 lists below the top-level list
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

    /**
     * Returns the command to submit, or empty if this button opens more buttons or asks a question.
     *
     * <p>The table may still reject text that the player typed, such as a topic that is too long. In that case, explain
     * the rejection and show the buttons again.
     */
    public Optional<C> command() {
        return Optional.ofNullable(command);
    }

    /**
     * Returns the buttons that this button opens. The list has at most 25 buttons, and is empty if this button sends a
     * command or asks a question.
     */
    public List<Button<C>> buttons() {
        return Menus.lazy(buttons.size(), index -> buttons.get(index).under(this, index));
    }

    /**
     * Returns the question that the player must answer by typing, or empty if this button asks none. Pass the answer to
     * {@link #reply}.
     */
    public Optional<Message> question() {
        return field == null ? Optional.empty() : Optional.of(field.question());
    }

    /**
     * Returns the button to continue with, once the player has answered the {@link #question}. That button may ask a
     * further question.
     *
     * <p>To continue in another process, store the {@link #id} and the answers so far. Then find the button by its id,
     * and call this method with each answer in turn.
     *
     * @throws IllegalStateException if this button has no question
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

    /** Returns a fixed text, because the label and the command may be secret. */
    @Override
    public String toString() {
        return "Button";
    }
}
