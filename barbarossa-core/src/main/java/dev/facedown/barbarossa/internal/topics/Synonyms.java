package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_SYNONYMS;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The names that a topic is also guessed by, when it is sculpted in one language. */
final class Synonyms {
    private Synonyms() {}

    /**
     * Returns its other names and its readings, leaving out any that matches an earlier one. A false friend is left out
     * too: poison is "Gift" in German, which must not make "gift" right in English. If there are more than a sculpture
     * takes, the language's own come first.
     *
     * @param taken the {@linkplain Wordings#identity identities} of all the list's names in this language
     */
    static List<String> of(Wordings names, Map<Locale, String> readings, Locale language, Set<String> taken) {
        List<String> own = names.in(language);
        List<String> candidates = new ArrayList<>();
        for (Locale other : names.languages()) {
            names.in(other).stream()
                    .filter(name -> other.equals(language) || !taken.contains(Wordings.identity(name, language)))
                    .forEach(candidates::add);
        }
        readings.forEach((other, reading) -> {
            if (!names.in(other).contains(reading)) {
                candidates.add(reading);
            }
        });
        Set<String> seen = new HashSet<>();
        Stream.of(own.get(0), readings.getOrDefault(language, ""))
                .forEach(usual -> seen.add(Wordings.identity(usual, language)));
        candidates.removeIf(name -> !seen.add(Wordings.identity(name, language)));
        if (candidates.size() <= MAX_SYNONYMS) {
            return List.copyOf(candidates);
        }
        return Stream.concat(
                        candidates.stream().filter(own::contains),
                        candidates.stream().filter(name -> !own.contains(name)))
                .toList();
    }
}
