package dev.facedown.table.internal.messages;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a {@code MessageFormat} pattern, but takes an apostrophe for itself unless apostrophes enclose nothing but
 * {@link #SIGNS}. It refuses the slips that {@code MessageFormat} lets through, and copies the pattern as that class
 * needs it.
 *
 * <p>{@code MessageFormat} passes over a text once for each choice around it, and once more if the text is the whole
 * pattern or has an opening brace. Each pass halves a run of apostrophes, and an odd one opens or closes a quotation.
 * So after n passes, 2<sup>n</sup> apostrophes stand for one, and each lower bit of a run's length switches the
 * quotation of one pass.
 */
final class PatternReader {
    private static final String SIGNS = "{}|#<≤";
    private static final int DEEPEST = 5;
    private static final int END = -1;
    private static final String UNPAIRED = "its braces do not pair up; a brace that is text is written '{' or '}'";
    private static final String PLURAL = "; a plural is written {0,choice,1#a gem|2#{0} gems}";
    private static final String UNNUMBERED = "each form of a choice needs its number, in rising order" + PLURAL;

    /** The placeholders of printf and of full-width type, but not "100%ig", "50 % de", "%50" or "a%20skull". */
    private static final Pattern FOREIGN = Pattern.compile("%[0-9]+\\$[a-z@]?|%\\([a-z_]+\\)[sd]|｛ *[0-9０-９]｝?"
            + "|(?<![0-9\\}])%[-,.0-9]*l*[sSdifu@]s?(?![A-Za-z0-9])");

    final List<Part> parts = new ArrayList<>();

    /** The copy, from which {@code MessageFormat} gets the same text. */
    final StringBuilder strict = new StringBuilder();

    /** One more than the highest argument number. */
    int count;

    /** The arguments that are marked as numbers. */
    final BitSet numbers = new BitSet();

    /** The arguments that follow a dollar sign. */
    final BitSet afterDollar = new BitSet();

    private final String pattern;
    private final NumberStyles styles;
    private int at;

    /** A bit for each pass that finds the last character quoted. */
    private int quoted;

    /** The same for the last character of the copy. */
    private int quotedInCopy;

    /** How many apostrophes of the text stand before the last character. */
    private int apostrophes;

    /** How many braces written <code>''{''</code> are open. Only then is <code>''}''</code> a brace of the text. */
    private int openInText;

    /** Throws an {@code IllegalArgumentException} with the cause, to which the caller adds the key. */
    PatternReader(String pattern, NumberStyles styles) {
        this.pattern = pattern;
        this.styles = styles;
        require(!pattern.isBlank(), "it is empty");
        require(pattern.indexOf('\uFFFD') < 0, "it holds U+FFFD, so the file was read in the wrong encoding");
        // Searching every pattern would take longer than reading it.
        if (pattern.indexOf('%') >= 0 || pattern.indexOf('｛') >= 0) {
            Matcher foreign = FOREIGN.matcher(pattern);
            if (foreign.find()) {
                throw notAnArgument(foreign.group());
            }
        }
        require(text(parts, 0, 1, 0) == END, UNPAIRED);
        strict.append("'".repeat(quotedInCopy));
    }

    static IllegalArgumentException notAnArgument(String written) {
        return new IllegalArgumentException(
                shortened(written) + " is no argument; write the argument number in plain braces, as in {0}");
    }

    /** Keeps a message short, whatever the file holds. */
    static String shortened(String text) {
        return text.length() > 80 ? text.substring(0, 80) + "…" : text;
    }

    /** Reads to the end of a pattern or form, and returns what ended it. A brace closes if quoted as its partner is. */
    private int text(List<Part> into, int depth, int passes, int opener) {
        int start = at;
        int quotedAtStart = quoted;
        int openAtStart = openInText;
        StringBuilder text = new StringBuilder();
        while (true) {
            int c = next(passes);
            text.append("'".repeat(apostrophes));
            if (c == END || (c == '}' && quoted <= opener) || (c == '|' && endsForm(depth))) {
                add(text, into, depth, passes);
                return c;
            } else if (c == '{' && passes == depth) {
                at = start;
                quoted = quotedAtStart;
                openInText = openAtStart;
                return text(into, depth, passes + 1, opener);
            } else if (c == '{' && (quoted == 0 || (quoted < 1 << depth && Character.isDigit(after("'"))))) {
                add(text, into, depth, passes);
                into.add(argument(depth));
            } else {
                require(
                        depth == 0 || quoted != 0 || "#＃≤".indexOf(c) < 0 || !Character.isDigit(charAt(at - 2)),
                        "a | is missing between two forms" + PLURAL);
                openInText += quoted % 2 != 0 ? 0 : c == '{' ? 1 : c == '}' ? -1 : 0;
                text.append((char) c);
            }
        }
    }

    private void add(StringBuilder text, List<Part> into, int depth, int passes) {
        if (text.length() > 0) {
            into.add(new Part.Text(text.toString()));
            copy(text.toString(), depth, passes, passes);
            text.setLength(0);
        }
    }

    /** Hides a choice's signs, braces and apostrophes, each from so many passes. */
    private void copy(String text, int signs, int braces, int passes) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\'') {
                strict.append("'".repeat(1 << passes));
            } else {
                int bits = (1 << (c == '{' || c == '}' ? braces : SIGNS.indexOf(c) >= 0 ? signs : 0)) - 1;
                strict.append("'".repeat(quotedInCopy ^ bits)).append(c);
                quotedInCopy = bits;
            }
        }
    }

    /** {@code MessageFormat} needs the bars of an inner choice quoted, to hide them from the outer one. */
    private boolean endsForm(int depth) {
        return depth > 0
                && (quoted == 0 || (quoted < 1 << (depth - 1) && "#<≤".indexOf(after("' \t-.0123456789∞")) >= 0));
    }

    private Part argument(int depth) {
        int opener = quoted;
        boolean dollar = charAt(at - 2) == '$';
        String number = until(",}", depth);
        int index = index(number);
        if (index < 0 || index > 999) {
            throw notAnArgument("{" + number + charAt(at - 1));
        }
        String type = charAt(at - 1) == ',' ? until(",}", depth).strip().toLowerCase(Locale.ROOT) : "";
        boolean more = charAt(at - 1) == ',';
        count = Math.max(count, index + 1);
        numbers.set(index, numbers.get(index) || !type.isEmpty());
        afterDollar.set(index, afterDollar.get(index) || dollar);
        copy("{" + index + (type.isEmpty() ? "" : ",") + type, depth, 0, depth);
        Part argument;
        if (type.equals("choice") && more) {
            argument = new Part.Choice(index, forms(depth + 1, opener));
        } else {
            require(
                    type.isEmpty() || type.equals("number"),
                    "an argument can be a number or a choice with its forms, but no " + shortened(type) + PLURAL);
            String style = more ? "," + until("{}", depth) : "";
            require(charAt(at - 1) == '}', UNPAIRED);
            String used = type.isEmpty() ? "" : style;
            argument = new Part.Argument(index, styles.of(used));
            copy(used, depth, depth, depth);
        }
        copy("}", 0, 0, 0);
        return argument;
    }

    private List<Part.Form> forms(int depth, int opener) {
        require(depth <= DEEPEST, "its choices are nested more than " + DEEPEST + " deep");
        List<Part.Form> forms = new ArrayList<>();
        double before = Double.NaN;
        int end = ',';
        while (end == ',' || end == '|') {
            String number = until(SIGNS, depth).strip();
            char sign = charAt(at - 1);
            double least = limit(number);
            least = sign == '<' && !Double.isInfinite(least) ? Math.nextUp(least) : least;
            require("#<≤".indexOf(sign) >= 0 && !Double.isNaN(least) && !(least <= before), UNNUMBERED);
            before = least;
            copy((char) end + number + sign, depth - 1, 0, 0);
            List<Part> form = new ArrayList<>();
            end = text(form, depth, depth, opener);
            forms.add(new Part.Form(least, Part.of(form)));
        }
        require(end == '}', UNPAIRED);
        return forms;
    }

    private static int index(String number) {
        try {
            return Integer.parseInt(number.strip());
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private static double limit(String number) {
        try {
            return number.equals("∞")
                    ? Double.POSITIVE_INFINITY
                    : number.equals("-∞") ? Double.NEGATIVE_INFINITY : Double.parseDouble(number);
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** Reads a part of an argument and the character that ends it. A number's style may quote that character. */
    private String until(String ends, int passes) {
        StringBuilder part = new StringBuilder();
        int inPart = 0;
        while (true) {
            int c = next(passes);
            require(c != END, UNPAIRED);
            part.append("'".repeat(apostrophes));
            inPart += apostrophes;
            if (inPart % 2 == 0 && ends.indexOf(c) >= 0) {
                return part.toString();
            }
            part.append((char) c);
        }
    }

    /** Reads any apostrophes, and returns the character after them. */
    private int next(int passes) {
        int start = at;
        while (charAt(at) == '\'') {
            at++;
        }
        int run = at - start;
        int wouldQuote = quoted ^ (run % (1 << passes));
        apostrophes = run >> passes;
        if (run == 0 || wouldQuote == 0 || quotesSigns(wouldQuote)) {
            quoted = wouldQuote;
        } else {
            require(quoted == 0, "the apostrophes around a brace or a sign do not pair up, as they do in '{'");
            // After a letter, it is the elision of l'{0}.
            require(
                    charAt(at) != '{' || run % 2 == 0 || (run == 1 && Character.isLetter(charAt(start - 1))),
                    "an apostrophe before a brace is ambiguous; write ''{0}'' to put an argument in quotation marks,"
                            + " or '{' to show a brace");
            apostrophes++;
        }
        return at < pattern.length() ? pattern.charAt(at++) : END;
    }

    private boolean quotesSigns(int wouldQuote) {
        return after(SIGNS) == '\''
                && (wouldQuote % 2 != 0 || charAt(at) == '{' || (charAt(at) == '}' && openInText > 0));
    }

    /** Looks ahead to the first character that is not one of these. */
    private char after(String skipped) {
        int index = at;
        while (skipped.indexOf(charAt(index)) >= 0) {
            index++;
        }
        return charAt(index);
    }

    private char charAt(int index) {
        return index >= 0 && index < pattern.length() ? pattern.charAt(index) : '\0';
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
