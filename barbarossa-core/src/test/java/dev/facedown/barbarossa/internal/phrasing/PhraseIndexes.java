package dev.facedown.barbarossa.internal.phrasing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Works out the indexes that the {@link Phrasebook} reads in place of questions.txt. */
public final class PhraseIndexes {
    public static final String DERIVED = PhraseFile.FOLDER + "derived-";

    private static final List<PhraseFile.Entry> QUESTIONS = new PhraseFile("questions.txt").section("questions");

    private PhraseIndexes() {}

    public static Map<String, String> paraphrases() {
        Map<String, String> paraphrases = new HashMap<>();
        QUESTIONS.forEach(entry -> PhraseFile.define(paraphrases, gist(entry.phrase()), gist(entry.meaning())));
        return paraphrases;
    }

    public static Map<String, String> knownWords() {
        PhraseFile english = new PhraseFile("english.txt");
        return Stream.concat(
                        Phrasebook.PASSES.stream().flatMap(pass -> english.section(pass).stream()), QUESTIONS.stream())
                .flatMap(entry -> Rewriting.stems(entry.phrase() + " " + entry.meaning()).stream())
                .distinct()
                .sorted()
                .collect(groupingBy(word -> Phrasebook.group(word, 0), joining(" ")));
    }

    private static String gist(String phrase) {
        return String.join(" ", Phrasebook.get().rewritten(Rewriting.stems(phrase)));
    }
}
