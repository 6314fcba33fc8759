package dev.facedown.barbarossa.internal.meaning;

import dev.facedown.barbarossa.Alphabet;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.phrasing.Naming;
import dev.facedown.barbarossa.internal.phrasing.Phrasebook;
import dev.facedown.barbarossa.internal.phrasing.Slips;
import dev.facedown.barbarossa.internal.phrasing.Words;
import dev.facedown.barbarossa.internal.text.MatchKey;
import dev.facedown.barbarossa.internal.text.Orthography;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Judges guesses at one riddle as a friend would. The words around a name, its number, its accents and one slip in a
 * long word are forgiven, unless what was typed is the name of something else.
 *
 * <p>The judge knows other things only from the topic lists and from the near misses in {@code naming.txt}. To stop a
 * wrong guess from being forgiven, add it to those near misses.
 */
public final class FriendlyJudge {
    /** One slip in a shorter word too often makes another: house and horse. */
    private static final int LONG_WORD = 6;

    private final Naming naming = Naming.get();
    private final Riddle riddle;
    private final Locale language;
    private final Alphabet alphabet;
    private final List<Supplier<TopicNames>> knownThings;
    private final boolean listed;
    private final List<String> names = new ArrayList<>();

    // Each part of a guess is compared with each name, so a text is normalised only once.
    private final Map<String, String> keys = new HashMap<>();
    private final Map<String, List<String>> keysOfWords = new HashMap<>();

    /** @param knownThings lists whose topics a guess may be naming instead */
    public FriendlyJudge(Riddle riddle, Locale spoken, List<Supplier<TopicNames>> knownThings) {
        this.riddle = riddle;
        this.language = riddle.language().orElse(spoken);
        this.alphabet = Alphabet.of(riddle.language().orElse(Locale.ROOT));
        this.knownThings = knownThings;
        names.add(riddle.topic());
        names.add(riddle.reading());
        names.addAll(riddle.synonyms());
        listed = knownThings.stream().anyMatch(things -> things.get().has(riddle.topic()));
        if (!listed) {
            // A person whose seat the bot took may have written "the moon".
            names.addAll(naming.candidates(riddle.topic()));
        }
        List.copyOf(names).forEach(name -> names.addAll(naming.longerNames(name)));
    }

    /** Takes a guess that the rules leave to the maker. */
    public boolean isRight(String guess) {
        List<String> candidates = naming.candidates(guess);
        List<String> all = new ArrayList<>(candidates);
        // In many another language the first word is the thing, and the second narrows it.
        if (!candidates.isEmpty() && Phrasebook.knows(language)) {
            all.addAll(naming.withoutDescription(candidates.get(candidates.size() - 1)));
        }
        boolean near = riddle.matches(guess) || isNamedAmong(candidates) || isDescribed(all, candidates.size());
        return near && all.stream().noneMatch(this::namesATwin);
    }

    /** A "wooden chair" is a chair, but "hot dogs" are not dogs. */
    private boolean isDescribed(List<String> longestFirst, int firstPlainer) {
        for (int i = firstPlainer; i < longestFirst.size(); i++) {
            if (isNamedAmong(longestFirst.subList(i, i + 1))) {
                return longestFirst.subList(0, i).stream()
                        .allMatch(longer -> namesNoOtherThing(inEitherNumber(key(longer))));
            }
        }
        return false;
    }

    private List<String> inEitherNumber(String key) {
        List<String> forms = new ArrayList<>(naming.singularsAndPlurals(key, language));
        forms.add(key);
        return forms;
    }

    /** Whether a text names a topic that only its accents tell from the riddle's, on a list that has both. */
    private boolean namesATwin(String text) {
        return !riddle.mustAccept(text)
                && inEitherNumber(withAccents(text)).stream()
                        .filter(form -> riddle.matches(form) && !riddle.mustAccept(form))
                        .anyMatch(form -> knownThings.stream().anyMatch(things -> hasTwins(things.get(), form)));
    }

    private boolean hasTwins(TopicNames things, String form) {
        boolean hasRiddle = false;
        boolean hasOther = false;
        for (CatalogTopic topic : things.withKey(Letters.key(form))) {
            List<String> spellings = new ArrayList<>(topic.names().all());
            topic.names().languages().forEach(each -> spellings.add(topic.reading(each)));
            if (spellings.stream().anyMatch(riddle::mustAccept)) {
                hasRiddle = true;
            } else {
                hasOther |= spellings.stream().map(FriendlyJudge::withAccents).anyMatch(form::equals);
            }
        }
        return hasRiddle && hasOther;
    }

    private static String withAccents(String text) {
        return MatchKey.binding(Letters.of(text), Orthography.GENERAL);
    }

    private boolean isNamedAmong(List<String> candidates) {
        for (int i = 0; i < candidates.size(); i++) {
            String candidate = candidates.get(i);
            String key = key(candidate);
            List<String> otherNumber = naming.singularsAndPlurals(key, language);
            boolean inOtherNumber = anyName(name -> otherNumber.contains(key(name)));
            // "Dog" is right for a person's "dogs". But "glass" is not for "glasses", as the list has both.
            if (anyName(name -> !key.isEmpty() && key.equals(key(name))) || (inOtherNumber && !listed)) {
                return namesNoOtherThing(candidates.subList(0, i));
            }
            List<String> singulars = otherNumber.stream()
                    .filter(form -> form.length() < key.length())
                    .toList();
            if (inOtherNumber || isMistyped(candidate, singulars)) {
                return namesNoOtherThing(candidates.subList(0, i + 1));
            }
        }
        return false;
    }

    private boolean isMistyped(String guess, List<String> singulars) {
        return anyName(name -> isSlip(guess, name) || singulars.stream().anyMatch(form -> isSlip(form, name)))
                && namesNoOtherThing(singulars);
    }

    /** Asked only of a guess that is nearly right, since it may have to read the standard list. */
    private boolean namesNoOtherThing(List<String> texts) {
        return texts.stream().noneMatch(this::isAnotherThing);
    }

    private boolean anyName(Predicate<String> test) {
        return names.stream().anyMatch(test);
    }

    /** A listed name is not another thing's if the riddle has a name of the same topic, as "grapes" is of "grape". */
    private boolean isAnotherThing(String name) {
        String key = Letters.key(name);
        return naming.isAnotherThing(key)
                || knownThings.stream()
                        .flatMap(things -> things.get().withKey(key).stream())
                        .anyMatch(topic -> topic.names().all().stream().noneMatch(riddle::matches));
    }

    /** The slip must be in a word that is long itself, or "toy cat" would pass for "toy car". */
    private boolean isSlip(String guess, String name) {
        List<String> typed = keysOfWords(guess);
        List<String> meant = keysOfWords(name);
        if (typed.size() != meant.size()) {
            return false;
        }
        int slips = 0;
        for (int i = 0; i < meant.size(); i++) {
            if (!typed.get(i).equals(meant.get(i))) {
                boolean forgiven = alphabet.letters(meant.get(i)).size() >= LONG_WORD
                        && Slips.isSlip(typed.get(i), meant.get(i))
                        && !isAnotherThing(typed.get(i));
                slips += forgiven ? 1 : 2;
            }
        }
        return slips == 1;
    }

    private List<String> keysOfWords(String text) {
        return keysOfWords.computeIfAbsent(
                text, unused -> Words.of(text).stream().map(this::key).toList());
    }

    private String key(String text) {
        return keys.computeIfAbsent(text, alphabet::key);
    }
}
