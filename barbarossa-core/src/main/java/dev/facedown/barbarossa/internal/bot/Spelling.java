package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.text.Orthography;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.Locale;

/**
 * One name under which a maker may have sculpted a topic. Letters tell spellings apart, and questions only topics.
 *
 * @param usual whether it is the topic's first name in its language
 */
record Spelling(int topicIndex, CatalogTopic topic, Locale language, boolean usual, String name) {
    /** The prior weight of another name, relative to the usual one. */
    private static final double OTHER_NAME_WEIGHT = 0.03;

    /** The prior weight of another language, relative to the bot's own. */
    private static final double OTHER_LANGUAGE_WEIGHT = 0.1;

    /** The list gives only the usual name's reading. Other names in kanji borrow it, as most sound the same. */
    String reading() {
        return !usual && Orthography.of(language).isReading(name) ? name : topic.reading(language);
    }

    boolean hasNameKey(String key) {
        return Letters.key(name).equals(key);
    }

    /** Whether a wrong guess, which has this key, rules it out. */
    boolean isRuledOutBy(String guess, String key, SculptureEvidence evidence) {
        return (hasNameKey(key) && evidence.rulesOut(guess, name))
                || (Letters.key(reading()).equals(key) && evidence.rulesOut(guess, reading()));
    }

    /** Its unnormalised prior weight, at a table that speaks this language. */
    double prior(Locale spoken) {
        return (usual ? 1 : OTHER_NAME_WEIGHT) * (language.equals(spoken) ? 1 : OTHER_LANGUAGE_WEIGHT);
    }

    /** A dealt topic is a secret. */
    @Override
    public String toString() {
        return "Spelling";
    }
}
