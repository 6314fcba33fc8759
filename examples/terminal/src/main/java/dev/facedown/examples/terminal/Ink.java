package dev.facedown.examples.terminal;

import java.util.regex.Pattern;

/** Colours. They only ever repeat what the text says, since a pipe gets none. */
enum Ink {
    BOLD(1),
    FAINT(2),
    RED(31),
    GREEN(32),
    YELLOW(33),
    CYAN(36);

    private static final Pattern CODES = Pattern.compile("\033\\[\\d+m");

    private final int code;

    Ink(int code) {
        this.code = code;
    }

    String on(String text) {
        return "\033[" + code + "m" + text + "\033[0m";
    }

    static String removed(String text) {
        return CODES.matcher(text).replaceAll("");
    }
}
