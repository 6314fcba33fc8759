package dev.facedown.table.game;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.messages.Bundles;
import dev.facedown.table.internal.messages.MessageNarrator;
import dev.facedown.table.internal.messages.SharedMessages;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A base class that gives your game a {@link Narrator}, with sentences from properties files. A subclass only chooses
 * the key and the arguments for each event. Time-outs, and the rejection codes in {@link Rejection}, already have
 * sentences. An instance caches the files that it has read, so create one instance and share it.
 *
 * <p>Put the English patterns in {@code META-INF/facedown/messages/NAME.properties} in the subclass's jar, where
 * {@code NAME} is the game's name. The file is in UTF-8, and each key starts with {@code NAME.}. Write the patterns as
 * {@link Narrator#withMessages} describes. Mark each argument that is a number, as in <code>{1,number}</code>.
 *
 * <p>To add translations, list their language tags under the key {@code NAME.translations}, such as {@code ja pt-BR}.
 * The files for those two are {@code NAME_ja.properties} and {@code NAME_pt_BR.properties}. A tag may have a region,
 * but not a script.
 *
 * @param <E> the game's events
 */
public abstract class BundleWording<E> {
    private final Bundles bundles;

    /**
     * Creates the wording for the game with this name.
     *
     * @throws IllegalArgumentException if the jar has no English file for the game
     */
    protected BundleWording(String name) {
        this.bundles = Bundles.ofGame(getClass(), requireNonNull(name, "name"));
    }

    /**
     * Returns the message that describes an event to a viewer. <b>The event may still hold every secret</b>, so put
     * only the viewer's own secrets into the message.
     *
     * <p>Put seats first among the arguments. If the viewer is argument 0, the narrator adds {@code .you} to the key.
     * If the viewer is argument 1, the narrator adds {@code .toYou}. It does so only if the English file has the longer
     * key.
     *
     * <p>Use a {@code String} argument only for text that a player wrote, because the narrator escapes such arguments.
     */
    protected abstract Message tell(E event, Viewer viewer);

    /**
     * Returns the message that explains one of the game's own rejections. For any other rejection, return either empty
     * or a message whose key is not in the files. The default is always empty.
     */
    protected Optional<Message> explain(Rejection rejection) {
        return Optional.empty();
    }

    /** Returns the message that says who won, or that the game was aborted. */
    public static Message winners(Outcome outcome, Viewer viewer) {
        return SharedMessages.winners(outcome, viewer);
    }

    /**
     * Returns a message argument that names a seat in a line of the board. If the seat is the viewer's own, "(you)"
     * follows the name.
     */
    public static Object named(Seat seat, Viewer viewer) {
        return seat.equals(viewer) ? Message.of("table.text.viewer", seat) : seat;
    }

    /**
     * Joins one or more messages with commas alone. To get "and" before the last item, pass a {@code List} as a
     * message's argument instead.
     */
    public static Message listed(List<Message> items) {
        Message list = items.get(0);
        for (Message item : items.subList(1, items.size())) {
            list = Message.of("table.text.list", list, item);
        }
        return list;
    }

    /** Returns English, followed by the languages of the translations. */
    public final List<Locale> languages() {
        return bundles.languages();
    }

    /**
     * Returns a narrator for a language. The narrator speaks English if the language is not one of {@link #languages}.
     *
     * @throws IllegalArgumentException if the locale's language is not a language code, as in
     *     {@code new Locale("de_DE")}, or if a pattern in the game's files is malformed
     */
    public final Narrator<E> narrator(Locale language) {
        return MessageNarrator.of(
                this::tell, this::explain, bundles.in(requireNonNull(language, "language")), language);
    }
}
