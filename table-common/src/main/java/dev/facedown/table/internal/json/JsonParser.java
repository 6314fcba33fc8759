package dev.facedown.table.internal.json;

import dev.facedown.table.JsonException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads RFC 8259 and nothing more, in time and memory that are bounded by the text and the limits below. */
public final class JsonParser {
    private static final String ENDS_EARLY = "the text ends before the JSON does";

    private static final int MAX_DEPTH = 32;

    /** A parsed value takes far more heap than its text. This many fit a small heap. */
    private static final int MAX_VALUES = 200_000;

    private static final int MAX_STRING_LENGTH = 1 << 20;

    private final String text;
    private final boolean bounded;
    private int at;
    private int values;
    private JsonPath path = JsonPath.ROOT;

    private JsonParser(String text, boolean bounded) {
        this.text = text;
        this.bounded = bounded;
    }

    /** Returns a tree of Map, List, String, Long, Boolean, {@link JsonNull} and {@link RawNumber}. */
    public static Object parse(String text) {
        return new JsonParser(text, true).document();
    }

    /** Does as {@link #parse}, with no limit on the number of values or the length of a string. */
    public static Object parseLarge(String text) {
        return new JsonParser(text, false).document();
    }

    /** Returns whether parsing failed only because the text broke off, as a half-written line does. */
    public static boolean endedEarly(JsonException failure) {
        return failure.problem().equals(ENDS_EARLY);
    }

    private Object document() {
        take('\uFEFF');
        skipSpace();
        if (at == text.length()) {
            throw path.problem("the text is empty");
        }
        Object root = value(1);
        if (at < text.length()) {
            throw expected("the end of the text");
        }
        return root;
    }

    private Object value(int depth) {
        if (bounded && ++values > MAX_VALUES) {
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

    private Map<String, Object> object(int depth) {
        JsonPath outer = path;
        if (opensEmpty('}', depth)) {
            return Map.of();
        }
        Map<String, Object> members = new LinkedHashMap<>(4);
        do {
            skipSpace();
            if (peek() != '"') {
                throw expected("a key in double quotes");
            }
            String key = string();
            path = outer.key(key);
            skipSpace();
            require(':', "a colon");
            if (members.put(key, value(depth + 1)) != null) {
                throw path.problem("the key is given twice");
            }
            path = outer;
        } while (take(','));
        require('}', "a comma or a closing brace");
        return members;
    }

    private List<Object> array(int depth) {
        JsonPath outer = path;
        if (opensEmpty(']', depth)) {
            return List.of();
        }
        List<Object> items = new ArrayList<>();
        do {
            path = outer.index(items.size());
            items.add(value(depth + 1));
        } while (take(','));
        path = outer;
        require(']', "a comma or a closing bracket");
        return List.copyOf(items);
    }

    private boolean opensEmpty(char closer, int depth) {
        if (depth > MAX_DEPTH) {
            throw path.problem("the nesting is deeper than " + MAX_DEPTH + " levels");
        }
        at++;
        skipSpace();
        return take(closer);
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        at++;
        while (!take('"')) {
            char c = peek();
            if (c < ' ') {
                throw expected("a closing quote, or an escape for this control character,");
            }
            if (bounded && string.length() == MAX_STRING_LENGTH) {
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
        String whole = take('0') ? "0" : digits();
        String fraction = take('.') ? digits() : "";
        long exponent = take('e') || take('E') ? exponent() : 0;
        return JsonNumbers.value(text.substring(start, at), negative, whole + fraction, exponent - fraction.length());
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
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        if (at == start) {
            throw expected("a digit");
        }
        return text.substring(start, at);
    }

    private void skipSpace() {
        while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
    }

    private char peek() {
        if (at == text.length()) {
            throw path.problem(ENDS_EARLY);
        }
        return text.charAt(at);
    }

    private boolean take(char c) {
        boolean there = at < text.length() && text.charAt(at) == c;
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
        return path.problem(at == text.length() ? ENDS_EARLY : "expected " + what + " at character " + (at + 1));
    }
}
