package dev.facedown.table.internal.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The message files of one jar: {@code NAME.properties} in English, and the translations that it lists. They are not
 * found through {@code ResourceBundle}, which in a named module would fall back to the JVM's default locale.
 */
public final class Bundles {
    /** Outside every package, so that no module hides it from this one. */
    private static final String FOLDER = "/META-INF/facedown/messages/";

    private static final Pattern LANGUAGE_AND_REGION = Pattern.compile("([a-z]{2,3})(?:-([A-Z]{2}|[0-9]{3}))?");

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
        this.english = patternsIn(name);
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
        return language.equals(Locale.ENGLISH) ? book : book.translated(patternsIn(file), language);
    }

    private Map<String, String> patternsIn(String file) {
        String path = FOLDER + file + ".properties";
        Properties properties = new Properties();
        try (InputStream in = inJar.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalArgumentException(path + " is missing from the jar of " + inJar.getName());
            }
            properties.load(new StringReader(escaped(new BufferedReader(new InputStreamReader(in, UTF_8)))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> patterns = new TreeMap<>();
        properties.forEach((key, pattern) -> patterns.put(key.toString(), pattern.toString()));
        return patterns;
    }

    /** TeaVM's {@code Properties} keeps only eight bits of each character, but reads escapes rightly. */
    private static String escaped(Reader text) throws IOException {
        StringBuilder ascii = new StringBuilder();
        boolean inEscape = false;
        for (int c = text.read(); c >= 0; c = text.read()) {
            if (c < 0x80) {
                ascii.append((char) c);
            } else {
                ascii.append(inEscape ? "u" : "\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            }
            inEscape = c == '\\' && !inEscape;
        }
        return ascii.toString();
    }
}
