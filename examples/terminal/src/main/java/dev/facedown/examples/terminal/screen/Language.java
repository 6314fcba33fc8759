package dev.facedown.examples.terminal.screen;

import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A language to print in: the patterns of its {@code terminal.properties}, with English for any that it lacks. */
public final class Language {
    /** Writes a number as it must be typed: 1000, and not 1,000 or 1.000. */
    private static final Locale PLAIN_NUMBERS = Locale.forLanguageTag("en-US-POSIX");

    public static final Language ENGLISH = new Language(Locale.ENGLISH);

    /** English, and then every language that has a file. */
    public static final List<Language> ALL = Stream.concat(
                    Stream.of(ENGLISH), BundleFiles.translations().stream().map(Language::new))
            .toList();

    private final Locale locale;
    private final ResourceBundle patterns;

    /** Kept, since a narrator checks the whole file when it is made. */
    private final Map<GameType<?, ?, ?>, Narrator<?>> narrators = new ConcurrentHashMap<>();

    private Language(Locale locale) {
        this.locale = locale;
        this.patterns = BundleFiles.read(locale);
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

    /** Returns a game's narrator. The file may hold the game's keys too, for a language that the game does not ship. */
    @SuppressWarnings("unchecked") // Each narrator is kept under the game that made it.
    public <E> Narrator<E> narrator(GameType<?, E, ?> game) {
        return (Narrator<E>)
                narrators.computeIfAbsent(game, each -> each.narrator(locale).withMessages(patterns));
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
