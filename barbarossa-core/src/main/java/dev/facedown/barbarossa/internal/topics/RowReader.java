package dev.facedown.barbarossa.internal.topics;

import static java.util.stream.Collectors.joining;

import dev.facedown.barbarossa.internal.topics.CellScanner.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a list, typed with bars or saved by a spreadsheet, into rows. Comments and empty rows are left out. */
final class RowReader {
    /** Files that were joined have a byte order mark each. */
    private static final Pattern LINE_START = Pattern.compile("(\r\n?|\n)\uFEFF*");

    private static final Pattern ANY_BAR = Pattern.compile("[|｜]");
    private static final Pattern ANY_DELIMITER = Pattern.compile("[,;\t]");

    private RowReader() {}

    static List<Row> read(String saved) {
        String text = LINE_START.matcher("\n" + saved).replaceAll("\n").substring(1);
        char delimiter = Delimiter.of(text);
        CellScanner scanner = new CellScanner(text, delimiter);
        List<Row> rows = new ArrayList<>();
        while (scanner.hasLine()) {
            String line = scanner.peekLine();
            if (isComment(line) || Delimiter.DECLARATION.matcher(line).matches()) {
                scanner.skipLine();
            } else {
                int number = scanner.lineNumber();
                List<Cell> cells = withoutPadding(scanner.nextLine());
                if (!cells.isEmpty() && !isQuotedComment(cells)) {
                    rows.add(row(number, cells, delimiter));
                }
            }
        }
        return rows;
    }

    /** A row may start with # too: as the heading of row numbers, or as a formula that failed. */
    static boolean isComment(String line) {
        String text = Row.trimmed(line);
        return startsWithHash(text) && (hasBar(text) || !isRow(Arrays.asList(ANY_DELIMITER.split(text, -1))));
    }

    private static boolean isQuotedComment(List<Cell> cells) {
        List<String> texts =
                cells.stream().map(cell -> Row.trimmed(cell.text())).toList();
        return cells.get(0).quoted() && startsWithHash(texts.get(0)) && !isRow(texts);
    }

    private static boolean startsWithHash(String text) {
        return text.startsWith("#") || text.startsWith("＃");
    }

    private static boolean isRow(List<String> cells) {
        return cells.size() > 1
                && (Row.isFormulaError(cells.get(0)) || (cells.get(0).equals("#") && Headings.isHeader(cells)));
    }

    static boolean hasBar(String text) {
        return ANY_BAR.matcher(text).find();
    }

    private static List<Cell> withoutPadding(List<Cell> cells) {
        int size = cells.size();
        while (size > 0 && Row.trimmed(cells.get(size - 1).text()).isEmpty()) {
            size--;
        }
        return cells.subList(0, size);
    }

    private static Row row(int number, List<Cell> cells, char delimiter) {
        for (Cell cell : cells) {
            if (!cell.quoted() && cell.text().startsWith("\"") && cell.text().indexOf('"', 1) < 0) {
                throw Row.error(number, "a quote is opened and never closed");
            }
        }
        Cell first = cells.get(0);
        if (delimiter != Delimiter.BAR && !hasBar(first.text())) {
            return new Row(number, cells.stream().map(Cell::text).toList(), true);
        }
        if (first.quoted() && hasBar(first.text()) && cells.size() > 1) {
            throw Row.error(number, "there are bars in the first cell, and more cells after it");
        }
        // A spreadsheet that opens a list with bars takes each line as one cell, or cuts it at its commas.
        return withBars(number, cells.stream().map(Cell::text).collect(joining(String.valueOf(delimiter))));
    }

    private static Row withBars(int number, String line) {
        String[] cells = line.split("\\|", -1);
        // A clue that has its columns already may draw with the full-width bar.
        boolean draws = cells.length > 2 && Row.typeOf(line) == Row.Type.SHAPE;
        return new Row(number, Arrays.asList(draws ? cells : ANY_BAR.split(line, -1)), false);
    }
}
