package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * One topic of a {@link TopicCatalog}: its names, its clue, and how each trait fits it. The public {@code Topic} wraps
 * it, and documents the public methods. It is not a record, because a dealt topic is a secret that {@code toString}
 * must not show.
 */
public final class CatalogTopic {
    private final BilingualText names;
    private final String japaneseReading;
    private final Optional<BilingualText> clue;
    private final TraitQuestions traits;
    private final List<TraitFit> fits;

    CatalogTopic(
            BilingualText names,
            String japaneseReading,
            Optional<BilingualText> clue,
            TraitQuestions traits,
            List<TraitFit> fits) {
        this.names = names;
        this.japaneseReading = japaneseReading;
        this.clue = clue;
        this.traits = traits;
        this.fits = List.copyOf(fits);
    }

    public String name(Locale locale) {
        return names.usual(locale);
    }

    public String reading(Locale locale) {
        return names.usesJapanese(locale) ? japaneseReading : name(locale);
    }

    public String clue(Locale locale) {
        return clue.map(words -> words.usual(locale)).orElse("");
    }

    public BarbarossaCommand.Sculpt sculpt(Locale locale, String shape) {
        return new BarbarossaCommand.Sculpt(name(locale), reading(locale), synonyms(locale), shape);
    }

    public Reply answer(String question) {
        OptionalInt trait = traits.traitAskedBy(question);
        return trait.isPresent() ? fit(trait.getAsInt()).reply() : Reply.DONT_KNOW;
    }

    TraitFit fit(int trait) {
        return fits.get(trait);
    }

    BilingualText names() {
        return names;
    }

    /** Returns its other names and its Japanese reading, leaving out any that matches an earlier one. */
    List<String> synonyms(Locale locale) {
        Set<String> keys = new HashSet<>(List.of(Letters.key(name(locale)), Letters.key(reading(locale))));
        List<String> others = new ArrayList<>(names.all());
        others.add(reading(Locale.JAPANESE));
        return others.stream().filter(other -> keys.add(Letters.key(other))).toList();
    }
}
