package dev.facedown.barbarossa.internal.phrasing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One pass over a question's words, from the left, that replaces the longest phrase it knows at each place. */
final class Rewriting {
    /** These stand before the first word and after the last, so that a phrase can ask for either end. */
    static final String START = "^";

    static final String END = "$";

    private final Map<List<String>, List<String>> replacements = new HashMap<>();
    private final Map<String, Integer> longestByFirstWord = new HashMap<>();

    Rewriting(List<PhraseFile.Entry> entries) {
        for (PhraseFile.Entry entry : entries) {
            List<String> phrase = stems(entry.phrase());
            List<String> replacement = stems(entry.meaning());
            if (phrase.contains(START)) {
                replacement.add(0, START);
            }
            if (phrase.contains(END)) {
                replacement.add(END);
            }
            PhraseFile.define(replacements, phrase, replacement);
            longestByFirstWord.merge(phrase.get(0), phrase.size(), Math::max);
        }
    }

    static List<String> stems(String phrase) {
        List<String> stems = new ArrayList<>();
        for (String word : phrase.split(" ", -1)) {
            if (!word.isEmpty()) {
                stems.add(Words.stem(word));
            }
        }
        return stems;
    }

    List<String> apply(List<String> words) {
        List<String> rewritten = new ArrayList<>();
        int start = 0;
        while (start < words.size()) {
            int end = Math.min(words.size(), start + longestByFirstWord.getOrDefault(words.get(start), 1));
            while (end > start + 1 && !replacements.containsKey(words.subList(start, end))) {
                end--;
            }
            List<String> phrase = words.subList(start, end);
            rewritten.addAll(replacements.getOrDefault(phrase, phrase));
            start = end;
        }
        return rewritten;
    }
}
