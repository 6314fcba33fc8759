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

/** One topic of a list, equal only to itself. The public {@code Topic} wraps it, and documents the public methods. */
public final class CatalogTopic {
    private final Wordings names;

    /** Those that the list gives. */
    final Map<Locale, String> readings;

    final Optional<Wordings> clue;
    private final Traits traits;

    /** The {@linkplain MatchKey#identity identities} of the list's names. Those that only one language has may be missing. */
    final Map<Locale, Set<String>> listed;

    CatalogTopic(
            Wordings names,
            Map<Locale, String> readings,
            Optional<Wordings> clue,
            Traits traits,
            Map<Locale, Set<String>> listed) {
        this.names = names;
        this.readings = readings;
        this.clue = clue;
        this.traits = traits;
        this.listed = listed;
    }

    public Wordings names() {
        return names;
    }

    public Traits traits() {
        return traits;
    }

    public String name(Locale locale) {
        return names.usual(locale);
    }

    public String reading(Locale locale) {
        String given = readings.get(names.languageFor(locale));
        return given != null ? given : name(locale);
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
        List<String> all = new ArrayList<>();
        List<String> otherReadings = new ArrayList<>();
        for (Locale other : names.languages()) {
            for (String name : names.in(other)) {
                if (other.equals(language) || !taken.contains(MatchKey.identity(name, language))) {
                    all.add(name);
                }
            }
            if (!names.in(other).contains(reading(other))) {
                otherReadings.add(reading(other));
            }
        }
        all.addAll(otherReadings);
        Set<String> seen = new HashSet<>();
        seen.add(MatchKey.identity(name(language), language));
        seen.add(MatchKey.identity(reading(language), language));
        all.removeIf(name -> !seen.add(MatchKey.identity(name, language)));
        return all;
    }
}
