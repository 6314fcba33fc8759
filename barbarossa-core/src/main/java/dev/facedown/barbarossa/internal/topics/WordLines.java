package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_NAME;

import dev.facedown.barbarossa.internal.topics.Delimiter.Cell;
import java.util.List;

/** Reads lists that have many words to a line, as in "kettle, anchor, ladder". */
final class WordLines {
    /** A name may have one comma, as "Paris, France" has, but few have two. */
    private static final int MIN_WORDS = 3;

    private WordLines() {}

    /** Returns a row for each word, unless the rows are names or columns. */
    static List<Row> spread(List<Row> rows) {
        if (rows.isEmpty() || rows.stream().anyMatch(row -> !row.exported() && row.width() > 1)) {
            return rows;
        }
        List<Row> cut = rows.stream().map(WordLines::cut).toList();
        int words = cut.stream().mapToInt(Row::width).sum();
        Row first = rows.get(0);
        if (words < MIN_WORDS * rows.size() && (rows.size() > 1 || first.width() == 1)) {
            return rows;
        }
        boolean narrow = cut.stream().allMatch(row -> row.width() <= Layout.USUAL.width());
        boolean even = cut.stream().allMatch(row -> row.width() * rows.size() == words);
        if (rows.size() == 1 ? narrow && Row.isTranslated(first.cells()) : narrow || even) {
            return cut; // Columns, which the layout takes or refuses.
        }
        Problems.requireAtMost(TopicListParser.MAX_ROWS, words, "words");
        return cut.stream()
                .flatMap(row -> row.cells().stream().map(word -> new Row(row.line(), List.of(word), true)))
                .filter(row -> row.width() > 0)
                .toList();
    }

    private static Row cut(Row row) {
        String line = row.cell(0).replace('、', ',').replace('，', ',').replace('；', ',');
        // A spreadsheet's cell has a comma only inside quotes, which make it one name unless it is too long for one.
        boolean quoted = row.exported() && row.cell(0).contains(",") && line.length() <= MAX_NAME;
        if (row.width() > 1 || quoted || !line.contains(",")) {
            return row;
        }
        List<Cell> words = Delimiter.COMMA.cut(line, 0);
        return new Row(row.line(), words.stream().map(Cell::text).toList(), true);
    }
}
