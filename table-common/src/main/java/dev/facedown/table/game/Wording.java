package dev.facedown.table.game;

import dev.facedown.table.Narrator;
import dev.facedown.table.Rejection;
import java.util.Locale;
import java.util.Optional;

/**
 * A game's sentences, from which its {@link Narrator} is made. Time-outs, and the rejections that {@link Rejection}
 * has constants for, are already worded.
 *
 * @param <E> the game's events
 */
public abstract class Wording<E> {

    /** For subclasses. */
    protected Wording() {}

    /** Tells an event. It may come with all its secrets: tell only those of the voice's viewer. */
    protected abstract String tell(E event, Voice voice);

    /** Explains one of the game's own rejections to its sender, or returns nothing for any other code. */
    protected abstract Optional<String> explain(Rejection rejection, Voice voice);

    /** Returns the narrator for a language: Japanese if the locale's is, and English otherwise. */
    public final Narrator<E> narrator(Locale language) {
        boolean japanese = language.getLanguage().equals(Locale.JAPANESE.getLanguage());
        return new WordingNarrator<>(this, japanese, seat -> (japanese ? "プレイヤー" : "Player ") + (seat.index() + 1));
    }
}
