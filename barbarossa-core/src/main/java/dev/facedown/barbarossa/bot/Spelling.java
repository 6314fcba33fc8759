package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One name under which a maker may have sculpted a topic. Letters tell spellings apart, and questions only topics. */
final class Spelling {
    /** How much rarer another name is than the usual one. */
    private static final double OTHER_NAME = 0.03;

    /** How much rarer the other language is than the bot's own. */
    private static final double OTHER_LANGUAGE = 0.1;

    private final int topic;
    private final boolean japanese;
    private final boolean usual;
    private final String name;
    private final String reading;
    private final String nameKey;
    private final String readingKey;
    private final List<String> letters;

    private Spelling(int topic, boolean japanese, boolean usual, String name, String reading) {
        this.topic = topic;
        this.japanese = japanese;
        this.usual = usual;
        this.name = name;
        this.reading = reading;
        this.nameKey = Letters.key(name);
        this.readingKey = Letters.key(reading);
        this.letters = Letters.of(reading).stream().map(Letters::key).toList();
    }

    static List<Spelling> allOf(int index, Topic topic) {
        List<Spelling> spellings = new ArrayList<>();
        List<String> english = topic.names().english();
        for (int i = 0; i < english.size(); i++) {
            spellings.add(new Spelling(index, false, i == 0, english.get(i), english.get(i)));
        }
        List<String> japanese = topic.names().japanese();
        for (int i = 0; i < japanese.size(); i++) {
            // Another name in kanji has no reading in the list. Most are the usual name, written otherwise.
            String name = japanese.get(i);
            String reading = i > 0 && Letters.isReading(name) ? name : topic.reading(Locale.JAPANESE);
            spellings.add(new Spelling(index, true, i == 0, name, reading));
        }
        return spellings;
    }

    /** Its topic's place in the list. */
    int topic() {
        return topic;
    }

    String name() {
        return name;
    }

    String reading() {
        return reading;
    }

    boolean isNamed(String key) {
        return nameKey.equals(key);
    }

    boolean isRead(String key) {
        return readingKey.equals(key);
    }

    int length() {
        return letters.size();
    }

    /** The key of the letter at a position, or the empty string past the end. */
    String letter(int position, From from) {
        return position > length() ? "" : letters.get(from == From.START ? position - 1 : length() - position);
    }

    /** How likely a maker is to use it, at a table that speaks this language. */
    double prior(Locale locale) {
        return (usual ? 1 : OTHER_NAME) * (japanese == Bilingual.isJapanese(locale) ? 1 : OTHER_LANGUAGE);
    }
}
