package dev.facedown.table.game;

import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Rejection;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.messages.Bundles;
import dev.facedown.table.internal.messages.MessageNarrator;
import dev.facedown.table.internal.messages.SharedMessages;
import java.util.Locale;
import java.util.Optional;

/**
 * A game's sentences in English and Japanese, written in its code, from which its {@link Narrator} is made. Time-outs,
 * and the rejections that {@link Rejection} has constants for, are already worded. For sentences that a host can
 * translate or reword, extend {@link BundleWording} instead.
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
        // The shared sentences exist in more languages, but must not be mixed with the game's English.
        Locale spoken = japanese ? Locale.JAPANESE : Locale.ENGLISH;
        return MessageNarrator.of(new Messages(japanese), Bundles.SHARED.in(spoken), language);
    }

    /** Hands each sentence to the narrator as text that is in words already. */
    private final class Messages implements MessageNarrator.GameMessages<E> {
        private final boolean japanese;

        Messages(boolean japanese) {
            this.japanese = japanese;
        }

        @Override
        public Message tell(E event, Viewer viewer, Narrator<E> narrator) {
            return SharedMessages.plain(Wording.this.tell(event, new Voice(japanese, narrator, viewer)));
        }

        @Override
        public Optional<Message> explain(Rejection rejection, Narrator<E> narrator) {
            return Wording.this
                    .explain(rejection, new Voice(japanese, narrator, Viewer.spectator()))
                    .map(SharedMessages::plain);
        }
    }
}
