package dev.facedown.table.internal.messages;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** A checked pattern for each key. English defines the keys and their arguments; other languages lie over it. */
public final class Phrasebook {
    static final Phrasebook EMPTY = new Phrasebook(Map.of(), Locale.ENGLISH);

    /** {@code Properties} leaves a byte-order mark on the first key, and unusual spaces on any. */
    private static final Pattern INVISIBLE = Pattern.compile("[\uFEFF\u00A0\u200B-\u200F\u202F\u3000]");

    private static final int MOST_LISTED = 50;

    private final Map<String, Phrase> entries;
    private final Locale language;

    private Phrasebook(Map<String, Phrase> entries, Locale language) {
        this.entries = entries;
        this.language = language;
    }

    /** Adds keys, by their English patterns. */
    Phrasebook defining(Map<String, String> english) {
        Map<String, Phrase> all = new HashMap<>(entries);
        for (Map.Entry<String, String> line : english.entrySet()) {
            try {
                all.put(line.getKey(), Phrase.english(line.getKey(), line.getValue()));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(broken(line.getKey(), e));
            }
        }
        return new Phrasebook(all, language);
    }

    /**
     * Replaces the patterns of keys that are defined. Any other key is either someone else's or a slip. Of two keys
     * that differ only by invisible characters, the first counts.
     */
    Phrasebook translated(Map<String, ?> patterns, Locale into) {
        Map<String, Phrase> all = new HashMap<>(entries);
        Set<String> problems = new TreeSet<>();
        Set<String> seen = new HashSet<>();
        StrayKeys strays = new StrayKeys(entries.keySet());
        for (Map.Entry<String, ?> line : patterns.entrySet()) {
            String key = INVISIBLE.matcher(line.getKey()).replaceAll("");
            Phrase defined = entries.get(key);
            try {
                if (defined == null) {
                    strays.check(key, problems);
                } else if (!(line.getValue() instanceof String pattern)) {
                    throw new IllegalArgumentException("it is not a string");
                } else if (!pattern.isBlank() && seen.add(key)) {
                    // Translation tools export an untranslated line as a blank one.
                    all.put(key, defined.translated(pattern, into));
                }
            } catch (IllegalArgumentException e) {
                problems.add(broken(key, e));
            }
        }
        refuse(problems);
        return new Phrasebook(all, into);
    }

    private static String broken(String key, IllegalArgumentException cause) {
        return "the pattern of " + key + " is broken: " + cause.getMessage();
    }

    private static void refuse(Set<String> problems) {
        int count = problems.size();
        if (count > 0) {
            throw new IllegalArgumentException((count == 1 ? "" : "the bundle has " + count + " faults:\n")
                    + String.join("\n", new ArrayList<>(problems).subList(0, Math.min(count, MOST_LISTED)))
                    + (count > MOST_LISTED ? "\nand " + (count - MOST_LISTED) + " more" : ""));
        }
    }

    Locale language() {
        return language;
    }

    Map<String, String> patterns() {
        Map<String, String> patterns = new TreeMap<>();
        entries.forEach((key, entry) -> patterns.put(key, entry.pattern));
        return Collections.unmodifiableMap(patterns);
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    boolean canSay(Message message) {
        Phrase entry = entries.get(message.key());
        return entry != null && entry.accepts(message.arguments());
    }

    /** Arguments are never read as patterns, so braces and apostrophes in them stay text. */
    String say(Message message, Function<Seat, String> names, UnaryOperator<String> texts) {
        Phrase entry = entries.get(message.key());
        if (entry == null) {
            throw new IllegalArgumentException("there is no message with the key " + message.key());
        } else if (!entry.accepts(message.arguments())) {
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
