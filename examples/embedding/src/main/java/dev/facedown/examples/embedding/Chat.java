package dev.facedown.examples.embedding;

import java.util.List;
import java.util.Locale;

/** What {@link ChatGame} needs of a chat service. Implement it with the service's own client library. */
interface Chat {
    /** Discord's limit. Telegram's is higher. */
    int MAX_MESSAGE_LENGTH = 2_000;

    /** A button under a message. Its label is plain text, and the service sends its callback back on a click. */
    record Key(String label, String callback) {}

    /** Sends a private message, in the service's markup. */
    void send(String user, String text, List<Key> keys);

    /** Returns markup that shows this text as it is. */
    String escape(String text);

    String nameOf(String user);

    Locale languageOf(String user);
}
