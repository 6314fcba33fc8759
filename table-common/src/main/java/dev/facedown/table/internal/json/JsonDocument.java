package dev.facedown.table.internal.json;

import org.jspecify.annotations.Nullable;

/** A document in the form in which it arose, as text or as a tree. The other is made only if it is asked for. */
public sealed interface JsonDocument {

    /** Returns a tree as {@link JsonParser} makes it. */
    Object tree();

    /** Returns the text with no white space. */
    String text();

    /** Returns the text with keys sorted, and null ones left out. */
    default String sortedText() {
        return JsonPrinter.print(tree(), true);
    }

    /** What a codec wrote. Most of that is only ever sent. */
    record Written(String text) implements JsonDocument {
        @Override
        public Object tree() {
            return JsonParser.parseOwn(text);
        }
    }

    /** What was parsed. If that text was the sorted one already, as a stored line usually is, it is kept. */
    record Parsed(Object tree, @Nullable String sortedSource) implements JsonDocument {
        @Override
        public String text() {
            return JsonPrinter.print(tree, false);
        }

        @Override
        public String sortedText() {
            return sortedSource != null ? sortedSource : JsonPrinter.print(tree, true);
        }
    }
}
