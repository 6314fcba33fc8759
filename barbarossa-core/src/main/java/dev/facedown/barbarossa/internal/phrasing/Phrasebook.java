package dev.facedown.barbarossa.internal.phrasing;

import dev.facedown.barbarossa.internal.text.NormalForm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Brings a question to its gist: the few words that it shares with other ways of asking the same. "Would I usually find
 * one in a kitchen?" and 台所にある？ both become "in kitchen".
 *
 * <p>Only words that are known to be idle are dropped. Any other stays, and makes the gist one that no trait has, so a
 * "not" or a "never" leads to "I don't know" and not to the opposite answer.
 */
public final class Phrasebook {
    /** Each unknown word is compared with every known one. */
    private static final int MAX_MENDED_WORDS = 12;

    private final List<Rewriting> passes;
    private final JapaneseGloss japanese;
    private final Map<List<String>, List<String>> paraphrases = new LinkedHashMap<>();
    private final Set<String> knownWords = new HashSet<>();
    private final Set<String> kinds = new HashSet<>();
    private final Set<String> adjectives = new HashSet<>();

    private Phrasebook() {
        PhraseFile english = new PhraseFile("english.txt");
        List<List<PhraseFile.Entry>> rules = Stream.of("words", "subjects", "frames", "leftovers")
                .map(english::section)
                .toList();
        passes = rules.stream().map(Rewriting::new).toList();
        japanese = new JapaneseGloss(new PhraseFile("japanese.txt").section("words"));
        english.section("kinds").forEach(entry -> kinds.add(entry.phrase()));
        english.section("adjectives").forEach(entry -> adjectives.add(entry.phrase()));
        List<PhraseFile.Entry> questions = new PhraseFile("questions.txt").section("questions");
        for (PhraseFile.Entry entry : questions) {
            PhraseFile.define(
                    paraphrases,
                    rewritten(Rewriting.stems(entry.phrase())),
                    rewritten(Rewriting.stems(entry.meaning())));
        }
        Stream.concat(rules.stream().flatMap(List::stream), questions.stream())
                .forEach(entry -> knownWords.addAll(Rewriting.stems(entry.phrase() + " " + entry.meaning())));
    }

    public static Phrasebook get() {
        return Holder.PHRASEBOOK;
    }

    public static boolean knows(Locale language) {
        return language.getLanguage().equals("en") || language.getLanguage().equals("ja");
    }

    public List<String> gist(String text) {
        return rewritten(NormalForm.hasJapanese(text) ? japanese.words(text) : stems(text));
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
                        .map(word -> knownWords.contains(word) || isName.test(word) ? word : mended(word))
                        .toList());
    }

    /** Returns the gist of the plainer question that means the same, such as "you eat" for "edible". */
    public Optional<List<String>> plainer(List<String> gist) {
        return Optional.ofNullable(paraphrases.get(gist)).filter(plainer -> !plainer.equals(gist));
    }

    /** Returns every gist that {@link #plainer} can give. */
    public List<List<String>> plainGists() {
        return paraphrases.values().stream().distinct().toList();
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
        return Words.of(text).stream().map(Words::stem).toList();
    }

    private String mended(String word) {
        // Verbs lie too close together: fired and fried, sawing and sewing.
        if (word.endsWith("ed") || word.endsWith("ing") || Naming.get().isAnotherThing(word)) {
            return word;
        }
        List<String> near =
                knownWords.stream().filter(known -> Slips.isTypo(word, known)).toList();
        return near.size() == 1 ? near.get(0) : word;
    }

    private List<String> rewritten(List<String> typed) {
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
