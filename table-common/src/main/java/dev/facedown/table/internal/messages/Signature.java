package dev.facedown.table.internal.messages;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The arguments that a key has, as its English pattern shows them: how many, and which of them are numbers. */
final class Signature {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\+?([0-9]+)(?:,[ \t-\r]*([^,\\} \t-\r]+))?");

    private final int count;
    private final BitSet numbers;

    private Signature(int count, BitSet numbers) {
        this.count = count;
        this.numbers = numbers;
    }

    /** A form for "you" keeps the viewer's seat as an argument, though English has no use for it. */
    static Signature of(String key, String pattern) {
        int count = key.endsWith(ViewerForms.TO_YOU) ? 2 : key.endsWith(ViewerForms.YOU) ? 1 : 0;
        BitSet numbers = new BitSet();
        Matcher placeholder = PLACEHOLDER.matcher(PatternSyntax.unquoted(pattern));
        while (placeholder.find()) {
            int index = Integer.parseInt(placeholder.group(1));
            String type = placeholder.group(2);
            count = Math.max(count, index + 1);
            if (type != null) {
                if (!List.of("number", "choice").contains(type.toLowerCase(Locale.ROOT))) {
                    throw PatternSyntax.broken(key, "an argument can be a number or a choice, but no " + type);
                }
                numbers.set(index);
            }
        }
        return new Signature(count, numbers);
    }

    /** Refuses a translation that wants more of the arguments than they have. */
    void check(String key, String pattern) {
        Signature used = of(key, pattern);
        if (used.count > count || !used.numbers.stream().allMatch(numbers::get)) {
            throw PatternSyntax.broken(key, "it takes only " + this);
        }
    }

    boolean accepts(List<Object> arguments) {
        return arguments.size() >= count && numbers.stream().allMatch(index -> arguments.get(index) instanceof Number);
    }

    @Override
    public String toString() {
        StringBuilder all = new StringBuilder();
        for (int index = 0; index < count; index++) {
            all.append(index == 0 ? "{" : " {").append(index).append(numbers.get(index) ? ",number}" : "}");
        }
        return count == 0 ? "text with no argument" : all.toString();
    }
}
