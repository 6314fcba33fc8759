package dev.facedown.table;

import java.util.List;
import java.util.function.Function;

/**
 * Puts a game into plain sentences of one language, so that a host needs no text of its own. Immutable. The wording
 * may improve between releases. Names and players' text appear as they are: escape a sentence before it goes into HTML.
 *
 * @param <E> the game's events
 */
public interface Narrator<E> {

    /** Returns a narrator that calls the seats by these names, not "Player 1" for seat 0 and so on. */
    Narrator<E> withNames(Function<Seat, String> names);

    /** Returns what this narrator calls a seat. */
    String name(Seat seat);

    /** Tells an event to a viewer, as "you" where it is about them. It tells no secret that is not theirs. */
    String tell(E event, Viewer viewer);

    /** Tells a viewer's update: a sentence for its time-out, if it was one, and then one for each event. */
    List<String> tell(Update<E, ?> update, Viewer viewer);

    /** Tells a command's sender why it was refused. A code that this release does not know is given by name. */
    String explain(Rejection rejection);
}
