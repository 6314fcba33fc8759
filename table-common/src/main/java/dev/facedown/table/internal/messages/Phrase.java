package dev.facedown.table.internal.messages;

import java.text.MessageFormat;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** A key's pattern in one language. English shows which arguments the key has, and which of them are numbers. */
final class Phrase {
    /** As a client's {@link MessageFormat} needs it. */
    final String pattern;

    private final List<Part> parts;
    private final Locale language;
    private final int count;
    private final BitSet numbers;

    private Phrase(PatternReader read, Locale language, int count, BitSet numbers) {
        this.pattern = read.strict.toString();
        this.parts = read.parts;
        this.language = language;
        this.count = count;
        this.numbers = numbers;
    }

    /** A form for "you" keeps the viewer's seat as an argument, though English has no use for it. */
    static Phrase english(String key, String pattern) {
        PatternReader read = new PatternReader(pattern);
        int seats = key.endsWith(ViewerForms.TO_YOU) ? 2 : key.endsWith(ViewerForms.YOU) ? 1 : 0;
        return new Phrase(read, Locale.ENGLISH, Math.max(seats, read.count), read.numbers);
    }

    /** Refuses a translation that wants more of the arguments than they have. */
    Phrase translated(String translation, Locale into) {
        PatternReader read = new PatternReader(translation);
        read.numbers.andNot(numbers);
        if (read.count > count || !read.numbers.isEmpty()) {
            throw new IllegalArgumentException("it takes only " + signature());
        }
        // Before a number, the sign may well mean dollars.
        read.afterDollar.andNot(numbers);
        if (!read.afterDollar.isEmpty()) {
            throw PatternReader.notAnArgument("${" + read.afterDollar.nextSetBit(0) + "}");
        }
        return new Phrase(read, into, count, numbers);
    }

    boolean accepts(List<Object> arguments) {
        boolean fits = arguments.size() >= count;
        for (int index = 0; fits && index < count; index++) {
            fits = !numbers.get(index) || arguments.get(index) instanceof Number;
        }
        return fits;
    }

    String signature() {
        StringBuilder all = new StringBuilder();
        for (int index = 0; index < count; index++) {
            all.append(index == 0 ? "{" : " {").append(index).append(numbers.get(index) ? ",number}" : "}");
        }
        return count == 0 ? "text with no argument" : all.toString();
    }

    /** Leaves only numbers to {@link MessageFormat}, since TeaVM's drops apostrophes from a choice. */
    String format(Object... values) {
        return format(parts, values, new StringBuilder()).toString();
    }

    private StringBuilder format(List<Part> some, Object[] values, StringBuilder sentence) {
        for (Part part : some) {
            Object value = part.index < 0 ? part.text : values[part.index];
            if (!(value instanceof Number number)) {
                sentence.append(value);
            } else if (part.inner.isEmpty()) {
                // A MessageFormat is not thread-safe, so each number gets its own.
                sentence.append(new MessageFormat(part.text, language).format(new Object[] {number}));
            } else {
                Part chosen = part.inner.get(0);
                for (Part form : part.inner) {
                    chosen = number.doubleValue() >= form.least ? form : chosen;
                }
                format(chosen.inner, values, sentence);
            }
        }
        return sentence;
    }
}
