package dev.facedown.table.internal.messages;

import java.text.MessageFormat;
import java.util.BitSet;
import java.util.List;

/** A key's pattern in one language. English shows which arguments the key has, and which of them are numbers. */
final class Phrase {
    /** As a client's {@link MessageFormat} needs it. */
    final String pattern;

    private final Part whole;
    private final int count;
    private final BitSet numbers;

    private Phrase(PatternReader read, int count, BitSet numbers) {
        this.pattern = read.strict.toString();
        this.whole = Part.of(read.parts);
        this.count = count;
        this.numbers = numbers;
    }

    /** A form for "you" keeps the viewer's seat as an argument, though English has no use for it. */
    static Phrase english(String key, String pattern, NumberStyles styles) {
        PatternReader read = new PatternReader(pattern, styles);
        int seats = key.endsWith(ViewerForms.TO_YOU) ? 2 : key.endsWith(ViewerForms.YOU) ? 1 : 0;
        return new Phrase(read, Math.max(seats, read.count), read.numbers);
    }

    /** Refuses a translation that wants more of the arguments than they have. */
    Phrase translated(String translation, NumberStyles styles) {
        PatternReader read = new PatternReader(translation, styles);
        read.numbers.andNot(numbers);
        if (read.count > count || !read.numbers.isEmpty()) {
            throw new IllegalArgumentException("it takes only " + signature());
        }
        // Before a number, the sign may well mean dollars.
        read.afterDollar.andNot(numbers);
        if (!read.afterDollar.isEmpty()) {
            throw PatternReader.notAnArgument("${" + read.afterDollar.nextSetBit(0) + "}");
        }
        return new Phrase(read, count, numbers);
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

    /** Takes numbers, and strings that are in words already. */
    String format(Object... values) {
        return whole.words(values);
    }
}
