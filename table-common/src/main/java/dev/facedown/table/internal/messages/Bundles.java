package dev.facedown.table.internal.messages;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The message files of one jar: {@code NAME.properties} in English, and the translations that it lists. They are not
 * found through {@code ResourceBundle}, which in a named module would fall back to the JVM's default locale.
 */
public final class Bundles {
    private static final Pattern LANGUAGE_AND_REGION = Pattern.compile("([a-z]{2,3})(?:-([A-Z]{2}|[0-9]{3}))?");
    private static final Pattern LANGUAGE_OR_NONE = Pattern.compile("([A-Za-z]{2,3})?");

    /** The sentences that every game shares. */
    public static final Bundles SHARED = new Bundles(Bundles.class, "table", null);

    private final Class<?> inJar;
    private final String name;
    private final @Nullable Bundles shared;
    private final Map<String, String> english;
    private final List<Locale> languages;
    private final Map<Locale, Phrasebook> read = new ConcurrentHashMap<>();

    private Bundles(Class<?> inJar, String name, @Nullable Bundles shared) {
        this.inJar = inJar;
        this.name = name;
        this.shared = shared;
        this.english = MessageFile.read(inJar, name);
        this.languages = englishAnd(english.remove(name + ".translations"));
    }

    public static Bundles ofGame(Class<?> inJar, String name) {
        return new Bundles(inJar, name, SHARED);
    }

    private static List<Locale> englishAnd(@Nullable String tags) {
        List<Locale> languages = new ArrayList<>(List.of(Locale.ENGLISH));
        if (tags != null && !tags.isBlank()) {
            for (String tag : tags.strip().split("[, ]+", -1)) {
                languages.add(locale(tag));
            }
        }
        return List.copyOf(languages);
    }

    /** Read by hand, since TeaVM has no {@code Locale.forLanguageTag}, and no script in a locale. */
    private static Locale locale(String tag) {
        Matcher parts = LANGUAGE_AND_REGION.matcher(tag);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "a translation is named by its language and perhaps a region, as in de or zh-TW, but not " + tag);
        }
        return new Locale(parts.group(1), requireNonNullElse(parts.group(2), ""));
    }

    /** Refuses a locale whose language is a whole tag or a name, which {@code new Locale} takes without a word. */
    public static Locale wellFormed(Locale locale) {
        if (!LANGUAGE_OR_NONE.matcher(locale.getLanguage()).matches()) {
            throw new IllegalArgumentException("a locale's language is a code such as de, but not "
                    + PatternReader.shortened(locale.getLanguage())
                    + ": write Locale.GERMANY or Locale.forLanguageTag(\"de-DE\")");
        }
        return locale;
    }

    public List<Locale> languages() {
        return languages;
    }

    /** Returns the patterns of the nearest language that there is: de-AT, or else de, or else English. */
    public Phrasebook in(Locale wanted) {
        Locale nearest = languages.contains(wanted)
                ? wanted
                : languages.stream()
                        .filter(language -> language.getLanguage().equals(wanted.getLanguage()))
                        .findFirst()
                        .orElse(Locale.ENGLISH);
        return read.computeIfAbsent(nearest, this::phrasebook);
    }

    private Phrasebook phrasebook(Locale language) {
        Phrasebook book = (shared == null ? Phrasebook.EMPTY : shared.in(language)).defining(english);
        String file = name + "_" + language.toLanguageTag().replace('-', '_');
        return language.equals(Locale.ENGLISH) ? book : book.translated(MessageFile.read(inJar, file), language);
    }
}
