package dev.facedown.table.internal.messages;

import java.text.ChoiceFormat;
import java.text.Format;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Refuses a broken pattern before it is used. {@link MessageFormat} alone lets the usual slips through: it drops a lone
 * apostrophe or a form without its number silently, and reads a choice's forms only when a number selects them.
 */
final class PatternSyntax {
    /** A doubled apostrophe, or apostrophes around nothing but the characters that need quoting. */
    private static final Pattern QUOTED = Pattern.compile("''|'[\\{\\}|#<≤]+'");

    private static final Pattern FORM_WITHOUT_NUMBER = Pattern.compile("\\|(?![ \t-\r]*-?[0-9.∞]+[ \t-\r]*[#<≤])");

    private PatternSyntax() {}

    static void check(String key, String pattern) {
        try {
            require(!pattern.isBlank(), "it is empty; leave the key out to keep the usual text");
            require(pattern.indexOf('\uFFFD') < 0, "it holds U+FFFD, so the file was read in the wrong encoding");
            checkWithItsForms(pattern);
        } catch (IllegalArgumentException e) {
            boolean counts = pattern.contains("choice") || pattern.contains("plural");
            throw broken(key, e.getMessage() + (counts ? "; a plural is written {0,choice,1#a gem|2#{0} gems}" : ""));
        }
    }

    static IllegalArgumentException broken(String key, String cause) {
        return new IllegalArgumentException("the pattern of " + key + " is broken: " + cause);
    }

    /** Returns the pattern less what is quoted, so that every brace in it is syntax. */
    static String unquoted(String pattern) {
        return QUOTED.matcher(pattern).replaceAll("");
    }

    private static void checkWithItsForms(String pattern) {
        String bare = unquoted(pattern);
        require(
                bare.indexOf('\'') < 0,
                "an apostrophe would vanish; write ’ or '', and '''' in a choice's form that has an argument");
        require(count(bare, '{') == count(bare, '}'), "its braces do not pair up");
        for (Format format : new MessageFormat(pattern, Locale.ROOT).getFormats()) {
            if (format instanceof ChoiceFormat choice) {
                require(
                        choice.getFormats().length > 0
                                && !FORM_WITHOUT_NUMBER.matcher(bare).find(),
                        "each form of a choice needs its number");
                for (Object form : choice.getFormats()) {
                    if (form.toString().contains("{")) {
                        checkWithItsForms(form.toString());
                    }
                }
            }
        }
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
