package dev.facedown.barbarossa.bot;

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
 * A thing to sculpt, from a {@link TopicList}. Immutable, and equal only to itself.
 *
 * <p>A Japanese locale gives Japanese, and any other English. Where the list lacks that language, the other stands in.
 */
public final class Topic {
    private final Bilingual names;
    private final String japaneseReading;
    private final Optional<Bilingual> clue;
    private final Traits traits;
    private final List<Truth> truths;

    Topic(Bilingual names, String japaneseReading, Optional<Bilingual> clue, Traits traits, List<Truth> truths) {
        this.names = names;
        this.japaneseReading = japaneseReading;
        this.clue = clue;
        this.traits = traits;
        this.truths = List.copyOf(truths);
    }

    /** Returns its usual name, such as "telephone" or 電話. */
    public String name(Locale locale) {
        return names.usual(locale);
    }

    /** Returns what its letters are taken from: the English name itself, or kana such as でんわ. */
    public String reading(Locale locale) {
        return names.usesJapanese(locale) ? japaneseReading : name(locale);
    }

    /** Returns its form in a few words, to stand in for clay, or the empty string if the list gives it no shape. */
    public String clue(Locale locale) {
        return clue.map(words -> words.usual(locale)).orElse("");
    }

    /**
     * Returns the command that sculpts this topic, with its other names in both languages as synonyms.
     *
     * @param shape what everyone will see: the player's own work, the {@linkplain #clue clue}, or blank for nothing
     */
    public BarbarossaCommand.Sculpt sculpt(Locale locale, String shape) {
        return new BarbarossaCommand.Sculpt(name(locale), reading(locale), synonyms(locale), shape);
    }

    /**
     * Returns the true answer to one of the list's questions: {@code YES}, {@code NO}, or {@code MAYBE} for a trait
     * that holds in part. The question may be in either language, and need only {@linkplain Letters#match match}. Any
     * other gets {@code DONT_KNOW}.
     */
    public Reply answer(String question) {
        OptionalInt trait = traits.askedBy(question);
        return trait.isPresent() ? truth(trait.getAsInt()).reply() : Reply.DONT_KNOW;
    }

    Truth truth(int trait) {
        return truths.get(trait);
    }

    Bilingual names() {
        return names;
    }

    List<String> synonyms(Locale locale) {
        Set<String> keys = new HashSet<>(List.of(Letters.key(name(locale)), Letters.key(reading(locale))));
        List<String> others = new ArrayList<>(names.all());
        others.add(reading(Locale.JAPANESE));
        return others.stream().filter(other -> keys.add(Letters.key(other))).toList();
    }

    /** Returns no name, since a topic that has been dealt is a secret. */
    @Override
    public String toString() {
        return "Topic";
    }
}
