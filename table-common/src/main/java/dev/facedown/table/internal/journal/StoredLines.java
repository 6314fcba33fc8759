package dev.facedown.table.internal.journal;

import dev.facedown.table.SaveException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Steps through stored text a line at a time, past blank lines, repeats, and lines that another replaces. */
final class StoredLines {
    private final Iterator<String> texts;
    private final LineLimit limit;
    private final Map<String, String> textsByChecksum = new HashMap<>();
    private final Set<String> replaced = new HashSet<>();
    private @Nullable String ahead;
    private int number;

    /** The line that was read to see whether it replaces the one before, and did not. */
    private @Nullable StoredLine following;

    /** What is wrong with that line. It counts only if the line is asked for. */
    private @Nullable SaveException followingFault;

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
        if (followingFault != null) {
            throw followingFault;
        }
        StoredLine line = following != null ? following : read();
        following = null;
        try {
            while (line != null && (following = read()) != null && following.replaces(line)) {
                line = following;
            }
        } catch (SaveException fault) {
            followingFault = fault;
        }
        return line;
    }

    /** A write that timed out may reach the store after the line that repeats or replaces it. */
    private @Nullable StoredLine read() {
        StoredLine line = readAny();
        while (line != null && !line.addTo(textsByChecksum, replaced)) {
            line = readAny();
        }
        return line;
    }

    private @Nullable StoredLine readAny() {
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
