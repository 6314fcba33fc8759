package dev.facedown.examples.terminal;

import dev.facedown.examples.terminal.screen.Language;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.stream.Stream;

/** A language's text under {@code flags.}, as the bundle that picocli takes its help from. */
final class FlagHelp extends ListResourceBundle {
    private static final String PREFIX = "flags.";

    private final Language language;

    FlagHelp(Language language) {
        this.language = language;
    }

    @Override
    protected Object[][] getContents() {
        List<String> tags = Language.ALL.stream().map(Language::tag).toList();
        Stream<Object[]> texts = language.keys().stream()
                .filter(key -> key.startsWith(PREFIX))
                .map(key -> entry(key.substring(PREFIX.length()), language.say(key, language.alternatives(tags))));
        return Stream.concat(texts, Stream.<Object[]>of(entry("value.lang", String.join("|", tags))))
                .toArray(Object[][]::new);
    }

    /** Picocli reads each text as a format string. */
    private static Object[] entry(String key, String text) {
        return new Object[] {key, text.replace("%", "%%").replace("\n", "%n")};
    }
}
