package dev.facedown.barbarossa.internal.meaning;

import dev.facedown.barbarossa.Alphabet;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.phrasing.Naming;
import dev.facedown.barbarossa.internal.phrasing.Slips;
import dev.facedown.barbarossa.internal.phrasing.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * Judges guesses at one riddle as a friend would. The words around a name, its number and one slip in a long word are
 * forgiven, unless what was typed is the name of something else.
 */
public final class FriendlyJudge {
    /** One slip in a shorter word too often makes another: house and horse. */
    private static final int LONG_WORD = 6;

    private final Naming naming = Naming.get();
    private final Riddle riddle;
    private final Locale language;
    private final Alphabet alphabet;
    private final List<TopicNames> knownThings;
    private final boolean listed;
    private final List<String> names = new ArrayList<>();

    /** @param knownThings lists whose topics a guess may be naming instead */
    public FriendlyJudge(Riddle riddle, Locale spoken, List<TopicNames> knownThings) {
        this.riddle = riddle;
        this.language = riddle.language().orElse(spoken);
        this.alphabet = Alphabet.of(riddle.language().orElse(Locale.ROOT));
        this.knownThings = knownThings;
        names.add(riddle.topic());
        names.add(riddle.reading());
        names.addAll(riddle.synonyms());
        listed = knownThings.stream().anyMatch(things -> things.has(riddle.topic()));
        if (!listed) {
            // A person whose seat the bot took may have written "the moon".
            names.addAll(naming.candidates(riddle.topic()));
        }
    }

    public boolean isRight(String guess) {
        if (riddle.matches(guess)) {
            return true;
        }
        List<String> candidates = naming.candidates(guess);
        for (int i = 0; i < candidates.size(); i++) {
            String candidate = candidates.get(i);
            String key = alphabet.key(candidate);
            List<String> otherNumber = naming.singularsAndPlurals(key, language);
            boolean inOtherNumber = anyName(name -> otherNumber.contains(alphabet.key(name)));
            // "Dog" is right for a person's "dogs". But "glass" is not for "glasses", as the list has both.
            if (anyName(name -> alphabet.match(candidate, name)) || (inOtherNumber && !listed)) {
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
                        .flatMap(things -> things.withKey(key).stream())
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
        return Words.of(text).stream().map(alphabet::key).toList();
    }
}
