package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.text.Orthography;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One name under which a maker may have sculpted a topic. Letters tell spellings apart, and questions only topics. */
final class Spelling {
    /** The prior weight of another name, relative to the usual one. */
    private static final double OTHER_NAME_WEIGHT = 0.03;

    /** The prior weight of another language, relative to the bot's own. */
    private static final double OTHER_LANGUAGE_WEIGHT = 0.1;

    private final int topicIndex;
    private final Locale language;
    private final boolean usual;
    private final String name;
    private final String reading;
    private final String nameKey;
    private final String readingKey;
    private final String[] letters;

    private Spelling(int topicIndex, Locale language, boolean usual, String name, String reading) {
        this.topicIndex = topicIndex;
        this.language = language;
        this.usual = usual;
        this.name = name;
        this.reading = reading;
        this.nameKey = Letters.key(name);
        this.readingKey = reading.equals(name) ? nameKey : Letters.key(reading);
        this.letters = Letters.of(reading).stream().map(Letters::key).toArray(String[]::new);
    }

    static List<Spelling> allOf(int index, CatalogTopic topic) {
        List<Spelling> spellings = new ArrayList<>();
        for (Locale language : topic.names().languages()) {
            List<String> names = topic.names().in(language);
            for (int i = 0; i < names.size(); i++) {
                // The list gives only the usual name's reading. Other names in kanji borrow it, as most sound the same.
                String name = names.get(i);
                String reading = i > 0 && Orthography.of(language).isReading(name) ? name : topic.reading(language);
                spellings.add(new Spelling(index, language, i == 0, name, reading));
            }
        }
        return spellings;
    }

    int topicIndex() {
        return topicIndex;
    }

    Locale language() {
        return language;
    }

    String name() {
        return name;
    }

    String reading() {
        return reading;
    }

    List<String> keys() {
        return nameKey.equals(readingKey) ? List.of(nameKey) : List.of(nameKey, readingKey);
    }

    boolean hasNameKey(String key) {
        return nameKey.equals(key);
    }

    private boolean hasReadingKey(String key) {
        return readingKey.equals(key);
    }

    /** Whether a wrong guess rules it out. The guess's plain key settles most cases, and is quicker. */
    boolean isRuledOutBy(String guess, String key, SculptureEvidence evidence) {
        return (hasNameKey(key) && evidence.rulesOut(guess, name))
                || (hasReadingKey(key) && evidence.rulesOut(guess, reading));
    }

    int length() {
        return letters.length;
    }

    /** The key of the letter at a position, or the empty string past the end. */
    String letter(int position, From from) {
        return position > length() ? "" : letters[from == From.START ? position - 1 : length() - position];
    }

    /** Its unnormalised prior weight, at a table that speaks this language. */
    double prior(Locale spoken) {
        return (usual ? 1 : OTHER_NAME_WEIGHT) * (language.equals(spoken) ? 1 : OTHER_LANGUAGE_WEIGHT);
    }
}
