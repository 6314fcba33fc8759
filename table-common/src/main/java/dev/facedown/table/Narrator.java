package dev.facedown.table;

import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Puts a game into plain sentences of one language, so that a host needs no text of its own. Immutable. The wording
 * may improve between releases. A sentence is plain text: for HTML or Markdown, use {@link #withEscaping}.
 *
 * <p>A name or a player's text that has right-to-left letters or directional controls is put between U+2068 and U+2069,
 * so that it cannot reorder the rest of the sentence. Any other text appears as it is.
 *
 * <p>Sentences come from keyed {@link java.text.MessageFormat} patterns, which {@link #withMessages} replaces. The
 * JVM's default locale changes nothing.
 *
 * @param <E> the game's events
 */
public interface Narrator<E> {

    /** Returns a narrator that calls the seats by these names, not "Player 1" for seat 0 and so on. */
    Narrator<E> withNames(Function<Seat, String> names);

    /**
     * Returns a narrator that passes each name from {@link #withNames} and each player's text through this function, so
     * that {@code @everyone} or {@code <b>} stays text in a chat or a page. The function is given nothing else, so your
     * own patterns may hold markup. It replaces any function that was set before.
     */
    Narrator<E> withEscaping(UnaryOperator<String> escape);

    /**
     * Returns a narrator that takes its patterns from this bundle, to add a language or to reword a sentence. A key
     * that the bundle lacks or leaves blank stays as it was, which is English for a language that the game does not
     * ship. Keys of other games and of the host's own are passed over. The bundle is read now, and its numbers follow
     * this narrator's locale.
     *
     * <p>An apostrophe may be written once or twice, in a choice too, and in <code>l'{0}</code>. Quotation marks around
     * an argument are written twice, as in <code>''{0}''</code>. A brace that is text is written <code>'{'</code> or
     * <code>'}'</code>.
     *
     * @throws IllegalArgumentException naming each key, up to 50, that is misspelled or whose pattern is broken
     */
    Narrator<E> withMessages(ResourceBundle bundle);

    /**
     * Returns every key with its pattern, in the order of the keys. Apostrophes are doubled as
     * {@link java.text.MessageFormat} needs them, so that class gives the same text as this narrator.
     */
    Map<String, String> patterns();

    /** Returns what this narrator calls a seat, escaped and isolated as it is in a sentence. */
    String name(Seat seat);

    /** Tells an event to a viewer, as "you" where it is about them. It tells no secret that is not theirs. */
    String tell(E event, Viewer viewer);

    /** Tells a viewer's update: a sentence for its time-out, if it was one, and then one for each event. */
    List<String> tell(Update<E, ?> update, Viewer viewer);

    /** Tells a command's sender why it was refused. A code that this release does not know is given by name. */
    String explain(Rejection rejection);

    /** Returns the key and arguments of an event's sentence. They hold no secret that is not the viewer's. */
    Message message(E event, Viewer viewer);

    /** Returns the key and arguments of each sentence that tells a viewer's update. */
    List<Message> messages(Update<E, ?> update, Viewer viewer);

    /**
     * Puts one of this game's messages into words, such as a {@linkplain GameType#prompt prompt} or a label.
     *
     * @throws IllegalArgumentException if the game has no such key, or the arguments do not fit it
     */
    String say(Message message);
}
