package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.bot.TopicCatalog;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.Locale;

/**
 * A thing to sculpt, from a {@link TopicList}. Immutable, and equal only to itself.
 *
 * <p>A locale gives its own language. Where the topic lacks that, English stands in, or else its first language.
 */
public final class Topic {
    private final CatalogTopic topic;
    private final TopicCatalog catalog;

    Topic(CatalogTopic topic, TopicCatalog catalog) {
        this.topic = topic;
        this.catalog = catalog;
    }

    /** Returns its usual name, such as "telephone" or 電話. */
    public String name(Locale locale) {
        return topic.name(locale);
    }

    /** Returns what its letters are taken from: the name itself, or kana such as でんわ. */
    public String reading(Locale locale) {
        return topic.reading(locale);
    }

    /** Returns its form in a few words, to stand in for clay, or the empty string if the list gives it no shape. */
    public String clue(Locale locale) {
        return topic.clue(locale);
    }

    /**
     * Returns the command that sculpts this topic, with its other names as synonyms: those of its own language, and as
     * many of the others as a sculpture takes.
     *
     * @param shape what everyone will see: the player's own work, the {@linkplain #clue clue}, or blank for nothing
     */
    public BarbarossaCommand.Sculpt sculpt(Locale locale, String shape) {
        return topic.sculpt(locale, shape);
    }

    /**
     * Returns the true answer to a question: {@code YES}, {@code NO}, or {@code MAYBE} for a trait that holds in part.
     * The list's own questions are understood in any of its languages, and need only {@linkplain Letters#match match}.
     * In English and Japanese, so are the usual other ways to ask them, such as "made of metal?" or "larger than a
     * horse?". Any other question gets {@code DONT_KNOW}, as does a negative one, whose "yes" could mean either.
     */
    public Reply answer(String question) {
        return catalog.reader().answer(question, topic);
    }

    /** Returns no name, since a topic that has been dealt is a secret. */
    @Override
    public String toString() {
        return "Topic";
    }
}
