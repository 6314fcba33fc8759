package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.internal.text.LanguageTags;
import dev.facedown.barbarossa.internal.text.LetterSplitter;
import dev.facedown.barbarossa.internal.text.MatchKey;
import dev.facedown.barbarossa.internal.text.Orthography;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The wordings of one name, question or clue in each language that has any, the usual one first. */
public final class Wordings {
    private final Map<Locale, List<String>> byLanguage;

    /** Takes the languages in the list's order. There is at least one, and each has a wording. */
    Wordings(Map<Locale, List<String>> byLanguage) {
        this.byLanguage = byLanguage;
    }

    /** Returns the offered language nearest to a locale. English stands in for a missing one, or else the first. */
    public static Locale nearest(Locale locale, Collection<Locale> offered) {
        return first(offered, locale::equals)
                .or(() -> first(offered, each -> isVariant(each, locale)))
                .or(() -> first(offered, each -> each.getLanguage().equals(locale.getLanguage())))
                .or(() -> first(offered, each -> each.getLanguage().equals("en")))
                .orElseGet(() -> offered.iterator().next());
    }

    /** As zh-Hant is for zh-Hant-TW, and plain pt is for pt-PT, rather than pt-BR. */
    private static boolean isVariant(Locale offered, Locale locale) {
        String script = LanguageTags.script(offered);
        return offered.getLanguage().equals(locale.getLanguage())
                && (script.isEmpty() || script.equals(LanguageTags.script(locale)))
                && (offered.getCountry().isEmpty() || offered.getCountry().equals(locale.getCountry()));
    }

    private static Optional<Locale> first(Collection<Locale> offered, Predicate<Locale> fits) {
        return offered.stream().filter(fits).findFirst();
    }

    /**
     * Returns what two wordings share if they are one word at any table. It folds less than a guess does, since a list
     * may hold both of two words that a careless keyboard would not tell apart.
     */
    static String identity(String wording, Locale language) {
        Orthography own = Orthography.of(language);
        String general = strictKey(wording, Orthography.GENERAL);
        return own.ownLetters().isEmpty() ? general : general + " " + strictKey(wording, own);
    }

    private static String strictKey(String text, Orthography orthography) {
        return MatchKey.strict(LetterSplitter.split(text, orthography), orthography);
    }

    public List<Locale> languages() {
        return List.copyOf(byLanguage.keySet());
    }

    Locale languageFor(Locale locale) {
        return byLanguage.containsKey(locale) ? locale : nearest(locale, byLanguage.keySet());
    }

    /** Returns nothing for a language that is not one of {@link #languages}. */
    public List<String> in(Locale language) {
        return byLanguage.getOrDefault(language, List.of());
    }

    public String usual(Locale locale) {
        return in(languageFor(locale)).get(0);
    }

    public List<String> all() {
        return byLanguage.values().stream().flatMap(List::stream).toList();
    }
}
