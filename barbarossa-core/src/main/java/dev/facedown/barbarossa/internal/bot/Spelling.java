package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One name under which a maker may have sculpted a topic. Letters tell spellings apart, and questions only topics. */
final class Spelling {
    /** The prior weight of another name, relative to the usual one. */
    private static final double OTHER_NAME_WEIGHT = 0.03;

    /** The prior weight of the other language, relative to the bot's own. */
    private static final double OTHER_LANGUAGE_WEIGHT = 0.1;

    private final int topicIndex;
    private final boolean japanese;
    private final boolean usual;
    private final String name;
    private final String reading;
    private final String nameKey;
    private final String readingKey;
    private final List<String> letters;

    private Spelling(int topicIndex, boolean japanese, boolean usual, String name, String reading) {
        this.topicIndex = topicIndex;
        this.japanese = japanese;
        this.usual = usual;
        this.name = name;
        this.reading = reading;
        this.nameKey = Letters.key(name);
        this.readingKey = Letters.key(reading);
        this.letters = Letters.of(reading).stream().map(Letters::key).toList();
    }

    static List<Spelling> allOf(int index, CatalogTopic topic) {
        List<Spelling> spellings = new ArrayList<>();
        List<String> english = topic.names().english();
        for (int i = 0; i < english.size(); i++) {
            spellings.add(new Spelling(index, false, i == 0, english.get(i), english.get(i)));
        }
        List<String> japanese = topic.names().japanese();
        for (int i = 0; i < japanese.size(); i++) {
            // The list gives only the usual name's reading. Other names in kanji borrow it, as most sound the same.
            String name = japanese.get(i);
            String reading = i > 0 && Letters.isReading(name) ? name : topic.reading(Locale.JAPANESE);
            spellings.add(new Spelling(index, true, i == 0, name, reading));
        }
        return spellings;
    }

    int topicIndex() {
        return topicIndex;
    }

    String name() {
        return name;
    }

    String reading() {
        return reading;
    }

    boolean hasNameKey(String key) {
        return nameKey.equals(key);
    }

    boolean hasReadingKey(String key) {
        return readingKey.equals(key);
    }

    int length() {
        return letters.size();
    }

    /** The key of the letter at a position, or the empty string past the end. */
    String letter(int position, From from) {
        return position > length() ? "" : letters.get(from == From.START ? position - 1 : length() - position);
    }

    /** Its unnormalised prior weight, at a table that speaks this language. */
    double prior(Locale locale) {
        return (usual ? 1 : OTHER_NAME_WEIGHT)
                * (japanese == BilingualText.isJapanese(locale) ? 1 : OTHER_LANGUAGE_WEIGHT);
    }
}
