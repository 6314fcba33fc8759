package dev.facedown.table.internal.messages;

import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Tells a slip in one of a game's keys from a key of the host's own or of another game. */
final class StrayKeys {
    /** A host may well word rules and boards of its own under these names. */
    private static final Pattern OPEN_SECTIONS = Pattern.compile(".*\\.(howtoplay|boardline|listitem)");

    private static final Pattern PUNCTUATION = Pattern.compile("[^a-z0-9]");

    /** Each of the game's keys, by its letters. */
    private final Map<String, String> known = new TreeMap<>();

    /** The sections that the game has. Every key in one is the game's, unless the section is open. */
    private final Set<String> sections = new HashSet<>();

    StrayKeys(Set<String> keys) {
        for (String key : keys) {
            known.put(letters(key), key);
            sections.add(section(key));
        }
    }

    /** Adds a problem, unless this key, which the game lacks, is someone else's. */
    void check(String key, Set<String> problems) {
        String letters = letters(key);
        String section = section(key);
        boolean gamesOwn =
                sections.contains(section) && !OPEN_SECTIONS.matcher(section).matches();
        String nearest = "";
        // Outside the game's own sections, only a key that is one letter away matters.
        int least = gamesOwn ? Integer.MAX_VALUE : 2;
        for (Map.Entry<String, String> each : known.entrySet()) {
            if (Math.abs(letters.length() - each.getKey().length()) < least) {
                int difference = difference(letters, each.getKey());
                if (difference < least) {
                    least = difference;
                    nearest = each.getValue();
                }
            }
        }
        if (key.indexOf('\0') >= 0) {
            problems.add("the bundle was read in the wrong encoding: save it as UTF-8");
        } else if (key.startsWith("{")) {
            problems.add(PatternReader.shortened(key) + " is no key: end the line before it with a backslash");
        } else if (least <= 1 || gamesOwn) {
            problems.add("there is no message with the key " + PatternReader.shortened(key)
                    + (least <= letters.length() / 3 ? "; did you mean " + nearest + "?" : ""));
        }
    }

    /** Returns how many letters lie between what the two begin and end with alike. Two that are swapped count as one. */
    private static int difference(String a, String b) {
        int start = 0;
        int endA = a.length();
        int endB = b.length();
        while (start < endA && start < endB && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        while (start < endA && start < endB && a.charAt(endA - 1) == b.charAt(endB - 1)) {
            endA--;
            endB--;
        }
        boolean swapped = endA == start + 2
                && endB == endA
                && a.charAt(start) == b.charAt(start + 1)
                && a.charAt(start + 1) == b.charAt(start);
        return swapped ? 1 : Math.max(endA, endB) - start;
    }

    /** Returns a key without its case and punctuation. */
    private static String letters(String key) {
        return PUNCTUATION.matcher(key.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** Returns a key's first two words, such as "skull.event", in lower case. */
    private static String section(String key) {
        int end = key.indexOf('.', key.indexOf('.') + 1);
        return (end < 0 ? key : key.substring(0, end)).toLowerCase(Locale.ROOT);
    }
}
