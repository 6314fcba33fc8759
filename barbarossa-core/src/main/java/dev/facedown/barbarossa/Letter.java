package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What stands at a position of a reading: a letter, or none when the reading is shorter. Equal by value. */
public final class Letter implements Part {
    private static final String SMALL_KANA = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
    private static final Letter NONE = new Letter("");

    /** Empty for none. */
    private final String text;

    /** What the asker is told beside the letter, since っ is easily taken for つ, and ー for a dash. */
    public enum Kind {
        /** Any letter but those below. */
        ORDINARY,
        /** A small kana, such as っ or ャ. */
        SMALL_KANA,
        /** The long vowel mark ー. */
        LONG_VOWEL,
        /** The reading has no letter at this position. */
        NONE
    }

    private Letter(String text) {
        this.text = text;
    }

    /**
     * Returns the answer that a reading with these {@linkplain Letters#of letters} gives.
     *
     * @throws IllegalArgumentException if the position is below 1
     */
    public static Letter at(List<String> letters, int position, From from) {
        if (position < 1) {
            throw new IllegalArgumentException("positions start at 1");
        }
        int index = requireNonNull(from, "from") == From.START ? position - 1 : letters.size() - position;
        return position > letters.size() ? NONE : new Letter(letters.get(index));
    }

    /** Returns the letter, in lower case, or nothing when the reading is shorter. */
    public Optional<String> text() {
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    /** Returns what kind of letter this is. */
    public Kind kind() {
        if (text.isEmpty()) {
            return Kind.NONE;
        }
        int c = text.codePointAt(0);
        if (SMALL_KANA.indexOf(c) >= 0 || (c >= 'ㇰ' && c <= 'ㇿ') || (c >= 0x1B132 && c <= 0x1B167)) {
            return Kind.SMALL_KANA;
        }
        return c == 'ー' ? Kind.LONG_VOWEL : Kind.ORDINARY;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Letter that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns neither the letter nor whether there is one, which are secret. */
    @Override
    public String toString() {
        return "Letter";
    }
}
