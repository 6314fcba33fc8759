package dev.facedown.barbarossa.internal.topics;

import java.util.ArrayList;
import java.util.List;

/** Cuts text into lines of cells. A cell may be quoted as a spreadsheet quotes it, and may then span lines. */
final class CellScanner {
    private static final char QUOTE = '"';

    /** A cell that is not quoted has its text as it was written, spaces and all. */
    record Cell(String text, boolean quoted) {}

    private final String text;
    private final char delimiter;
    private int position;
    private int lineNumber = 1;

    /** Takes text whose lines end in a line feed alone. */
    CellScanner(String text, char delimiter) {
        this.text = text;
        this.delimiter = delimiter;
    }

    boolean hasLine() {
        return position < text.length();
    }

    int lineNumber() {
        return lineNumber;
    }

    String peekLine() {
        return text.substring(position, endOfLine());
    }

    void skipLine() {
        position = endOfLine() + 1;
        lineNumber++;
    }

    List<Cell> nextLine() {
        List<Cell> cells = new ArrayList<>();
        do {
            cells.add(nextCell());
        } while (charAt(position++) == delimiter);
        lineNumber++;
        return cells;
    }

    private Cell nextCell() {
        // Between bars, quotes with a space outside them are a writer's own, and stay.
        int open = delimiter == Delimiter.BAR ? position : afterSpaces(position);
        int close = charAt(open) == QUOTE ? closingQuote(open) : -1;
        int end = close < 0 ? position : afterSpaces(close + 1);
        if (close >= 0 && endsCell(end) && (charAt(end) != Delimiter.BAR || end == close + 1)) {
            String inside = text.substring(open + 1, close);
            lineNumber += (int) inside.chars().filter(c -> c == '\n').count();
            position = end;
            return new Cell(inside.replace("\"\"", "\""), true);
        }
        int start = position;
        while (!endsCell(position)) {
            position++;
        }
        return new Cell(text.substring(start, position), false);
    }

    private int closingQuote(int open) {
        int quote = text.indexOf(QUOTE, open + 1);
        while (quote >= 0 && charAt(quote + 1) == QUOTE) {
            quote = text.indexOf(QUOTE, quote + 2);
        }
        return quote;
    }

    private int afterSpaces(int index) {
        int after = index;
        while (charAt(after) == ' ') {
            after++;
        }
        return after;
    }

    private boolean endsCell(int index) {
        return charAt(index) == delimiter || charAt(index) == '\n';
    }

    private int endOfLine() {
        int end = text.indexOf('\n', position);
        return end < 0 ? text.length() : end;
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : '\n';
    }
}
