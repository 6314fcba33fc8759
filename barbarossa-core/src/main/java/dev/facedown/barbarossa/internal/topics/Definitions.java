package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.topics.Problems.badRow;
import static dev.facedown.barbarossa.internal.topics.Problems.refuseIf;

import dev.facedown.barbarossa.Letters;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A list's traits, kinds or shapes, by their keys. */
final class Definitions<T> {
    /** What separates keys. The spaces are listed, since TeaVM misreads a named class inside a negated one. */
    static final String BETWEEN = "\t-\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000,;、，";

    private static final Pattern ONE_WORD = Pattern.compile("[^" + BETWEEN + "!！?？]{1,100}");

    private final Row.Type type;
    private final Map<String, T> byKey = new HashMap<>();

    /** A spreadsheet makes "Alive" of "alive". The entry is empty where two keys differ only so. */
    private final Map<String, Optional<T>> byLetters = new HashMap<>();

    Definitions(Row.Type type) {
        this.type = type;
    }

    void define(String key, T value) {
        refuseIf(!ONE_WORD.matcher(key).matches(), "a %s's key must be one word, not %s", type, key);
        refuseIf(byKey.putIfAbsent(key, value) != null, "the %s %s is defined twice", type, key);
        byLetters.merge(Letters.key(key), Optional.of(value), (one, other) -> Optional.empty());
    }

    Optional<T> find(String key) {
        // Only a well-formed key may be near enough, since "-alive" does not mean "alive".
        boolean near = !byKey.containsKey(key) && ONE_WORD.matcher(key).matches() && Character.isLetter(key.charAt(0));
        return near ? byLetters.getOrDefault(Letters.key(key), Optional.empty()) : Optional.ofNullable(byKey.get(key));
    }

    T lookUp(String key) {
        return find(key).orElseThrow(() -> badRow("the %s %s is unknown: no \"%s:\" line defines it", type, key, type));
    }
}
