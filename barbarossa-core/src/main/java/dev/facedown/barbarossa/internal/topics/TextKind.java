package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.topics.Problems.refuseIf;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.text.NormalForm;
import dev.facedown.barbarossa.internal.text.TextLimits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of text in a list's cells: where a slash separates wordings, and what the game would refuse. */
enum TextKind {
    NAME(TextLimits.MAX_NAME, Pattern.compile(TextKind.IN_A_WORD + "|(/|(?<![A-Z0-9])／|／(?![A-Z0-9]))")),
    QUESTION(TextLimits.MAX_QUESTION, Pattern.compile(TextKind.IN_A_QUESTION + "|(/|(?<=[?？か])[ 　]?／)")),
    CLUE(TextLimits.MAX_SHAPE, Pattern.compile(TextKind.IN_A_WORD + "|(/)")),
    READING(TextLimits.MAX_NAME, CLUE.slashes);

    /** The slashes of 24/7, AC/DC and km/h, which separate nothing. */
    private static final String IN_A_WORD = "[0-9]/(?=[0-9])|(?<![/0-9A-Za-zÀ-ž])"
            + "(?:[A-Z0-9]{1,3}(?:/[A-Z0-9]{1,3}){1,3}|[a-z]{1,2}/[a-z])(?![/0-9A-Za-zÀ-ž])";

    /** Also that of "Is it red/green?". */
    private static final String IN_A_QUESTION = IN_A_WORD + "|[a-z]/(?=[a-z][^/]*\\?)";

    /** Such as #N/A, #REF! and #¿NOMBRE?, which each language's spreadsheet spells its own way. */
    private static final Pattern FORMULA_ERROR =
            Pattern.compile("#[¡¿]?[\\p{Lu}/0]+[!?]|#\\p{Lu}/\\p{Lu}|#NV|Err:[0-9]+|Loading\\.\\.\\.");

    private static final Pattern QUOTED = Pattern.compile("\"(?:#(?![ #\"])|(?!#)(?=[^\"]*/))[^\"|｜\n]*\"");

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\u2028\u2029]");

    private final int limit;
    private final Pattern slashes;

    /** Takes a pattern whose group is a separator. */
    TextKind(int limit, Pattern slashes) {
        this.limit = limit;
        this.slashes = slashes;
    }

    /** Whether a cell is in quotes that keep a slash or a leading # as text. A slash between spaces is never text. */
    static boolean isVerbatim(String cell) {
        return cell.startsWith("\"") && QUOTED.matcher(cell).matches() && !cell.contains(" / ");
    }

    /** What a spreadsheet writes for a formula that failed. It would pass for a comment, or for a name. */
    static boolean isFormulaError(String text) {
        return FORMULA_ERROR.matcher(text).matches();
    }

    /** Enough of a cell to judge it by. Normalising all of one that is far too long could take minutes. */
    static String start(String cell) {
        return cell.substring(0, Math.min(cell.length(), TextLimits.MAX_QUESTION));
    }

    static boolean isJapanese(String cell) {
        return NormalForm.hasJapanese(start(cell));
    }

    /** Takes the cell of each language, by the language's place in the list. */
    Wordings read(List<Locale> languages, IntFunction<String> cells) {
        Map<Locale, List<String>> byLanguage = new LinkedHashMap<>();
        languages.forEach(language -> byLanguage.put(language, wordings(cells.apply(byLanguage.size()))));
        byLanguage.values().removeIf(List::isEmpty);
        refuseIf(byLanguage.isEmpty(), "the %s is missing in every language", this);
        return new Wordings(byLanguage);
    }

    /** Returns a cell's wordings, the usual one first, or none for an empty cell. */
    List<String> wordings(String cell) {
        if (cell.isEmpty()) {
            return List.of();
        }
        String text = isVerbatim(cell) ? cell.substring(1, cell.length() - 1) : cell;
        refuseIf(isFormulaError(text), "a cell holds a spreadsheet's error, not its value");
        List<String> wordings = new ArrayList<>();
        int start = 0;
        boolean whole = this == READING || isVerbatim(cell) || (text.indexOf('/') < 0 && text.indexOf('／') < 0);
        for (Matcher slash = slashes.matcher(text); !whole && slash.find(); ) {
            if (slash.group(1) != null) {
                wordings.add(checked(text.substring(start, slash.start())));
                start = slash.end();
            }
        }
        wordings.add(checked(text.substring(start)));
        return wordings.size() == 1
                ? List.copyOf(wordings)
                : wordings.stream().distinct().toList();
    }

    String checked(String written) {
        String text = Row.trimmed(written);
        int length = text.codePointCount(0, text.length());
        refuseIf(length > limit, "a %s is longer than %s characters: %s", this, limit, text);
        boolean garbled = text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0;
        refuseIf(garbled, "a %s was read in the wrong encoding: save the list as UTF-8", this);
        refuseIf(text.indexOf('\n') >= 0, "a %s runs over two lines: put a slash between wordings", this);
        refuseIf(UNPRINTABLE.matcher(text).find(), "a %s has a control character or a lone surrogate", this);
        refuseIf(Letters.of(text).isEmpty(), "the %s %s has no letter", this, text);
        return text;
    }
}
