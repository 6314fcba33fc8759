package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.internal.text.LanguageTags;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The wordings of one name, question or clue in each language that has any, the usual one first. */
public final class Wordings {
    private final Map<Locale, List<String>> byLanguage;

    /** Takes the languages in the list's order. There is at least one, and each has a wording. */
    Wordings(Map<Locale, List<String>> byLanguage) {
        this.byLanguage = byLanguage.size() == 1 ? Map.copyOf(byLanguage) : byLanguage; // A third of the size.
    }

    /** Returns the offered language nearest to a locale. English stands in for a missing one, or else the first. */
    public static Locale nearest(Locale locale, Collection<Locale> offered) {
        LanguageTags.requireCode(locale);
        return offered.contains(locale)
                ? locale
                : Collections.min(offered, Comparator.comparingInt(each -> distance(each, locale)));
    }

    /** For zh-Hant-TW, zh-Hant is nearer than zh-Hans. For pt-PT, plain pt is nearer than pt-BR. */
    private static int distance(Locale offered, Locale locale) {
        if (!offered.getLanguage().equals(locale.getLanguage())) {
            return offered.getLanguage().equals("en") ? 3 : 4;
        }
        String script = LanguageTags.script(offered);
        boolean covers = (script.isEmpty() || script.equals(LanguageTags.script(locale)))
                && (offered.getCountry().isEmpty() || offered.getCountry().equals(locale.getCountry()));
        return offered.equals(locale) ? 0 : covers ? 1 : 2;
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
        List<String> own = byLanguage.get(locale);
        return (own != null ? own : in(languageFor(locale))).get(0);
    }

    public List<String> all() {
        return byLanguage.values().stream().flatMap(List::stream).toList();
    }
}
