package dev.facedown.barbarossa.internal.text;

import java.util.ArrayList;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** BCP 47 tags. {@code Locale.forLanguageTag} alone takes "es_MX" for no language, and "Spanish" for an unknown one. */
public final class LanguageTags {
    /** The outline of a tag, in a syntax that JSON Schema shares. */
    public static final String PATTERN = "^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,8}$";

    public static final String EXPECTED = "a language tag such as \"es\" or \"zh-TW\"";

    private static final Pattern OUTLINE = Pattern.compile(PATTERN);

    private LanguageTags() {}

    public static Optional<Locale> parse(String tag) {
        if (!OUTLINE.matcher(tag).matches()) {
            return Optional.empty();
        }
        return JavaScript.isRunning() ? Optional.of(withoutBuilder(tag)) : withBuilder(tag);
    }

    /**
     * Returns a locale as a new game keeps it: with its language's usual code, and the rest of its tag.
     *
     * @throws IllegalArgumentException if it has no tag, or names no language
     */
    public static Locale checked(Locale locale) {
        String tag = locale.toLanguageTag();
        int dash = tag.indexOf('-');
        Optional<Locale> usual = parse(LanguageCodes.checked(locale) + (dash < 0 ? "" : tag.substring(dash)));
        if (usual.isEmpty() || usual.get().getLanguage().isEmpty()) {
            throw new IllegalArgumentException("language must have " + EXPECTED);
        }
        return usual.get();
    }

    /** Refuses a locale whose language is a whole tag or a name, as in {@code new Locale("de_DE")}. */
    public static void requireCode(Locale locale) {
        if (locale.getLanguage().length() > 3) {
            LanguageCodes.checked(locale);
        }
    }

    /** Does as {@code Locale.getScript}, which TeaVM lacks. */
    public static String script(Locale locale) {
        String[] subtags = locale.toLanguageTag().split("-", -1);
        return subtags.length > 1 && subtags[1].length() == 4 && Character.isLetter(subtags[1].charAt(0))
                ? subtags[1]
                : "";
    }

    private static Optional<Locale> withBuilder(String tag) {
        try {
            return Optional.of(new Locale.Builder().setLanguageTag(tag).build());
        } catch (IllformedLocaleException e) {
            return Optional.empty();
        }
    }

    /** TeaVM's locales have no script, so the variant holds all but a leading region, and gives the same tag back. */
    private static Locale withoutBuilder(String tag) {
        List<String> subtags =
                new ArrayList<>(List.of(tag.toLowerCase(Locale.ROOT).split("-", -1)));
        String language = subtags.remove(0);
        // After a single letter come extensions, which stay in lower case.
        for (int i = 0; i < subtags.size() && subtags.get(i).length() > 1; i++) {
            String subtag = subtags.get(i);
            int capitals = subtag.length() == 2 ? 2 : subtag.length() == 4 ? 1 : 0;
            subtags.set(i, subtag.substring(0, capitals).toUpperCase(Locale.ROOT) + subtag.substring(capitals));
        }
        String region = !subtags.isEmpty() && subtags.get(0).length() == 2 ? subtags.remove(0) : "";
        return new Locale(language, region, String.join("-", subtags));
    }
}
