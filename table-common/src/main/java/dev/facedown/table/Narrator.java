package dev.facedown.table;

import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A formatter that turns a game's events, rejections and messages into sentences in one language. Get one from
 * {@link GameType#narrator}. A narrator is immutable, so each {@code with} method returns a copy.
 *
 * <p>A sentence is plain text. If you put sentences into HTML or Markdown, use {@link #withEscaping}. The wording may
 * change between releases.
 *
 * <p>Sentences come from {@link java.text.MessageFormat} patterns, which you can replace with {@link #withMessages}.
 * The JVM's default locale has no effect.
 *
 * <p>A name or a player's text could reorder the rest of a sentence if it has right-to-left letters or directional
 * controls. The narrator therefore isolates such text between U+2068 and U+2069. It adds no such marks to other text.
 *
 * @param <E> the game's events
 */
public interface Narrator<E> {

    /** Returns a narrator that uses your names for the players. By default, seat 0 is called "Player 1", and so on. */
    Narrator<E> withNames(Function<Seat, String> names);

    /**
     * Returns a narrator that escapes whatever users wrote, so that {@code @everyone} or {@code <b>} stays plain text
     * in a chat or a web page. By default nothing is escaped.
     *
     * <p>The function is applied to each name from {@link #withNames}, and to each text that a player wrote. It is
     * applied to nothing else, so your own patterns may contain markup. The function replaces any function that was set
     * before.
     */
    Narrator<E> withEscaping(UnaryOperator<String> escape);

    /**
     * Returns a narrator that takes its patterns from a bundle. Use this method to add a language or to reword a
     * sentence. The bundle is read and checked during this call. Numbers are formatted for this narrator's locale.
     *
     * <p>If the bundle lacks a key or leaves the key blank, the narrator keeps its current pattern. That pattern is
     * English for a language that does not come with the game. A blank value hides the value in the parent bundle, so
     * for a regional file with blanks, pass the parent in an earlier call.
     *
     * <p>The bundle may also hold keys of other games, and keys of your own. A key of your own must not share its first
     * two words with one of the game's keys, except under {@code howToPlay}, {@code boardLine} and {@code listItem}.
     *
     * <p>A key that ends in {@code .you} is used when the viewer is argument 0. A key that ends in {@code .toYou} is
     * used when the viewer is argument 1. To reword a sentence, reword each of its keys.
     *
     * <p>Patterns follow {@link java.text.MessageFormat}, but are more lenient about apostrophes:
     *
     * <ul>
     *   <li>Write an apostrophe either once or twice. This also holds inside a choice, and in <code>l'{0}</code>.
     *   <li>Write single quotation marks around an argument twice, as in <code>''{0}''</code>.
     *   <li>Write a literal brace as <code>'{'</code> or <code>'}'</code>.
     *   <li>Choices can be nested five deep.
     * </ul>
     *
     * @throws IllegalArgumentException if a pattern is malformed, uses an argument that its key lacks, or uses another
     *     tool's placeholder such as {@code %s}; or if a key looks like a misspelling of one of the game's keys. The
     *     message lists up to 50 faults, each with its key.
     */
    Narrator<E> withMessages(ResourceBundle bundle);

    /**
     * Returns every key with its pattern, sorted by key. A client that does its own wording can start from these
     * patterns.
     *
     * <p>Apostrophes are doubled as {@link java.text.MessageFormat} needs them, so that class gives the same text as
     * this narrator.
     */
    Map<String, String> patterns();

    /** Returns the name of a seat's player, escaped and isolated just as it is in a sentence. */
    String name(Seat seat);

    /**
     * Returns the sentence that describes an event to a viewer. The sentence calls the viewer "you", and reveals no
     * other player's secret.
     */
    String tell(E event, Viewer viewer);

    /**
     * Returns the sentences that describe an update to its viewer, one for each event. If the move was a time-out, a
     * sentence that says so comes first.
     */
    List<String> tell(Update<E, ?> update, Viewer viewer);

    /**
     * Returns a sentence that explains to a player why their command was rejected. If this release does not know the
     * rejection's code, the sentence gives the code itself.
     */
    String explain(Rejection rejection);

    /**
     * Returns the key and the arguments of the sentence that describes an event to a viewer. The message holds no other
     * player's secret.
     */
    Message message(E event, Viewer viewer);

    /** Returns the key and the arguments of each sentence that describes an update to its viewer. */
    List<Message> messages(Update<E, ?> update, Viewer viewer);

    /**
     * Turns one of this game's messages into text, such as a {@linkplain GameType#prompt prompt} or a button's label.
     *
     * @throws IllegalArgumentException if the game has no such key, or if the arguments do not fit the key's pattern
     */
    String say(Message message);
}
