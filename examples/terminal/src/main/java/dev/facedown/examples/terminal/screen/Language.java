package dev.facedown.examples.terminal.screen;

import java.util.List;
import java.util.Locale;

/** The language of everything printed. What is typed may be in either. */
public enum Language {
    EN(Locale.ENGLISH),
    JA(Locale.JAPANESE);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    public static Language of(Locale locale) {
        return locale.getLanguage().equals(JA.locale.getLanguage()) ? JA : EN;
    }

    public Locale locale() {
        return locale;
    }

    /** Returns whichever of the two texts is in this language. */
    public String say(String english, String japanese) {
        return this == JA ? japanese : english;
    }

    public String range(int min, int max) {
        return min == max ? "" + min : min + say(" to ", "-") + max;
    }

    public String list(List<String> items) {
        return String.join(say(", ", "、"), items);
    }
}
