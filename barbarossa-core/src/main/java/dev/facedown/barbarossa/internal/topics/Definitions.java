package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.Letters;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A list's traits, or its shapes, by their keys. */
final class Definitions<T> {
    private final String what;
    private final Map<String, T> byKey = new HashMap<>();

    /** A spreadsheet makes "Alive" of "alive". The entry is empty where two keys differ only so. */
    private final Map<String, Optional<T>> byLetters = new HashMap<>();

    Definitions(String what) {
        this.what = what;
    }

    void define(Row row, T value) {
        String key = row.cell(0);
        if (!isOneWord(key)) {
            throw row.error("a " + what + "'s key must be one word, not \"" + key + "\"");
        }
        if (byKey.put(key, value) != null) {
            throw row.error("the " + what + " \"" + key + "\" is defined twice");
        }
        byLetters.merge(Letters.key(key), Optional.of(value), (one, other) -> Optional.empty());
    }

    int size() {
        return byKey.size();
    }

    Optional<T> find(String key) {
        // Only a well-formed key may be near enough, since "-alive" does not mean "alive".
        return Optional.ofNullable(byKey.get(key))
                .or(() -> byLetters
                        .getOrDefault(Letters.key(key), Optional.empty())
                        .filter(value -> isOneWord(key) && Character.isLetter(key.codePointAt(0))));
    }

    T lookUp(Row row, String key) {
        return find(key)
                .orElseThrow(() -> row.error(
                        "the " + what + " \"" + key + "\" is unknown: no line starts \"" + what + ": " + key + "\""));
    }

    /** No regex, since TeaVM's have no class of all letters. */
    private static boolean isOneWord(String key) {
        return !key.isEmpty()
                && isWordStart(key.codePointAt(0))
                && key.codePoints().allMatch(c -> isWordStart(c) || isMark(c));
    }

    private static boolean isWordStart(int c) {
        return switch (Character.getType(c)) {
            case Character.DECIMAL_DIGIT_NUMBER, Character.LETTER_NUMBER, Character.OTHER_NUMBER -> true;
            default -> Character.isLetter(c) || c == '_' || c == '-';
        };
    }

    private static boolean isMark(int c) {
        return switch (Character.getType(c)) {
            case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK, Character.ENCLOSING_MARK -> true;
            default -> false;
        };
    }
}
