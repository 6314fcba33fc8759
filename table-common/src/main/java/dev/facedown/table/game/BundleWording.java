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
 * A game's sentences, kept in message bundles so that a translation is a file. A subclass only says which key and
 * arguments tell each event. Time-outs, and the rejections that {@link Rejection} has constants for, are already
 * worded. It keeps the files that it has read, so make one and share it.
 *
 * <p>English is {@code META-INF/facedown/messages/NAME.properties} in the subclass's jar, in UTF-8. Its keys start with
 * {@code NAME.}, and its patterns mark each argument that is a number, as in <code>{1,number}</code>. The key
 * {@code NAME.translations} lists the other languages, such as {@code ja pt-BR}, whose files are
 * {@code NAME_ja.properties} and {@code NAME_pt_BR.properties}. Patterns are written as for
 * {@link Narrator#withMessages}.
 *
 * @param <E> the game's events
 */
public abstract class BundleWording<E> {
    private final Bundles bundles;

    /**
     * Takes the game's name.
     *
     * @throws IllegalArgumentException if the jar lacks its English file
     */
    protected BundleWording(String name) {
        this.bundles = Bundles.ofGame(getClass(), requireNonNull(name, "name"));
    }

    /**
     * Returns an event's message. The event may come with all its secrets: tell only the viewer's. Put seats first
     * among the arguments. If the viewer is argument 0, the narrator adds {@code .you} to the key, and if argument 1,
     * {@code .toYou}, provided that English has that key.
     */
    protected abstract Message tell(E event, Viewer viewer);

    /** Returns the message for one of the game's own rejections. For any other it may be nothing, or a missing key. */
    protected Optional<Message> explain(Rejection rejection) {
        return Optional.empty();
    }

    /** Returns the message that says who won, or that the game was aborted. */
    public static Message winners(Outcome outcome, Viewer viewer) {
        return SharedMessages.winners(outcome, viewer);
    }

    /** Returns the argument that names a seat on a board, with "(you)" after the viewer's own name. */
    public static Object named(Seat seat, Viewer viewer) {
        return seat.equals(viewer) ? Message.of("table.text.viewer", seat) : seat;
    }

    /** Joins one or more items with commas alone. A {@code List} as an argument has "and" before its last item. */
    public static Message listed(List<Message> items) {
        Message list = items.get(0);
        for (Message item : items.subList(1, items.size())) {
            list = Message.of("table.text.list", list, item);
        }
        return list;
    }

    /** Returns English, and then the translations. */
    public final List<Locale> languages() {
        return bundles.languages();
    }

    /**
     * Returns the narrator for a language, which speaks English unless that is one of {@link #languages}.
     *
     * @throws IllegalArgumentException if the locale's language is no code, as in {@code new Locale("de_DE")}, or if a
     *     pattern in the game's files is broken
     */
    public final Narrator<E> narrator(Locale language) {
        return MessageNarrator.of(
                this::tell, this::explain, bundles.in(requireNonNull(language, "language")), language);
    }
}
