package dev.facedown.examples.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** A text table, aligned by display width: a kana or kanji takes two columns, and an ANSI code none. */
public final class Grid {
    private static final int PAGE_WIDTH = 78;
    private static final int GAP = 2;

    private final List<List<String>> rows = new ArrayList<>();

    private static int width(String text) {
        return new AttributedString(AnsiStyle.strip(text)).columnLength();
    }

    /** Returns a title in a line across the page. Box-drawing characters would be twice as wide in some terminals. */
    public static String heading(String title) {
        return AnsiStyle.BOLD.apply("-- " + title + " " + "-".repeat(Math.max(2, PAGE_WIDTH - 4 - width(title))));
    }

    /** Returns items after a label, in as many lines as they need, and no line if there are none. */
    public static List<String> wrapped(String label, List<String> items, String separator) {
        List<String> lines = new ArrayList<>();
        String line = label;
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i) + (i < items.size() - 1 ? separator : "");
            if (i > 0 && width(line + item) > PAGE_WIDTH) {
                lines.add(line.stripTrailing());
                line = " ".repeat(width(label));
            }
            line += item;
        }
        if (!items.isEmpty()) {
            lines.add(line);
        }
        return lines;
    }

    public static boolean fits(List<String> lines) {
        return lines.stream().allMatch(line -> width(line) <= PAGE_WIDTH + GAP);
    }

    /** Breaks a line that is too long at its spaces. One that has too few for that, as in Japanese, stays whole. */
    static List<String> folded(String line) {
        if (fits(List.of(line))) {
            return List.of(line);
        }
        List<String> lines = wrapped("", List.of(line.split(" ", -1)), " ");
        return fits(lines) ? lines : List.of(line);
    }

    /** Returns items in two columns, or in one if two would not fit. */
    public static List<String> columns(List<String> items) {
        int half = (items.size() + 1) / 2;
        Grid two = new Grid();
        for (int i = 0; i < half; i++) {
            two.row(items.get(i), half + i < items.size() ? items.get(half + i) : "");
        }
        return fits(two.lines())
                ? two.lines()
                : items.stream().map(item -> " ".repeat(GAP) + item).toList();
    }

    public Grid row(String... cells) {
        rows.add(List.of(cells));
        return this;
    }

    public Grid header(String... cells) {
        return row(Stream.of(cells).map(AnsiStyle.FAINT::apply).toArray(String[]::new));
    }

    public List<String> lines() {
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
