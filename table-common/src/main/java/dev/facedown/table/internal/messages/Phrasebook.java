package dev.facedown.table.internal.messages;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A checked pattern for each key. English defines the keys and their arguments; other languages lie over it. */
public final class Phrasebook {
    static final Phrasebook EMPTY = new Phrasebook(Map.of(), Locale.ENGLISH);

    private final Map<String, Entry> entries;
    private final Locale language;

    /** A pattern writes numbers in its own language, which for a missing translation is English. */
    private record Entry(String pattern, Locale language, Signature signature) {
        /** A MessageFormat is not thread-safe, so each sentence gets its own. */
        String format(Object... values) {
            return new MessageFormat(pattern, language).format(values);
        }
    }

    private Phrasebook(Map<String, Entry> entries, Locale language) {
        this.entries = entries;
        this.language = language;
    }

    /** Adds keys, by their English patterns. */
    Phrasebook defining(Map<String, String> english) {
        Map<String, Entry> all = new HashMap<>(entries);
        english.forEach((key, pattern) -> {
            PatternSyntax.check(key, pattern);
            all.put(key, new Entry(pattern, Locale.ENGLISH, Signature.of(key, pattern)));
        });
        return new Phrasebook(all, language);
    }

    /** Replaces the patterns of keys that are defined. Any other key is either someone else's or a slip. */
    Phrasebook translated(Map<String, String> patterns, Locale into) {
        Map<String, Entry> all = new HashMap<>(entries);
        Set<String> sections = new HashSet<>();
        entries.keySet().forEach(key -> sections.add(section(key)));
        patterns.forEach((typed, pattern) -> {
            // Properties leaves a byte-order mark on the first key, and a no-break space on any.
            String key = typed.replace("\uFEFF", "").replace("\u00A0", "");
            Entry defined = entries.get(key);
            if (defined != null) {
                PatternSyntax.check(key, pattern);
                defined.signature().check(key, pattern);
                all.put(key, new Entry(pattern, into, defined.signature()));
            } else if (sections.contains(section(key))) {
                throw new IllegalArgumentException("there is no message with the key " + key);
            } else if (key.indexOf('\0') >= 0) {
                throw new IllegalArgumentException("the bundle was read in the wrong encoding: save it as UTF-8");
            } else if (key.startsWith("{")) {
                throw new IllegalArgumentException(key + " is no key: end the line before it with a backslash");
            }
        });
        return new Phrasebook(all, into);
    }

    /** Returns a key's first two words, such as "skull.event", in lower case. */
    private static String section(String key) {
        int end = key.indexOf('.', key.indexOf('.') + 1);
        return (end < 0 ? key : key.substring(0, end)).toLowerCase(Locale.ROOT);
    }

    Locale language() {
        return language;
    }

    Map<String, String> patterns() {
        Map<String, String> patterns = new TreeMap<>();
        entries.forEach((key, entry) -> patterns.put(key, entry.pattern()));
        return Collections.unmodifiableMap(patterns);
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    boolean canSay(Message message) {
        Entry entry = entries.get(message.key());
        return entry != null && entry.signature().accepts(message.arguments());
    }

    /** Arguments are never read as patterns, so braces and apostrophes in them stay text. */
    String say(Message message, Function<Seat, String> names, UnaryOperator<String> texts) {
        Entry entry = entries.get(message.key());
        if (entry == null) {
            throw new IllegalArgumentException("there is no message with the key " + message.key());
        } else if (!entry.signature().accepts(message.arguments())) {
            throw new IllegalArgumentException("the message " + message.key() + " takes " + entry.signature());
        }
        return entry.format(values(message.arguments(), names, texts));
    }

    private Object[] values(List<?> arguments, Function<Seat, String> names, UnaryOperator<String> texts) {
        return arguments.stream().map(each -> value(each, names, texts)).toArray();
    }

    private Object value(Object argument, Function<Seat, String> names, UnaryOperator<String> texts) {
        if (argument instanceof Seat seat) {
            return names.apply(seat);
        } else if (argument instanceof String text) {
            return texts.apply(text);
        } else if (argument instanceof Message message) {
            return say(message, names, texts);
        }
        return argument instanceof List<?> items ? joined(values(items, names, texts)) : argument;
    }

    private Object joined(Object[] items) {
        Object joined = items.length == 0 ? "" : items[0];
        for (int i = 1; i < items.length; i++) {
            String key = i < items.length - 1 ? "table.text.list" : "table.text.listEnd";
            joined = requireNonNull(entries.get(key)).format(joined, items[i]);
        }
        return joined;
    }
}
