package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The engine's answer to a request for a letter. The answer is either a letter, or the fact that the sculpture's
 * reading is too short to have one at that position. Instances are immutable, and equal by value.
 */
public final class Letter implements Part {
    private static final String SMALL_KANA = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
    private static final Letter NONE = new Letter("");

    /** Empty for none. */
    private final String text;

    /**
     * The category of a letter, which the asker is told along with the letter. The category prevents misreading in
     * Japanese, where っ looks like つ, and ー looks like a dash.
     */
    public enum Kind {
        /** Any letter other than a small kana or the long vowel mark. */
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
     * Returns the answer that the engine would give for a position in a reading.
     *
     * @param letters the reading's {@linkplain Letters#of letters}
     * @param position the position, counted from 1
     * @throws IllegalArgumentException if the position is below 1
     */
    public static Letter at(List<String> letters, int position, From from) {
        if (position < 1) {
            throw new IllegalArgumentException("positions start at 1");
        }
        int index = requireNonNull(from, "from") == From.START ? position - 1 : letters.size() - position;
        return position > letters.size() ? NONE : new Letter(letters.get(index));
    }

    /** Returns the letter in lower case, or empty if the reading is too short. */
    public Optional<String> text() {
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    /** Returns the letter's category, or {@link Kind#NONE} if the reading is too short. */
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

    /** Returns a fixed string, because both the letter and whether there is a letter are secret. */
    @Override
    public String toString() {
        return "Letter";
    }
}
