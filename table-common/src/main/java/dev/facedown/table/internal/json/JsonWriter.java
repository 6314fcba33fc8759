package dev.facedown.table.internal.json;

import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Writes one document as text, a token at a time, with no white space. Saves' checksums rest on how it spells a value,
 * so that can never change.
 *
 * <p>Every value is written with a comma after it, which a closing bracket takes back. So there is no state to keep
 * for each level of nesting.
 */
public final class JsonWriter {
    private static final char[] TRUE = "true".toCharArray();
    private static final char[] FALSE = "false".toCharArray();

    private char[] chars = SpareBuffers.take();
    private int length;
    private int limit = Integer.MAX_VALUE;
    private boolean mayRepeatKeys;

    /** Whether objects are to have their keys in the order of their UTF-16 units, and no null member. */
    public final boolean sorted;

    public JsonWriter(boolean sorted) {
        this.sorted = sorted;
    }

    public void beginObject() {
        append('{');
    }

    public void endObject() {
        close('}');
    }

    public void beginArray() {
        append('[');
    }

    public void endArray() {
        close(']');
    }

    public void key(JsonKey key) {
        append(key.spelling, ':');
        mayRepeatKeys |= key.isRepeat();
    }

    void key(String key) {
        quote(key, ':');
    }

    /** In sorted text, takes back a member that began at this length if it is null. No other value ends with an l. */
    public void endMember(int start) {
        if (sorted && chars[length - 2] == 'l') {
            delete(start, length);
        }
    }

    public void string(String string) {
        quote(string, ',');
    }

    /** Nearly every number of a game is small, and then needs no string of its own. */
    public void number(long number) {
        if (number >= 0 && number <= 9) {
            append(digit(number), ',');
        } else if (number >= 0 && number <= 99) {
            append(digit(number / 10));
            append(digit(number % 10), ',');
        } else {
            verbatim(Long.toString(number).toCharArray());
        }
    }

    public void bool(boolean bool) {
        verbatim(bool ? TRUE : FALSE);
    }

    /** Writes a value that is JSON already. */
    public void verbatim(char[] json) {
        append(json, ',');
    }

    /** Writes a text as it is, with no comma after it. */
    void raw(char[] text) {
        reserve(text.length);
        System.arraycopy(text, 0, chars, length, text.length);
        length += text.length;
    }

    void pathStep(int index) {
        append('/');
        number(index);
        chars[--length] = '\0';
    }

    /**
     * Returns whether the text may grow by this much. If not, the caller may leave out the rest of its value, since the
     * value is only being {@linkplain #writeWithin tried}, and will be taken back.
     */
    public boolean hasRoomFor(int count) {
        if (count > limit - length) {
            limit = 0;
        }
        return limit > 0;
    }

    /** Writes a value, and returns whether the text is still within this length. If not, the value may have gaps. */
    boolean writeWithin(int maxLength, Consumer<JsonWriter> value) {
        limit = maxLength;
        value.accept(this);
        boolean fits = hasRoomFor(0);
        limit = Integer.MAX_VALUE;
        return fits;
    }

    public int length() {
        return length;
    }

    /** Closes the gap, and wipes what that leaves over, since {@link #finish} wipes only the document. */
    void delete(int start, int end) {
        System.arraycopy(chars, end, chars, start, length - end);
        Arrays.fill(chars, length - (end - start), length, '\0');
        length -= end - start;
    }

    /** Returns the document, once its one value is complete. The writer must not be used after that. */
    public String finish() {
        String text = new String(chars, 0, length - 1);
        SpareBuffers.giveBack(chars, length);
        // A description may name a key twice, but JSON may not. The tree has it once, with its last value.
        return mayRepeatKeys ? JsonPrinter.print(JsonParser.parseOwn(text), sorted) : text;
    }

    private void close(char bracket) {
        if (chars[length - 1] == ',') {
            length--;
        }
        append(bracket, ',');
    }

    private void quote(String string, char after) {
        int size = string.length();
        reserve(size + 3);
        char[] out = chars;
        int start = length + 1;
        out[length] = '"';
        for (int i = 0; i < size; i++) {
            char c = string.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                length = start + i;
                appendEscaped(string, i);
                append('"', after);
                return;
            }
            out[start + i] = c;
        }
        out[start + size] = '"';
        out[start + size + 1] = after;
        length = start + size + 2;
    }

    private void appendEscaped(String string, int from) {
        for (int i = from; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c == '"' || c == '\\') {
                append('\\', c);
            } else if (Character.isSupplementaryCodePoint(string.codePointAt(i))) {
                append(c, string.charAt(++i));
            } else if (needsEscape(c)) {
                append('\\', 'u');
                append(hexDigit(c >> 12), hexDigit(c >> 8));
                append(hexDigit(c >> 4), hexDigit(c));
            } else {
                append(c);
            }
        }
    }

    /** Control characters, what editors take for a line break or a byte-order mark, and lone surrogates. */
    private static boolean needsEscape(char c) {
        return Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c == 0xFEFF || Character.isSurrogate(c);
    }

    private static char digit(long digit) {
        return (char) ('0' + digit);
    }

    private static char hexDigit(int bits) {
        return Character.forDigit(bits & 15, 16);
    }

    private void append(char c) {
        reserve(1);
        chars[length++] = c;
    }

    private void append(char first, char second) {
        reserve(2);
        chars[length] = first;
        chars[length + 1] = second;
        length += 2;
    }

    private void append(char[] text, char after) {
        reserve(text.length + 1);
        System.arraycopy(text, 0, chars, length, text.length);
        length += text.length;
        chars[length++] = after;
    }

    private void reserve(int more) {
        if (more > chars.length - length) {
            grow(more);
        }
    }

    private void grow(int more) {
        chars = Arrays.copyOf(chars, Math.max(length + more, 2 * chars.length));
    }
}
