package dev.facedown.barbarossa.internal.topics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What separates a list's columns. A name may hold a comma, as "Washington, D.C." does, so a comma or a semicolon
 * counts only where a line shows the marks of a spreadsheet.
 */
enum Delimiter {
    TAB('\t', Pattern.compile(" *+" + Delimiter.QUOTED + " *+(?![^\t\n])|[^\t\n]*+")),
    SEMICOLON(';', Pattern.compile(" *+" + Delimiter.QUOTED + " *+(?![^;\n])|[^;\n]*+")),
    COMMA(',', Pattern.compile(" *+" + Delimiter.QUOTED + " *+(?![^,\n])|[^,\n]*+")),
    /** Between bars, quotes with a space outside them are a writer's own, and stay. */
    BAR('|', Pattern.compile(Delimiter.QUOTED + "(?: *+(?![^\n])|(?=[|]))|[^|\n]*+"));

    /** A cell as it was written, and its text without a spreadsheet's quotes. */
    record Cell(String written, String text, boolean quoted) {}

    /** Excel's way to name the delimiter, on the first line. */
    static final Pattern DECLARATION = Pattern.compile("\"?sep=([,;\t|])\"?[,;\t ]*");

    private static final String QUOTED = "\"((?:[^\"]++|\"\")*+)\"";

    /** As neither "1,000 yen" nor "Paris, France" has. */
    private static final Pattern TIGHT_COMMA = Pattern.compile("[^0-9],[^ ]|,[^ 0-9]");

    final char mark;
    private final Pattern cell;

    Delimiter(char mark, Pattern cell) {
        this.mark = mark;
        this.cell = cell;
    }

    /** Takes text whose lines end in a line feed alone, and looks at no more lines than a list may have. */
    static Delimiter of(String text) {
        List<String> lines = Arrays.stream(text.split("\n", TopicListParser.MAX_ROWS))
                .filter(line -> !Row.trimmed(line).isEmpty() && !RowReader.isComment(line))
                .toList();
        Matcher declared = DECLARATION.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (declared.matches()) {
            return values()["\t;,|".indexOf(declared.group(1))];
        }
        Delimiter best = BAR;
        long most = 0;
        // A tie goes to the earlier, which is the less likely to be part of a cell.
        for (Delimiter each : List.of(TAB, SEMICOLON, COMMA)) {
            long exported = count(lines, line -> each.isExported(Row.trimmed(line)));
            best = exported > most ? each : best;
            most = Math.max(most, exported);
        }
        if (most > 0) {
            return best;
        }
        // Columns that nothing else gives away, as in "cat,Katze", count if most lines have them.
        List<String> noBars = lines.stream().filter(line -> !Row.hasBar(line)).toList();
        long semicolons = count(noBars, line -> line.contains(";"));
        long commas = count(noBars, line -> TIGHT_COMMA.matcher(line).find());
        return 2 * semicolons > lines.size() ? SEMICOLON : 2 * commas > lines.size() ? COMMA : BAR;
    }

    private static long count(List<String> lines, Predicate<String> test) {
        return lines.stream().filter(test).count();
    }

    private boolean isExported(String line) {
        if (line.indexOf(mark) < 0 || Row.hasBar(line)) {
            // A list with bars that has been through a spreadsheet is padded to its widest line.
            return line.endsWith("" + mark) && !Row.isDefinition(line);
        }
        List<Cell> cells = cut(line, 0);
        List<String> texts = cells.stream().map(Cell::text).map(Row::trimmed).toList();
        String first = texts.get(0);
        return cells.size() > 1
                && ((this == TAB && !first.endsWith(",") && !first.endsWith(";"))
                        || cells.get(0).quoted()
                        || texts.contains("")
                        || Row.isDefinition(first)
                        || Row.isTranslated(texts.subList(0, 2))
                        || Headings.isHeader(texts));
    }

    /** Returns the cells of the row that starts here. A quoted cell may span lines. */
    List<Cell> cut(String text, int start) {
        List<Cell> cells = new ArrayList<>();
        Matcher next = cell.matcher(text);
        for (int at = start; next.find(at); at = next.end() + 1) {
            String quoted = next.group(1);
            String inside = quoted == null ? next.group() : quoted.replace("\"\"", "\"");
            cells.add(new Cell(next.group(), inside, quoted != null));
            Problems.requireAtMost(TopicListParser.MAX_ROWS, cells.size(), "words on a line");
            if (next.end() == text.length() || text.charAt(next.end()) != mark) {
                break;
            }
        }
        return cells;
    }
}
