package dev.facedown.examples.terminal.screen;

import java.util.regex.Pattern;

/** ANSI colours and weights. A style must never carry meaning by itself, since piped output has none. */
public enum AnsiStyle {
    BOLD(1),
    FAINT(2),
    RED(31),
    GREEN(32),
    YELLOW(33),
    CYAN(36);

    private static final Pattern CODES = Pattern.compile("\033\\[\\d+m");

    private final int code;

    AnsiStyle(int code) {
        this.code = code;
    }

    public String apply(String text) {
        return "\033[" + code + "m" + text + "\033[0m";
    }

    static String strip(String text) {
        return CODES.matcher(text).replaceAll("");
    }
}
