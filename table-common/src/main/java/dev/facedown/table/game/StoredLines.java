package dev.facedown.table.game;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Steps through stored text a line at a time, past blank ones, looking one ahead to know which is last. */
final class StoredLines {
    private final Iterator<String> texts;
    private @Nullable String ahead;
    private int number;

    StoredLines(Iterator<String> texts) {
        this.texts = texts;
        lookAhead();
    }

    @Nullable
    StoredLine next() {
        String text = ahead;
        int itsNumber = number;
        if (text == null) {
            return null;
        }
        lookAhead();
        return new StoredLine(itsNumber, text, ahead == null);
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
            ahead = StoredLine.isBlank(text) ? null : text;
        }
    }
}
