package dev.facedown.examples.terminal.match;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a file's name as people write one in a shell. A prompt takes only one name, so spaces need no quotes. */
public final class FileNames {
    /** What a terminal escapes in a dragged file's name. Before anything else, a backslash is part of the name. */
    private static final String ESCAPED = " !\"#$%&'()*,:;<=>?@[\\]^`{|}~";

    private static final String ESCAPED_IN_DOUBLE_QUOTES = "\"$\\`";
    private static final Pattern WINDOWS_PATH = Pattern.compile("[\"']?([A-Za-z]:|\\\\|\\.\\.?)\\\\(?! )");
    private static final Pattern HOME = Pattern.compile("^~(?=$|/|" + Pattern.quote(File.separator) + ")");
    private static final char NO_QUOTE = 0;

    private FileNames() {}

    /** Removes the quotes and escapes from a name that was typed at a prompt. A shell does that for a flag. */
    static String unquoted(String typed) throws FileRefusal {
        if (typed.chars().anyMatch(Character::isISOControl)) {
            // Tab and the arrow keys end up in the line, since nothing here completes or edits it.
            throw new FileRefusal("file.badName");
        }
        boolean escapes =
                File.separatorChar == '/' && !WINDOWS_PATH.matcher(typed).lookingAt();
        int lastApostrophe = typed.lastIndexOf('\'');
        StringBuilder name = new StringBuilder();
        char quote = NO_QUOTE;
        for (int at = 0; at < typed.length(); at++) {
            char next = typed.charAt(at);
            if (escapes && isEscape(typed, at, quote)) {
                name.append(typed.charAt(++at));
            } else if (next == quote && !(next == '\'' && isInAWord(typed, at - 1) && isInAWord(typed, at + 1))) {
                quote = NO_QUOTE;
            } else if (quote == NO_QUOTE
                    && (next == '"'
                            || (next == '\'' && (at == 0 || (at < lastApostrophe && !isInAWord(typed, at - 1)))))) {
                quote = next;
            } else {
                name.append(next);
            }
        }
        if (quote != NO_QUOTE) {
            throw new FileRefusal("file.openQuote", String.valueOf(quote));
        } else if (name.toString().isBlank()) {
            throw new FileRefusal("file.badName");
        }
        return name.toString();
    }

    private static boolean isEscape(String typed, int at, char quote) {
        return typed.charAt(at) == '\\'
                && quote != '\''
                && at + 1 < typed.length()
                && (quote == '"' ? ESCAPED_IN_DOUBLE_QUOTES : ESCAPED).indexOf(typed.charAt(at + 1)) >= 0;
    }

    /** Tells the apostrophe of "Ann's" from a quote, by its neighbours. */
    private static boolean isInAWord(String typed, int at) {
        return at >= 0 && at < typed.length() && Character.isLetterOrDigit(typed.charAt(at));
    }

    /**
     * Returns the path of a name, in which a leading {@code ~} is the home folder. That holds for a name that was in
     * quotes too, since a flag's quotes are gone before the program sees the flag.
     *
     * @throws InvalidPathException if no file can have the name
     */
    public static Path path(String name) {
        String expanded = HOME.matcher(name).replaceFirst(Matcher.quoteReplacement(home()));
        // A Path drops a final slash, and would make a file of what was meant as a folder.
        return Path.of(name.endsWith("/") || name.endsWith(File.separator) ? expanded + "." : expanded);
    }

    /** A shell goes by HOME, which Java's own property ignores. */
    private static String home() {
        String home = System.getenv("HOME");
        return home == null || home.isEmpty() ? System.getProperty("user.home") : home;
    }
}
