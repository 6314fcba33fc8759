package dev.facedown.barbarossa.internal.phrasing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.text.Lazy;
import dev.facedown.barbarossa.internal.text.NormalForm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** How people name a thing: what they say around the name, as in "I think it's a cat", and its plural. */
public final class Naming {
    /** The most words in a phrase that stands before or after a name. */
    private static final int LONGEST_PHRASE = 5;

    private final PhraseFile file = new PhraseFile("naming.txt");
    private final Set<String> before = phrases("before");
    private final Set<String> after = phrases("after");
    private final Set<String> japaneseBefore = phrases("before in Japanese");
    private final Set<String> japaneseAfter = phrases("after in Japanese");
    private final Set<String> joiners = phrases("no descriptions");
    private final Set<String> japaneseDescriptions = phrases("descriptions in Japanese");
    private final Set<String> portions = phrases("portions");
    private final Map<String, List<PhraseFile.Entry>> pluralsByLanguage = new ConcurrentHashMap<>();

    // Most of the file, and needed only for a guess or a typing error.
    private final Lazy<Map<String, List<String>>> longerNames = new Lazy<>(this::readLongerNames);
    private final Lazy<Set<String>> otherThings =
            new Lazy<>(() -> phrases("other things").stream().map(Letters::key).collect(toSet()));

    private Naming() {}

    public static Naming get() {
        return Holder.NAMING;
    }

    /**
     * Returns what may be the name in a text, from the whole text to the barest. No denial is taken off, so "not a cat"
     * never gives "cat".
     */
    public List<String> candidates(String text) {
        return candidates(text, Integer.MAX_VALUE);
    }

    /** Returns at least those whose keys are no longer than this. A long text then costs no more than its length. */
    public List<String> candidates(String text, int longestKey) {
        List<String> words = Words.of(text);
        TreeSet<Integer> starts = new TreeSet<>(Set.of(0));
        TreeSet<Integer> ends = new TreeSet<>(Set.of(words.size()));
        for (int i = 0; i < words.size(); i++) {
            int last = words.size() - i;
            for (int length = 1; length <= LONGEST_PHRASE && i + length < words.size(); length++) {
                if (starts.contains(i) && before.contains(lowerCase(words.subList(i, i + length)))) {
                    starts.add(i + length);
                }
                if (ends.contains(last) && after.contains(lowerCase(words.subList(last - length, last)))) {
                    ends.add(last - length);
                }
            }
        }
        List<String> candidates = new ArrayList<>();
        // The end is either kept or all taken off, so that the count grows no faster than the text.
        List<Integer> open = new ArrayList<>(ends.size() == 1 ? ends : List.of(ends.last(), ends.first()));
        for (int start : starts.descendingSet()) {
            for (int end : List.copyOf(open)) {
                if (start < end) {
                    String candidate = String.join(" ", words.subList(start, end));
                    if (candidate.length() > longestKey
                            && Letters.key(candidate).length() > longestKey) {
                        open.remove(Integer.valueOf(end)); // An earlier start only adds letters.
                    } else {
                        candidates.add(0, candidate);
                    }
                }
            }
        }
        if (NormalForm.hasJapanese(text)) {
            addWithoutJapanesePhrases(String.join("", words.subList(starts.last(), words.size())), candidates);
        }
        candidates.sort(Comparator.comparingInt(String::length).reversed());
        return candidates;
    }

    private void addWithoutJapanesePhrases(String text, List<String> candidates) {
        List<String> rests = new ArrayList<>(List.of(text));
        japaneseBefore.stream().filter(text::startsWith).forEach(phrase -> rests.add(text.substring(phrase.length())));
        candidates.addAll(rests);
        for (String rest : rests) {
            for (String phrase : japaneseAfter) {
                int end = rest.length() - phrase.length();
                if (end > 0 && rest.endsWith(phrase)) {
                    candidates.add(rest.substring(0, end));
                }
            }
        }
    }

    /**
     * Returns an English or Japanese name with ever fewer of the words that narrow it: "big wooden chair" gives "wooden
     * chair" and "chair". The caller must see to it that no step leaves another thing, since a sea horse is no horse.
     */
    public List<String> withoutDescription(String name) {
        List<String> plainer = new ArrayList<>();
        List<String> words = Words.of(name);
        if (words.size() > 1 && portions.contains(Words.stem(words.get(words.size() - 1)))) {
            words = words.subList(0, words.size() - 1);
            plainer.add(String.join(" ", words));
        }
        for (int start = 1; start < words.size() && start <= LONGEST_PHRASE; start++) {
            // "Of" is no description, but "slice of" may be one's end.
            if (joiners.contains(lowerCase(words.subList(start - 1, start)))
                    && !before.contains(lowerCase(words.subList(Math.max(0, start - 2), start)))) {
                break;
            }
            plainer.add(String.join(" ", words.subList(start, words.size())));
        }
        boolean japanese = NormalForm.hasJapanese(name);
        for (int start = 2; japanese && start < name.length(); start++) {
            if (japaneseDescriptions.stream().anyMatch(name.substring(0, start)::endsWith)) {
                plainer.add(name.substring(start));
            }
        }
        return plainer;
    }

    /** Returns the names for the same thing that no rule gives, such as "rocket ship" and "armchair". */
    public List<String> longerNames(String name) {
        return longerNames.get().getOrDefault(Letters.key(name), List.of());
    }

    /** Returns a name's key as it would be in the other number, by every rule of English and of one more language. */
    public List<String> singularsAndPlurals(String key, Locale language) {
        List<String> forms = new ArrayList<>();
        for (String code : new TreeSet<>(List.of("en", language.getLanguage()))) {
            for (PhraseFile.Entry rule : pluralsByLanguage.computeIfAbsent("plurals " + code, file::section)) {
                String singular = rule.meaning();
                String plural = rule.phrase();
                // A bare s makes no plural of a word that ends in one, or "princess" would be that of "princes".
                boolean doublesS = singular.isEmpty() && plural.equals("s");
                if (key.endsWith(singular) && !(doublesS && key.endsWith("s"))) {
                    forms.add(key.substring(0, key.length() - singular.length()) + plural);
                }
                if (key.endsWith(plural) && key.length() > 2 && !(doublesS && key.endsWith("ss"))) {
                    forms.add(key.substring(0, key.length() - plural.length()) + singular);
                }
            }
        }
        return forms;
    }

    /** Whether a key names a thing of its own, though a slip, a plural or a description would make it a topic's. */
    public boolean isAnotherThing(String key) {
        return otherThings.get().contains(key);
    }

    private Set<String> phrases(String section) {
        Set<String> phrases = new HashSet<>();
        for (PhraseFile.Entry entry : file.section(section)) {
            phrases.add(lowerCase(Words.of(entry.phrase())));
        }
        return phrases;
    }

    private Map<String, List<String>> readLongerNames() {
        return file.section("longer names").stream()
                .collect(
                        groupingBy(entry -> Letters.key(entry.meaning()), mapping(PhraseFile.Entry::phrase, toList())));
    }

    private static String lowerCase(List<String> words) {
        return String.join(" ", words).toLowerCase(Locale.ROOT);
    }

    /** The lazy holder idiom. */
    private static final class Holder {
        static final Naming NAMING = new Naming();
    }
}
