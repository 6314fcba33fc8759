package dev.facedown.examples.teavm;

import dev.facedown.barbarossa.Alphabet;
import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.JsonException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Barbarossa's letters and topic lists, which rest on the Unicode tables and regexes of wherever they run. */
final class TypedText {
    private TypedText() {}

    /** Takes pairs of a game's rules, as JSON, and a word. */
    static void spell(List<String> pairs, Consumer<String> out) {
        for (int i = 0; i < pairs.size(); i += 2) {
            try {
                BarbarossaRules rules = Barbarossa.json().readRules(pairs.get(i));
                Locale language = rules.language().orElse(Locale.ROOT);
                Alphabet alphabet = Alphabet.of(language);
                String word = pairs.get(i + 1);
                out.accept(language.toLanguageTag() + " " + alphabet.letters(word) + " " + alphabet.key(word) + " "
                        + alphabet.isReading(word));
            } catch (JsonException e) {
                out.accept("refused: " + e.getMessage());
            }
        }
    }

    static void listTopics(String text, Consumer<String> out) {
        try {
            TopicList list = TopicList.parse(text);
            for (Locale language : list.languages()) {
                out.accept(language.toLanguageTag() + " " + list.questions(language));
                for (Topic topic : list.topics()) {
                    out.accept(Barbarossa.json().writeCommand(topic.sculpt(language, topic.clue(language))));
                }
            }
        } catch (IllegalArgumentException e) {
            out.accept("refused: " + e.getMessage());
        }
    }
}
