package dev.facedown.barbarossa.internal.text;

import java.util.IllformedLocaleException;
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
        try {
            return OUTLINE.matcher(tag).matches()
                    ? Optional.of(new Locale.Builder().setLanguageTag(tag).build())
                    : Optional.empty();
        } catch (IllformedLocaleException e) {
            return Optional.empty();
        }
    }
}
