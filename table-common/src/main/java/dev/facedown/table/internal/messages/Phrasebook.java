package dev.facedown.table.internal.messages;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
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
import org.jspecify.annotations.Nullable;

/** A checked pattern for each key. English defines the keys and their arguments; other languages lie over it. */
public final class Phrasebook {
    static final Phrasebook EMPTY = new Phrasebook(Map.of(), Locale.ENGLISH);

    /** {@code Properties} leaves a byte-order mark on the first key, and unusual spaces on any. */
    private static final Pattern INVISIBLE = Pattern.compile("[\uFEFF\u00A0\u200B-\u200F\u202F\u3000]");

    private static final int MOST_LISTED = 50;
    private static final int MOST_NAMES_KEPT = 16;

    private final Map<String, Phrase> entries;
    private final Locale language;

    private final ViewerForms viewerForms;

    /** "Player 1" and so on. Needs no lock: a thread that misses another's entry writes an equal string. */
    private final @Nullable String[] seatNames = new String[MOST_NAMES_KEPT];

    /** Sorted when first asked for. */
    private volatile @Nullable Map<String, String> patterns;

    private Phrasebook(Map<String, Phrase> entries, Locale language) {
        this.entries = entries;
        this.language = language;
        this.viewerForms = new ViewerForms(entries.keySet());
    }

    /** Adds keys, by their English patterns. */
    Phrasebook defining(Map<String, String> english) {
        Map<String, Phrase> all = new HashMap<>(entries);
        NumberStyles styles = new NumberStyles(Locale.ENGLISH);
        for (Map.Entry<String, String> line : english.entrySet()) {
            try {
                all.put(line.getKey(), Phrase.english(line.getKey(), line.getValue(), styles));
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
        List<String> strays = new ArrayList<>();
        NumberStyles styles = new NumberStyles(into);
        for (Map.Entry<String, ?> line : patterns.entrySet()) {
            String key = INVISIBLE.matcher(line.getKey()).replaceAll("");
            Phrase defined = entries.get(key);
            try {
                if (defined == null) {
                    strays.add(key);
                } else if (!(line.getValue() instanceof String pattern)) {
                    throw new IllegalArgumentException("it is not a string");
                } else if (!pattern.isBlank() && seen.add(key)) {
                    // Translation tools export an untranslated line as a blank one.
                    all.put(key, defined.translated(pattern, styles));
                }
            } catch (IllegalArgumentException e) {
                problems.add(broken(key, e));
            }
        }
        if (!strays.isEmpty()) {
            StrayKeys judge = new StrayKeys(entries.keySet());
            strays.forEach(key -> judge.check(key, problems));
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
        Map<String, String> known = patterns;
        if (known == null) {
            Map<String, String> sorted = new TreeMap<>();
            entries.forEach((key, entry) -> sorted.put(key, entry.pattern));
            known = Collections.unmodifiableMap(sorted);
            patterns = known;
        }
        return known;
    }

    /** Returns what to call a seat that the host has not named. */
    String name(Seat seat) {
        int index = seat.index();
        String name = index < seatNames.length ? seatNames[index] : null;
        if (name == null) {
            name = requireNonNull(entries.get("table.text.player")).format(index + 1L);
            if (index < seatNames.length) {
                seatNames[index] = name;
            }
        }
        return name;
    }

    /** Returns the key with which a message is told to this viewer. */
    String keyFor(Message message, Viewer viewer) {
        return viewerForms.keyFor(message, viewer);
    }

    boolean canSay(Message message) {
        Phrase entry = entries.get(message.key());
        return entry != null && entry.accepts(message.arguments());
    }

    /** Arguments are never read as patterns, so braces and apostrophes in them stay text. */
    String say(String key, List<Object> arguments, Function<Seat, String> names, UnaryOperator<String> texts) {
        Phrase entry = entries.get(key);
        if (entry == null) {
            throw new IllegalArgumentException("there is no message with the key " + key);
        } else if (!entry.accepts(arguments)) {
            throw new IllegalArgumentException("the message " + key + " takes " + entry.signature());
        }
        return entry.format(values(arguments, names, texts));
    }

    private Object[] values(List<?> arguments, Function<Seat, String> names, UnaryOperator<String> texts) {
        Object[] values = new Object[arguments.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = value(arguments.get(index), names, texts);
        }
        return values;
    }

    private Object value(Object argument, Function<Seat, String> names, UnaryOperator<String> texts) {
        if (argument instanceof Seat seat) {
            return names.apply(seat);
        } else if (argument instanceof String text) {
            return texts.apply(text);
        } else if (argument instanceof Message message) {
            return say(message.key(), message.arguments(), names, texts);
        }
        return argument instanceof Number ? argument : joined(values((List<?>) argument, names, texts));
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
