package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_SYNONYMS;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaCommand;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One topic of a list: its names, its clue, and how each trait fits it. The public {@code Topic} wraps it, and
 * documents the public methods. It is not a record, because a dealt topic is a secret that {@code toString} must not
 * show.
 */
public final class CatalogTopic {
    private final Wordings names;
    private final Map<Locale, String> readings;
    private final Optional<Wordings> clue;
    private final TraitFit[] fits;
    private final Map<Locale, Set<String>> listedNames;

    CatalogTopic(
            Wordings names,
            Map<Locale, String> readings,
            Optional<Wordings> clue,
            TraitFit[] fits,
            Map<Locale, Set<String>> listedNames) {
        this.names = names;
        this.readings = readings;
        this.clue = clue;
        this.fits = fits;
        this.listedNames = listedNames;
    }

    public String name(Locale locale) {
        return names.usual(locale);
    }

    public String reading(Locale locale) {
        return requireNonNull(readings.get(names.languageFor(locale)));
    }

    public String clue(Locale locale) {
        return clue.map(words -> words.usual(locale)).orElse("");
    }

    public BarbarossaCommand.Sculpt sculpt(Locale locale, String shape) {
        List<String> synonyms =
                synonyms(names.languageFor(locale)).stream().limit(MAX_SYNONYMS).toList();
        return new BarbarossaCommand.Sculpt(name(locale), reading(locale), synonyms, shape);
    }

    public TraitFit fit(int trait) {
        return fits[trait];
    }

    public Wordings names() {
        return names;
    }

    List<String> synonyms(Locale language) {
        return Synonyms.of(names, readings, language, listedNames.getOrDefault(language, Set.of()));
    }
}
