package dev.facedown.barbarossa.internal.phrasing;

import dev.facedown.barbarossa.internal.text.Kana;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Puts a Japanese question into English words, one for one. It has no spaces, so it is cut where that leaves the fewest
 * unknown characters, and then the fewest words. Its phrases end with their heads where English ones start with them,
 * so the words are read backwards: 台所にある is "in kitchen", and 車より大きい is "big than car".
 */
final class JapaneseGloss {
    /** An unknown character is worse than any number of words that could stand in its place. */
    private static final int UNKNOWN_COST = 100;

    private final Map<String, List<String>> dictionary = new HashMap<>();
    private final Map<Character, Integer> longestByLast = new HashMap<>();

    JapaneseGloss(List<PhraseFile.Entry> entries) {
        for (PhraseFile.Entry entry : entries) {
            String word = Kana.asHiragana(entry.phrase());
            PhraseFile.define(dictionary, word, Rewriting.stems(entry.meaning()));
            if (!word.isEmpty()) {
                longestByLast.merge(word.charAt(word.length() - 1), word.length(), Math::max);
            }
        }
    }

    /** An unknown character stays, as a word of its own. */
    List<String> words(String question) {
        String typed = String.join("", Words.of(question)).toLowerCase(Locale.ROOT);
        String text = Kana.asHiragana(typed);
        int[] cost = new int[text.length() + 1];
        int[] lastWordStart = new int[text.length() + 1];
        for (int end = 1; end <= text.length(); end++) {
            cost[end] = cost[end - 1] + UNKNOWN_COST;
            lastWordStart[end] = end - 1;
            int longest = longestByLast.getOrDefault(text.charAt(end - 1), 0);
            for (int start = end - 1; start >= Math.max(0, end - longest); start--) {
                if (cost[start] + 1 < cost[end]
                        && isWord(typed.substring(start, end), text.substring(start, end), start == 0)) {
                    cost[end] = cost[start] + 1;
                    lastWordStart[end] = start;
                }
            }
        }
        List<String> words = new ArrayList<>();
        for (int end = text.length(); end > 0; end = lastWordStart[end]) {
            String word = text.substring(lastWordStart[end], end);
            boolean unknown = cost[end] - cost[lastWordStart[end]] == UNKNOWN_COST;
            words.addAll(unknown ? List.of(word) : dictionary.getOrDefault(word, List.of()));
        }
        return words;
    }

    /** A particle is never in katakana, and never comes first. Otherwise ハト and はな would vanish as は, と and な. */
    private boolean isWord(String typed, String inHiragana, boolean first) {
        List<String> english = dictionary.get(inHiragana);
        if (english == null) {
            return false;
        }
        boolean oneKana = typed.length() == 1 && Kana.isPlain(typed);
        if (oneKana && first) {
            return typed.equals("お");
        }
        return typed.equals(inHiragana) || !(oneKana || english.isEmpty());
    }
}
