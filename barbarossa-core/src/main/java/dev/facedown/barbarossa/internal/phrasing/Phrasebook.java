package dev.facedown.barbarossa.internal.phrasing;

import dev.facedown.barbarossa.internal.text.Index;
import dev.facedown.barbarossa.internal.text.IndexFile;
import dev.facedown.barbarossa.internal.text.Lazy;
import dev.facedown.barbarossa.internal.text.NormalForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Brings a question to its gist: the few words that it shares with other ways of asking the same. "Would I usually find
 * one in a kitchen?" and 台所にある？ both become "in kitchen".
 *
 * <p>Only words that are known to be idle are dropped. Any other stays, and makes the gist one that no trait has, so a
 * "not" or a "never" leads to "I don't know" and not to the opposite answer.
 */
public final class Phrasebook {
    /** A longer question is not worth mending. */
    private static final int MAX_MENDED_WORDS = 12;

    /** The sections of english.txt that are applied in turn. */
    static final List<String> PASSES = List.of("words", "subjects", "frames", "leftovers");

    private final List<Rewriting> passes = new ArrayList<>();
    private final Lazy<JapaneseGloss> japanese =
            new Lazy<>(() -> new JapaneseGloss(new PhraseFile("japanese.txt").section("words")));

    /** The gist of each entry of questions.txt, by the gists of its phrases. */
    private final Index paraphrases = new IndexFile(PhraseFile.FOLDER + "derived-paraphrases.txt");

    /** The words of the passes and of questions.txt, by their {@linkplain #group groups}. */
    private final Index knownWords = new IndexFile(PhraseFile.FOLDER + "derived-words.txt");

    private final Set<String> kinds = new HashSet<>();
    private final Set<String> adjectives = new HashSet<>();

    private Phrasebook() {
        PhraseFile english = new PhraseFile("english.txt");
        for (String pass : PASSES) {
            passes.add(new Rewriting(english.section(pass)));
        }
        english.section("kinds").forEach(entry -> kinds.add(entry.phrase()));
        english.section("adjectives").forEach(entry -> adjectives.add(entry.phrase()));
    }

    public static Phrasebook get() {
        return Holder.PHRASEBOOK;
    }

    public static boolean knows(Locale language) {
        return language.getLanguage().equals("en") || language.getLanguage().equals("ja");
    }

    public List<String> gist(String text) {
        return rewritten(NormalForm.hasJapanese(text) ? japanese.get().words(text) : stems(text));
    }

    /**
     * Returns the gist of an English question after mending its typing errors.
     *
     * @param isName the words that name things, and so are no errors
     */
    public List<String> gistOfMistyped(String text, Predicate<String> isName) {
        List<String> stems = stems(text);
        return stems.size() > MAX_MENDED_WORDS
                ? List.of()
                : rewritten(stems.stream()
                        .map(word -> knownWordsLike(word, 0).contains(word) || isName.test(word) ? word : mended(word))
                        .toList());
    }

    /** Returns the gist of the plainer question that means the same, such as "you eat" for "edible". */
    public Optional<List<String>> plainer(List<String> gist) {
        String key = String.join(" ", gist);
        String plainer = paraphrases.get(key);
        return plainer == null || plainer.equals(key) ? Optional.empty() : Optional.of(words(plainer));
    }

    /** Whether a word of a gist is a class of things, as "bird" is. */
    public boolean isKind(String word) {
        return kinds.contains(word);
    }

    /** Whether a word means the same before a kind as it does alone, as "red" does and "cut" does not. */
    public boolean isAdjective(String word) {
        return adjectives.contains(word);
    }

    private static List<String> stems(String text) {
        List<String> stems = new ArrayList<>();
        for (String word : Words.of(text)) {
            stems.add(Words.stem(word));
        }
        return stems;
    }

    private String mended(String word) {
        // Verbs lie too close together: fired and fried, sawing and sewing.
        if (word.endsWith("ed") || word.endsWith("ing") || Naming.get().isAnotherThing(word)) {
            return word;
        }
        List<String> near = new ArrayList<>();
        for (int longer = -1; longer <= 1; longer++) {
            for (String known : knownWordsLike(word, longer)) {
                if (Slips.isTypo(word, known)) {
                    near.add(known);
                }
            }
        }
        return near.size() == 1 ? near.get(0) : word;
    }

    private List<String> knownWordsLike(String word, int longer) {
        String group = knownWords.get(group(word, longer));
        return group == null ? List.of() : words(group);
    }

    /** A typing error keeps a word's first letter, and changes its length by at most one. */
    static String group(String word, int longer) {
        return word.substring(0, 1) + (word.length() + longer);
    }

    private static List<String> words(String spaced) {
        return spaced.isEmpty() ? List.of() : Arrays.asList(spaced.split(" ", -1));
    }

    List<String> rewritten(List<String> typed) {
        List<String> words = new ArrayList<>(typed);
        words.add(0, Rewriting.START);
        words.add(Rewriting.END);
        for (Rewriting pass : passes) {
            words = pass.apply(words);
        }
        return List.copyOf(words.subList(1, words.size() - 1));
    }

    /** The lazy holder idiom: the files are read only when a question is not in the list's own words. */
    private static final class Holder {
        static final Phrasebook PHRASEBOOK = new Phrasebook();
    }
}
