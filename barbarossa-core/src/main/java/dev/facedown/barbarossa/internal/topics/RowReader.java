package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.topics.Problems.refuseIf;

import dev.facedown.barbarossa.internal.topics.Delimiter.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a list, typed with bars or saved by a spreadsheet, into rows. Comments and empty rows are left out. */
record RowReader(Delimiter delimiter, boolean quotesAll, List<Row> rows) {
    /** Files that were joined have a byte order mark each. */
    private static final Pattern LINE_START = Pattern.compile("(\r\n?|\n)\uFEFF*");

    private static final Pattern UNQUOTED_LINE = Pattern.compile("\n(?!sep=)[^\"#0-9,;| \t\n]");
    private static final Pattern JSON = Pattern.compile("[ \t\n]*+[\\[\\{][ \t\n\\{]*+\"");
    private static final Pattern ANY_DELIMITER = Pattern.compile("[,;\t]");

    static List<Row> read(String saved, Problems problems) {
        String text = LINE_START.matcher("\n" + saved + "\n").replaceAll("\n");
        if (JSON.matcher(text).lookingAt()) {
            throw new IllegalArgumentException("topic list: this is JSON: read it, and give its words to TopicList.of");
        }
        boolean quotesAll = !UNQUOTED_LINE.matcher(text).find();
        RowReader reader = new RowReader(Delimiter.of(text), quotesAll, new ArrayList<>());
        for (int start = 0, line = 0; start < text.length(); ) {
            String written = text.substring(start, text.indexOf('\n', start));
            if (!isComment(written) && !Delimiter.DECLARATION.matcher(written).matches()) {
                List<Cell> cells = reader.delimiter.cut(text, start);
                // A quoted cell may have run on over more lines. Only the length and the line feeds matter here.
                written = String.join(",", cells.stream().map(Cell::written).toList());
                int number = line;
                problems.read(line, () -> reader.add(number, cells));
            }
            start += written.length() + 1;
            line += 1 + written.length() - written.replace("\n", "").length();
        }
        return reader.rows.stream().filter(row -> row.width() > 0).toList();
    }

    private void add(int line, List<Cell> cells) {
        List<String> texts = Row.withoutPadding(cells.stream().map(this::text).toList());
        String joined = String.join("" + delimiter.mark, texts);
        boolean quoted = cells.get(0).quoted();
        if (texts.isEmpty() || (quoted && isComment(joined))) {
            return;
        }
        for (Cell cell : cells) {
            refuseIf(!cell.quoted() && cell.text().lastIndexOf('"') == 0, "a quote is opened and never closed");
        }
        // A spreadsheet that opens a list with bars takes each line as one cell, or cuts it at its commas.
        boolean bars = Row.hasBar(texts.get(0));
        refuseIf(quoted && bars && texts.size() > 1, "there are bars in the first cell, and more cells after it");
        boolean exported = !bars && (delimiter != Delimiter.BAR || (quoted && texts.size() == 1));
        rows.add(new Row(line, exported ? texts : cutAtBars(joined), exported));
        Problems.requireAtMost(TopicListParser.MAX_ROWS, rows.size(), "lines");
    }

    /** A writer's own quotes stay on. They are a spreadsheet's if it needed them, or put them around every cell. */
    private String text(Cell cell) {
        String written = cell.written().strip();
        boolean verbatim = cell.quoted() && TextKind.isVerbatim(written);
        boolean own = verbatim && !quotesAll && !ANY_DELIMITER.matcher(written).find();
        return own || (verbatim && written.matches("\"#[0-9].*")) ? written : cell.text();
    }

    /** A row may start with # too: as the heading of row numbers, or as a formula that failed. */
    static boolean isComment(String line) {
        String text = Row.trimmed(line);
        if (!text.startsWith("#") && !text.startsWith("＃")) {
            return false;
        }
        List<String> cells = List.of(ANY_DELIMITER.split(text, -1));
        return Row.hasBar(text)
                || cells.size() == 1
                || !(TextKind.isFormulaError(cells.get(0)) || (cells.get(0).equals("#") && Headings.isHeader(cells)));
    }

    private static List<String> cutAtBars(String line) {
        // A clue that has its columns already may draw with the full-width bar.
        boolean draws = line.indexOf('|') < line.lastIndexOf('|') && Row.typeOf(line) == Row.Type.SHAPE;
        return List.of((draws ? line : line.replace('｜', '|')).split("\\|", -1));
    }
}
