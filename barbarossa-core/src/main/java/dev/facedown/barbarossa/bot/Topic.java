package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.bot.TopicCatalog;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.Locale;

/**
 * One thing to sculpt from a {@link TopicList}, with its names and the answers to questions about it. A topic is
 * immutable, and equal only to itself.
 *
 * <p>A method that takes a locale uses the locale's language. If the topic has no text in that language, the method
 * uses English. If the topic has no English text either, the method uses the topic's first language.
 */
public final class Topic {
    private final CatalogTopic topic;
    private final TopicCatalog catalog;

    Topic(CatalogTopic topic, TopicCatalog catalog) {
        this.topic = topic;
        this.catalog = catalog;
    }

    /** Returns the topic's usual name, such as "telephone" or 電話. */
    public String name(Locale locale) {
        return topic.name(locale);
    }

    /**
     * Returns the spelling from which the topic's letters are given. This is the reading that the list provides, such
     * as でんわ for 電話, or otherwise the name itself.
     */
    public String reading(Locale locale) {
        return topic.reading(locale);
    }

    /**
     * Returns a short description of the topic's form, such as "a thick, bent piece". Use it as a shape where players
     * cannot model clay. The result is the empty string if the list gives the topic no shape. In the standard list, at
     * least four topics share each description.
     */
    public String clue(Locale locale) {
        return topic.clue(locale);
    }

    /**
     * Returns the command that makes a sculpture of this topic. The topic's other names, in every language, become the
     * synonyms. If there are more than a sculpture may have, the names in the locale's language come first.
     *
     * @param shape what everyone will see, such as the player's own work or the {@linkplain #clue clue}. Pass a blank
     *     string for no shape.
     */
    public BarbarossaCommand.Sculpt sculpt(Locale locale, String shape) {
        return topic.sculpt(locale, shape);
    }

    /**
     * Returns the true answer to a question about this topic. The answer is {@code YES}, {@code NO}, or {@code MAYBE}
     * for a trait that is only partly true. A question that is not understood gets {@code DONT_KNOW}.
     *
     * <p>The list's own questions are understood in any of the list's languages. The text need only
     * {@linkplain Letters#match match}, so case, spaces and punctuation make no difference. In English and Japanese,
     * the usual other ways to ask are understood too, such as "made of metal?" or "larger than a horse?".
     *
     * <p>A negative question, such as "Isn't it alive?", gets {@code DONT_KNOW}, because "yes" would be ambiguous.
     */
    public Reply answer(String question) {
        return catalog.reader().answer(question, topic);
    }

    /** Returns a fixed string without the name, because a topic that has been dealt to a player is a secret. */
    @Override
    public String toString() {
        return "Topic";
    }
}
