package dev.facedown.table.internal.messages;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every game's narrator. It adds time-outs and the shared rejections to the game's own messages. */
public final class MessageNarrator<E> implements Narrator<E> {
    private final BiFunction<E, Viewer, Message> events;
    private final Function<Rejection, Optional<Message>> rejections;
    private final Phrasebook book;
    private final Locale locale;
    private final @Nullable Function<Seat, String> names;
    private final UnaryOperator<String> escape;

    private MessageNarrator(
            BiFunction<E, Viewer, Message> events,
            Function<Rejection, Optional<Message>> rejections,
            Phrasebook book,
            Locale locale,
            @Nullable Function<Seat, String> names,
            UnaryOperator<String> escape) {
        this.events = events;
        this.rejections = rejections;
        this.book = book;
        this.locale = locale;
        this.names = names;
        this.escape = escape;
    }

    /** The locale is the one that the host asked for, in which its own bundles will be. */
    public static <E> Narrator<E> of(
            BiFunction<E, Viewer, Message> events,
            Function<Rejection, Optional<Message>> rejections,
            Phrasebook book,
            Locale locale) {
        return new MessageNarrator<>(
                events, rejections, book, Bundles.wellFormed(locale), null, UnaryOperator.identity());
    }

    @Override
    public Narrator<E> withNames(Function<Seat, String> names) {
        return new MessageNarrator<>(events, rejections, book, locale, requireNonNull(names, "names"), escape);
    }

    @Override
    public Narrator<E> withEscaping(UnaryOperator<String> escape) {
        return new MessageNarrator<>(events, rejections, book, locale, names, requireNonNull(escape, "escape"));
    }

    @Override
    public Narrator<E> withMessages(ResourceBundle bundle) {
        // A bundle lists its own keys before its parent's.
        Map<String, Object> patterns = new LinkedHashMap<>();
        for (String key : Collections.list(requireNonNull(bundle, "bundle").getKeys())) {
            patterns.put(key, bundle.getObject(key));
        }
        return new MessageNarrator<>(events, rejections, book.translated(patterns, locale), locale, names, escape);
    }

    @Override
    public Map<String, String> patterns() {
        return book.patterns();
    }

    @Override
    public String name(Seat seat) {
        return names == null ? book.name(seat) : inserted(names.apply(seat));
    }

    private String inserted(String text) {
        return Isolation.of(text, escape);
    }

    @Override
    public String tell(E event, Viewer viewer) {
        return sayTo(worded(event, viewer), viewer);
    }

    @Override
    public List<String> tell(Update<E, ?> update, Viewer viewer) {
        Message[] messages = worded(update, viewer);
        String[] sentences = new String[messages.length];
        for (int index = 0; index < messages.length; index++) {
            sentences[index] = sayTo(messages[index], viewer);
        }
        return List.of(sentences);
    }

    private String sayTo(Message message, Viewer viewer) {
        return book.say(book.keyFor(message, viewer), message.arguments(), this::name, this::inserted);
    }

    @Override
    public Message message(E event, Viewer viewer) {
        return addressed(worded(event, viewer), viewer);
    }

    @Override
    public List<Message> messages(Update<E, ?> update, Viewer viewer) {
        Message[] messages = worded(update, viewer);
        for (int index = 0; index < messages.length; index++) {
            messages[index] = addressed(messages[index], viewer);
        }
        return List.of(messages);
    }

    private Message addressed(Message message, Viewer viewer) {
        String key = book.keyFor(message, viewer);
        return key.equals(message.key())
                ? message
                : Message.of(key, message.arguments().toArray());
    }

    /** Returns the game's message, which is not yet in its form for "you". */
    private Message worded(E event, Viewer viewer) {
        return events.apply(requireNonNull(event, "event"), requireNonNull(viewer, "viewer"));
    }

    private Message[] worded(Update<E, ?> update, Viewer viewer) {
        requireNonNull(viewer, "viewer");
        List<E> happened = update.events();
        int first = update.timedOut() && update.actor().isPresent() ? 1 : 0;
        Message[] messages = new Message[first + happened.size()];
        if (first > 0) {
            messages[0] = SharedMessages.timedOut(update.actor().get());
        }
        for (int index = first; index < messages.length; index++) {
            messages[index] = worded(happened.get(index - first), viewer);
        }
        return messages;
    }

    /** A rejection may come from a later release, with a code or arguments that have no sentence here. */
    @Override
    public String explain(Rejection rejection) {
        Message message =
                rejections.apply(rejection).filter(book::canSay).orElseGet(() -> SharedMessages.rejection(rejection));
        Message sayable = book.canSay(message) ? message : SharedMessages.unknown(rejection);
        // A rejection's words are never a player's, so they are not escaped.
        return book.say(sayable.key(), sayable.arguments(), this::name, UnaryOperator.identity());
    }

    @Override
    public String say(Message message) {
        return book.say(requireNonNull(message, "message").key(), message.arguments(), this::name, this::inserted);
    }

    @Override
    public String toString() {
        return "Narrator[" + book.language().toLanguageTag() + "]";
    }
}
