package dev.facedown.barbarossa.internal.bot;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The wordings of one name, question or clue in each language, the usual one first. One language may have none. */
record BilingualText(List<String> english, List<String> japanese) {

    static boolean isJapanese(Locale locale) {
        return locale.getLanguage().equals(Locale.JAPANESE.getLanguage());
    }

    /** Where the language asked for is missing, the other stands in. */
    boolean usesJapanese(Locale locale) {
        return isJapanese(locale) ? !japanese.isEmpty() : english.isEmpty();
    }

    String usual(Locale locale) {
        return (usesJapanese(locale) ? japanese : english).get(0);
    }

    List<String> all() {
        return Stream.concat(english.stream(), japanese.stream()).toList();
    }
}
