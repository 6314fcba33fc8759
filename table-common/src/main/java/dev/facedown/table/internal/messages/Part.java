package dev.facedown.table.internal.messages;

import java.util.List;

/** A pattern or a piece of one: plain text, an argument, a choice, or several of these in a row. */
abstract class Part {

    /** Puts this part into words. A value is a number, or a string that is in words already. */
    abstract String words(Object[] values);

    static Part of(List<Part> row) {
        return row.size() == 1 ? row.get(0) : new Row(row);
    }

    static final class Text extends Part {
        private final String text;

        Text(String text) {
            this.text = text;
        }

        @Override
        String words(Object[] values) {
            return text;
        }
    }

    static final class Argument extends Part {
        private final int index;
        private final NumberStyle style;

        Argument(int index, NumberStyle style) {
            this.index = index;
            this.style = style;
        }

        @Override
        String words(Object[] values) {
            return values[index] instanceof String text ? text : style.write(((Number) values[index]).longValue());
        }
    }

    /** Chooses its own form, since TeaVM's {@code MessageFormat} drops apostrophes from a choice. */
    static final class Choice extends Part {
        private final int index;
        private final Form[] forms;

        Choice(int index, List<Form> forms) {
            this.index = index;
            this.forms = forms.toArray(new Form[0]);
        }

        @Override
        String words(Object[] values) {
            double number = ((Number) values[index]).doubleValue();
            int chosen = 0;
            while (chosen + 1 < forms.length && number >= forms[chosen + 1].least) {
                chosen++;
            }
            return forms[chosen].part.words(values);
        }
    }

    /** What a choice says for the numbers from {@code least} up to the next form's. */
    static final class Form {
        private final double least;
        private final Part part;

        Form(double least, Part part) {
            this.least = least;
            this.part = part;
        }
    }

    private static final class Row extends Part {
        private final Part[] parts;

        Row(List<Part> parts) {
            this.parts = parts.toArray(new Part[0]);
        }

        /** Most rows are short, and {@code +} copies their letters once where a builder would do so twice. */
        @Override
        String words(Object[] values) {
            if (parts.length <= 3) {
                return at(0, values) + at(1, values) + at(2, values);
            } else if (parts.length <= 6) {
                return at(0, values) + at(1, values) + at(2, values) + at(3, values) + at(4, values) + at(5, values);
            }
            String[] words = new String[parts.length];
            for (int index = 0; index < words.length; index++) {
                words[index] = at(index, values);
            }
            return String.join("", words);
        }

        private String at(int index, Object[] values) {
            return index < parts.length ? parts[index].words(values) : "";
        }
    }
}
