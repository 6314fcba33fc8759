package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_NAME;

import dev.facedown.barbarossa.internal.topics.Delimiter.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lists of nothing but words, which may be numbered, or many to a line as in "kettle, anchor, ladder". */
final class WordLines {
    /** A name may have one comma, as "Paris, France" has, but few have two. */
    private static final int MIN_WORDS = 3;

    private static final Pattern SECTION = Pattern.compile(".*[:：]|[-=]{3}.*");
    private static final Pattern MARKER = Pattern.compile("(?:[0-9]+[.)、．](?![0-9])|(?:[0-9]+ )?[-*•] )(.+)");
    private static final Pattern OTHER_COMMA = Pattern.compile("[、，；،]");

    private WordLines() {}

    /** Returns a row for each word, unless the rows are columns. */
    static List<Row> words(List<Row> all) {
        List<Row> rows = new ArrayList<>(all);
        rows.removeIf(row -> row.width() == 1 && SECTION.matcher(row.cell(0)).matches());
        // "1. FC Köln" is a name, unless most lines start so.
        long marked = rows.stream().filter(row -> !unmarked(row).equals(row)).count();
        if (marked > 1 && 2 * marked > rows.size()) {
            rows.replaceAll(WordLines::unmarked);
        }
        boolean hasBars = rows.stream().anyMatch(row -> !row.exported() && row.width() > 1);
        return rows.isEmpty() || hasBars ? rows : spread(rows);
    }

    private static Row unmarked(Row row) {
        Matcher item = MARKER.matcher(row.cell(0));
        return row.width() == 1 && item.matches() ? new Row(row.line(), List.of(item.group(1)), row.exported()) : row;
    }

    private static List<Row> spread(List<Row> rows) {
        List<Row> cut = rows.stream().map(WordLines::cut).toList();
        int words = cut.stream().mapToInt(Row::width).sum();
        if (words < MIN_WORDS * rows.size() && (rows.size() > 1 || rows.get(0).width() == 1)) {
            return rows;
        }
        boolean narrow = cut.stream().allMatch(row -> row.width() <= Layout.USUAL.width());
        boolean even = cut.stream().allMatch(row -> row.width() * rows.size() == words);
        if (rows.size() == 1 ? narrow && Row.isTranslated(rows.get(0).cells()) : narrow || even) {
            return cut; // Columns, which the layout takes or refuses.
        }
        Problems.requireAtMost(TopicListParser.MAX_ROWS, words, "words");
        return cut.stream()
                .flatMap(row -> row.cells().stream().map(word -> new Row(row.line(), List.of(word), true)))
                .filter(row -> row.width() > 0)
                .toList();
    }

    private static Row cut(Row row) {
        String line = OTHER_COMMA.matcher(row.cell(0)).replaceAll(",");
        // A spreadsheet's cell has a comma only inside quotes, which make it one name unless it is too long for one.
        boolean quoted = row.exported() && row.cell(0).contains(",") && line.length() <= MAX_NAME;
        if (row.width() > 1 || quoted || !line.contains(",")) {
            return row;
        }
        List<Cell> words = Delimiter.COMMA.cut(line, 0);
        return new Row(row.line(), words.stream().map(Cell::text).toList(), true);
    }
}
