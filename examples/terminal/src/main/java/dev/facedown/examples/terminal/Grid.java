package dev.facedown.examples.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** Rows of cells, lined up by the columns that they take on a screen: two for a kana, none for a colour. */
final class Grid {
    private static final int PAGE_WIDTH = 78;
    private static final int GAP = 2;

    private final List<List<String>> rows = new ArrayList<>();

    static int width(String text) {
        return new AttributedString(Ink.removed(text)).columnLength();
    }

    /** Returns a title in a line across the page. Box-drawing characters would be twice as wide in some terminals. */
    static String heading(String title) {
        return Ink.BOLD.on("-- " + title + " " + "-".repeat(Math.max(2, PAGE_WIDTH - 4 - width(title))));
    }

    Grid row(String... cells) {
        rows.add(List.of(cells));
        return this;
    }

    Grid header(String... cells) {
        return row(Stream.of(cells).map(Ink.FAINT::on).toArray(String[]::new));
    }

    List<String> lines() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    private static String line(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder(" ".repeat(GAP));
        for (int column = 0; column < row.size(); column++) {
            String cell = row.get(column);
            line.append(cell).append(" ".repeat(widths[column] - width(cell) + GAP));
        }
        return line.toString().stripTrailing();
    }
}
