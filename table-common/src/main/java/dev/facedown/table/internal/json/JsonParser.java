package dev.facedown.table.internal.json;

import dev.facedown.table.JsonException;
import java.util.ArrayList;
import java.util.List;

/** Reads RFC 8259 and nothing more, in time and memory that are bounded by the text and the limits below. */
public final class JsonParser {
    private static final String ENDS_EARLY = "the text ends before the JSON does";

    private static final int MAX_DEPTH = 32;

    /** A parsed value takes far more heap than its text. This many fit a small heap. */
    private static final int MAX_VALUES = 200_000;

    private static final int MAX_STRING_LENGTH = 1 << 20;

    /** Few objects and arrays are larger, but for the outermost. */
    private static final int USUAL_SIZE = 4;

    private final String text;

    /** The text again, since an array is quicker to step through. */
    private final char[] chars;

    private final Source source;
    private int at;
    private int values;
    private JsonPath path = JsonPath.ROOT;

    /** Where a text comes from, which says what it is checked for. */
    private enum Source {
        /** Every limit holds. */
        STRANGER,
        /** Only the depth is limited. */
        HOST,
        /** Nothing is limited, and a key may be given twice. */
        CODEC
    }

    private JsonParser(String text, Source source) {
        this.text = text;
        this.chars = text.toCharArray();
        this.source = source;
    }

    /** Returns a tree of {@link JsonObject}, List, String, Long, Boolean, {@link JsonNull} and {@link RawNumber}. */
    public static Object parse(String text) {
        return new JsonParser(text, Source.STRANGER).document();
    }

    /** Does as {@link #parse}, with no limit on the number of values or the length of a string. */
    public static Object parseLarge(String text) {
        return new JsonParser(text, Source.HOST).document();
    }

    /** Parses what a codec wrote, with no limit at all. A key given twice has its first place and its last value. */
    public static Object parseOwn(String text) {
        return new JsonParser(text, Source.CODEC).document();
    }

    /** Returns whether parsing failed only because the text broke off, as a half-written line does. */
    public static boolean endedEarly(JsonException failure) {
        return failure.problem().equals(ENDS_EARLY);
    }

    private Object document() {
        take('\uFEFF');
        skipSpace();
        if (at == chars.length) {
            throw path.problem("the text is empty");
        }
        Object root = value(1);
        if (at < chars.length) {
            throw expected("the end of the text");
        }
        return root;
    }

    private Object value(int depth) {
        if (source == Source.STRANGER && ++values > MAX_VALUES) {
            throw path.problem("the text has more than " + MAX_VALUES + " values");
        }
        skipSpace();
        Object value = switch (peek()) {
            case '{' -> object(depth);
            case '[' -> array(depth);
            case '"' -> string();
            case 't' -> word("true", true);
            case 'f' -> word("false", false);
            case 'n' -> word("null", JsonNull.NULL);
            case '-', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> number();
            default -> throw expected("a value");
        };
        skipSpace();
        return value;
    }

    private JsonObject object(int depth) {
        JsonPath outer = path;
        if (opensEmpty('}', depth)) {
            return new JsonObject(0);
        }
        JsonObject members = new JsonObject(depth == 1 ? 2 * USUAL_SIZE : USUAL_SIZE);
        do {
            skipSpace();
            if (peek() != '"') {
                throw expected("a key in double quotes");
            }
            String key = string();
            path = outer.key(key);
            skipSpace();
            require(':', "a colon");
            add(members, key, value(depth + 1));
            path = outer;
        } while (take(','));
        require('}', "a comma or a closing brace");
        return members;
    }

    private void add(JsonObject members, String key, Object value) {
        if (!members.put(key, value) && source != Source.CODEC) {
            throw path.problem("the key is given twice");
        }
    }

    private List<Object> array(int depth) {
        JsonPath outer = path;
        if (opensEmpty(']', depth)) {
            return List.of();
        }
        List<Object> items = new ArrayList<>(USUAL_SIZE);
        do {
            path = outer.index(items.size());
            items.add(value(depth + 1));
        } while (take(','));
        path = outer;
        require(']', "a comma or a closing bracket");
        return items;
    }

    private boolean opensEmpty(char closer, int depth) {
        if (depth > MAX_DEPTH && source != Source.CODEC) {
            throw path.problem("the nesting is deeper than " + MAX_DEPTH + " levels");
        }
        at++;
        skipSpace();
        return take(closer);
    }

    private String string() {
        int start = ++at;
        skipPlainCharacters();
        String plain = text.substring(start, at);
        return take('"') ? plain : restOfString(new StringBuilder(plain));
    }

    /** Stops at the limit on length too, so that a huge string is refused before it is copied. */
    private void skipPlainCharacters() {
        int end = at + Math.min(chars.length - at, MAX_STRING_LENGTH);
        int next = at;
        while (next < end && isPlain(chars[next])) {
            next++;
        }
        at = next;
    }

    private static boolean isPlain(char c) {
        return c >= ' ' && c != '"' && c != '\\';
    }

    private String restOfString(StringBuilder string) {
        while (!take('"')) {
            char c = peek();
            if (c < ' ') {
                throw expected("a closing quote, or an escape for this control character,");
            }
            if (source == Source.STRANGER && string.length() == MAX_STRING_LENGTH) {
                throw path.problem("a string is longer than " + MAX_STRING_LENGTH + " characters");
            }
            at++;
            string.append(c == '\\' ? escape() : c);
        }
        return string.toString();
    }

    private char escape() {
        int simple = "\"\\/bfnrt".indexOf(peek());
        if (simple >= 0) {
            at++;
            return "\"\\/\b\f\n\r\t".charAt(simple);
        }
        require('u', "an escape");
        int unit = 0;
        for (int end = at + 4; at < end; at++) {
            int digit = peek() < 0x80 ? Character.digit(peek(), 16) : -1;
            if (digit < 0) {
                throw expected("a hexadecimal digit");
            }
            unit = unit * 16 + digit;
        }
        return (char) unit;
    }

    private Object word(String word, Object value) {
        for (int i = 0; i < word.length(); i++) {
            require(word.charAt(i), "a value");
        }
        return value;
    }

    private Object number() {
        int start = at;
        boolean negative = take('-');
        int wholeStart = at;
        if (!take('0')) {
            skipDigits();
        }
        boolean goesOn = at < chars.length && (chars[at] == '.' || chars[at] == 'e' || chars[at] == 'E');
        if (!negative && !goesOn && at - start < JsonNumbers.DIGITS_OF_A_LONG) {
            return JsonNumbers.plain(chars, start, at);
        }
        String whole = text.substring(wholeStart, at);
        String fraction = take('.') ? digits() : "";
        long exponent = take('e') || take('E') ? exponent() : 0;
        String spelling = text.substring(start, at);
        return JsonNumbers.value(spelling, negative, whole + fraction, exponent - fraction.length());
    }

    private long exponent() {
        boolean negative = !take('+') && take('-');
        String digits = digits();
        long size = 0;
        for (int i = 0; i < digits.length(); i++) {
            // Capped against overflow. The cap exceeds any text's length, so no run of zeros can cancel it out.
            size = Math.min(size * 10 + (digits.charAt(i) - '0'), 1L << 40);
        }
        return negative ? -size : size;
    }

    private String digits() {
        int start = at;
        skipDigits();
        return text.substring(start, at);
    }

    private void skipDigits() {
        int start = at;
        while (at < chars.length && chars[at] >= '0' && chars[at] <= '9') {
            at++;
        }
        if (at == start) {
            throw expected("a digit");
        }
    }

    private void skipSpace() {
        while (at < chars.length && isSpace(chars[at])) {
            at++;
        }
    }

    private static boolean isSpace(char c) {
        return c <= ' ' && (c == ' ' || c == '\t' || c == '\r' || c == '\n');
    }

    private char peek() {
        if (at == chars.length) {
            throw path.problem(ENDS_EARLY);
        }
        return chars[at];
    }

    private boolean take(char c) {
        boolean there = at < chars.length && chars[at] == c;
        if (there) {
            at++;
        }
        return there;
    }

    private void require(char c, String what) {
        if (!take(c)) {
            throw expected(what);
        }
    }

    private JsonException expected(String what) {
        return path.problem(at == chars.length ? ENDS_EARLY : "expected " + what + " at character " + (at + 1));
    }
}
