package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.internal.text.NormalForm;
import dev.facedown.barbarossa.internal.topics.CellScanner.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds what separates a list's columns. A name may hold a comma, as "Washington, D.C." does, so a comma or a semicolon
 * counts only where a line shows the marks of a spreadsheet.
 */
final class Delimiter {
    static final char BAR = '|';

    /** Excel's way to name the delimiter, on the first line. */
    static final Pattern DECLARATION = Pattern.compile("\"?sep=([,;\t|])\"?[,;\t ]*");

    /** A tie goes to the earlier, which is the less likely to be part of a cell. */
    private static final char[] OF_SPREADSHEETS = {'\t', ';', ','};

    /** As neither "1,000 yen" nor "Paris, France" has. */
    private static final Pattern TIGHT_COMMA = Pattern.compile("[^0-9],[^ ]|,[^ 0-9]");

    private Delimiter() {}

    static char of(String text) {
        List<String> lines = Arrays.stream(text.split("\n", -1))
                .filter(line -> !Row.trimmed(line).isEmpty() && !RowReader.isComment(line))
                .toList();
        Matcher declared = DECLARATION.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (declared.matches()) {
            return declared.group(1).charAt(0);
        }
        char best = BAR;
        long most = 0;
        for (char delimiter : OF_SPREADSHEETS) {
            long exported =
                    lines.stream().filter(line -> isExported(line, delimiter)).count();
            if (exported > most) {
                best = delimiter;
                most = exported;
            }
        }
        return most > 0 ? best : onMostLines(lines);
    }

    private static boolean isExported(String line, char delimiter) {
        String trimmed = Row.trimmed(line);
        if (trimmed.indexOf(delimiter) < 0) {
            return false;
        }
        if (RowReader.hasBar(line)) {
            // A list with bars that has been through a spreadsheet is padded to its widest line.
            return trimmed.charAt(trimmed.length() - 1) == delimiter && Row.typeOf(trimmed) == Row.Type.TOPIC;
        }
        List<Cell> cells = new CellScanner(trimmed, delimiter).nextLine();
        List<String> texts =
                cells.stream().map(cell -> Row.trimmed(cell.text())).toList();
        return cells.size() > 1
                && ((delimiter == '\t'
                                && !texts.get(0).endsWith(",")
                                && !texts.get(0).endsWith(";"))
                        || cells.get(0).quoted()
                        || texts.contains("")
                        || Row.typeOf(texts.get(0)) != Row.Type.TOPIC
                        || (!NormalForm.hasJapanese(texts.get(0)) && NormalForm.hasJapanese(texts.get(1)))
                        || Headings.isHeader(texts));
    }

    /** Columns that nothing else gives away, as in "cat,Katze". */
    private static char onMostLines(List<String> lines) {
        if (holdsForMost(lines, line -> line.contains(";"))) {
            return ';';
        }
        return holdsForMost(lines, line -> TIGHT_COMMA.matcher(line).find()) ? ',' : BAR;
    }

    private static boolean holdsForMost(List<String> lines, Predicate<String> hasColumns) {
        long count = lines.stream()
                .filter(line -> !RowReader.hasBar(line) && hasColumns.test(line))
                .count();
        return 2 * count > lines.size();
    }
}
