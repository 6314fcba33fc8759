package dev.facedown.examples.terminal.screen;

import dev.facedown.table.GameType;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Stream;

/** A language to print in: the patterns of its {@code terminal.properties}, with English for any that it lacks. */
public final class Language {
    private static final String BUNDLE = "dev.facedown.examples.terminal.terminal";

    /** Writes a number as it must be typed: 1000, and not 1,000 or 1.000. */
    private static final Locale PLAIN_NUMBERS = Locale.forLanguageTag("en-US-POSIX");

    /** The languages that the games ship, English first. */
    public static final List<Language> ALL = GameType.all().stream()
            .flatMap(type -> type.languages().stream())
            .distinct()
            .map(Language::new)
            .toList();

    public static final Language ENGLISH = ALL.get(0);

    private final Locale locale;
    private final ResourceBundle patterns;

    Language(Locale locale) {
        this.locale = locale;
        // The usual control would try the JVM's default locale before English.
        this.patterns = ResourceBundle.getBundle(
                BUNDLE, locale, ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    /** Finds the nearest language, as a narrator does: de-AT, or else any German. */
    public static Optional<Language> nearest(Locale wanted) {
        return Stream.concat(
                        ALL.stream().filter(language -> language.locale.equals(wanted)),
                        ALL.stream()
                                .filter(language ->
                                        language.locale.getLanguage().equals(wanted.getLanguage())))
                .findFirst();
    }

    /** Finds the language of a tag such as de-AT, or of a system's name for a locale such as de_DE.UTF-8. */
    public static Optional<Language> named(String name) {
        String tag = new InputLine(name).normalized().replaceFirst("[.@].*", "").replace('_', '-');
        return nearest(Locale.forLanguageTag(tag));
    }

    public Locale locale() {
        return locale;
    }

    public String tag() {
        return locale.toLanguageTag();
    }

    public Set<String> keys() {
        return patterns.keySet();
    }

    public String say(String key, Object... arguments) {
        return new MessageFormat(patterns.getString(key), PLAIN_NUMBERS).format(arguments);
    }

    public String range(int min, int max) {
        return min == max ? "" + min : say("text.range", min, max);
    }

    public String separator() {
        return say("text.separator");
    }

    public String list(List<String> items) {
        return String.join(separator(), items);
    }

    /** Lists two or more items, of which one is to be chosen. */
    public String alternatives(List<String> items) {
        int last = items.size() - 1;
        return say("text.or", list(items.subList(0, last)), items.get(last));
    }

    @Override
    public String toString() {
        return tag();
    }
}
