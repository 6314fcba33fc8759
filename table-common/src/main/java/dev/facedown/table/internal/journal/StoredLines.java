package dev.facedown.table.internal.journal;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Steps through stored text a line at a time, past blank ones, looking one ahead to know which is last. */
final class StoredLines {
    private final Iterator<String> texts;
    private final LineLimit limit;
    private @Nullable String ahead;
    private int number;

    StoredLines(Iterator<String> texts, LineLimit limit) {
        this.texts = texts;
        this.limit = limit;
        lookAhead();
    }

    /** Splits a save at any kind of line break. Of an overlong line it copies just enough to be refused. */
    static StoredLines of(String save, LineLimit limit) {
        Iterator<String> texts = new Iterator<>() {
            private int start;

            /** Where the next of each kind of line break was last found, so that no stretch is searched twice. */
            private int lineFeed = -1;

            private int carriageReturn = -1;

            @Override
            public boolean hasNext() {
                return start < save.length();
            }

            @Override
            public String next() {
                lineFeed = lineFeed < start ? find('\n') : lineFeed;
                carriageReturn = carriageReturn < start ? find('\r') : carriageReturn;
                int end = Math.min(lineFeed, carriageReturn);
                String line = save.substring(start, start + Math.min(end - start, limit.maxBytes() + 1));
                start = end + (save.startsWith("\r\n", end) ? 2 : 1);
                return line;
            }

            private int find(char lineBreak) {
                int found = save.indexOf(lineBreak, start);
                return found < 0 ? save.length() : found;
            }
        };
        return new StoredLines(texts, limit);
    }

    @Nullable
    StoredLine next() {
        String text = ahead;
        int itsNumber = number;
        if (text == null) {
            return null;
        }
        lookAhead();
        return new StoredLine(itsNumber, text, ahead == null, limit);
    }

    /** Returns the number of the line after the last, once all are read. */
    int end() {
        return number + 1;
    }

    private void lookAhead() {
        ahead = null;
        while (ahead == null && texts.hasNext()) {
            String text = texts.next();
            number++;
            ahead = isBlank(text) ? null : text;
        }
    }

    private boolean isBlank(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != '\uFEFF' && !Character.isWhitespace(text.charAt(i))) {
                return false;
            }
        }
        return text.length() <= limit.maxBytes();
    }
}
