package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_SYNONYMS;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.internal.text.MatchKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One topic of a list. The public {@code Topic} wraps it, and documents the public methods.
 *
 * @param readings those that the list gives
 * @param listed the {@linkplain MatchKey#identity identities} of all the list's names
 */
public record CatalogTopic(
        Wordings names,
        Map<Locale, String> readings,
        Optional<Wordings> clue,
        Traits traits,
        Map<Locale, Set<String>> listed) {

    public String name(Locale locale) {
        return names.usual(locale);
    }

    public String reading(Locale locale) {
        return readings.getOrDefault(names.languageFor(locale), name(locale));
    }

    public String clue(Locale locale) {
        return clue.map(words -> words.usual(locale)).orElse("");
    }

    public BarbarossaCommand.Sculpt sculpt(Locale locale, String shape) {
        Locale language = names.languageFor(locale);
        List<String> synonyms = synonyms(language);
        if (synonyms.size() > MAX_SYNONYMS) {
            synonyms.sort(Comparator.comparing(name -> !names.in(language).contains(name)));
            synonyms = synonyms.subList(0, MAX_SYNONYMS);
        }
        return new BarbarossaCommand.Sculpt(name(locale), reading(locale), synonyms, shape);
    }

    /** In three languages or more, a sculpture takes its own language's names and as many others as fit. */
    boolean hasTooManyNames() {
        List<Locale> languages = names.languages();
        // Few names need no comparing.
        return names.all().size() + readings.size() > MAX_SYNONYMS
                && languages.stream()
                        .map(each -> languages.size() > 2
                                ? names.in(each).size() - 1
                                : synonyms(each).size())
                        .anyMatch(count -> count > MAX_SYNONYMS);
    }

    /**
     * Returns its other names and its readings, leaving out any that matches an earlier one. A false friend is left out
     * too: poison is "Gift" in German, which must not make "gift" right in English.
     */
    private List<String> synonyms(Locale language) {
        Set<String> taken = listed.getOrDefault(language, Set.of());
        List<String> synonyms = new ArrayList<>();
        for (Locale other : names.languages()) {
            names.in(other).stream()
                    .filter(name -> other.equals(language) || !taken.contains(MatchKey.identity(name, language)))
                    .forEach(synonyms::add);
        }
        names.languages().stream()
                .filter(other -> !names.in(other).contains(reading(other)))
                .forEach(other -> synonyms.add(reading(other)));
        Set<String> seen = new HashSet<>();
        List.of(name(language), reading(language)).forEach(usual -> seen.add(MatchKey.identity(usual, language)));
        synonyms.removeIf(name -> !seen.add(MatchKey.identity(name, language)));
        return synonyms;
    }

    /** A dealt topic is a secret. */
    @Override
    public String toString() {
        return "CatalogTopic";
    }
}
