package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.From;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A letter that a bot may ask for, such as the second from the end, with the letter that each spelling has there. */
final class LetterSlot {
    /** Further in, too few readings have a letter. */
    private static final int MAX_NUMBER = 6;

    private final int number;
    private final From from;

    /** Spellings that have the same letter in this slot have the same index. */
    private final int[] letterIndexBySpelling;

    private final int distinctLetters;

    private LetterSlot(int number, From from, List<Spelling> spellings) {
        this.number = number;
        this.from = from;
        Map<String, Integer> seen = new HashMap<>();
        this.letterIndexBySpelling = spellings.stream()
                .mapToInt(spelling -> seen.computeIfAbsent(spelling.letter(number, from), letter -> seen.size()))
                .toArray();
        this.distinctLetters = seen.size();
    }

    static List<LetterSlot> allOf(List<Spelling> spellings) {
        List<LetterSlot> slots = new ArrayList<>();
        for (From from : From.values()) {
            for (int number = 1; number <= MAX_NUMBER; number++) {
                slots.add(new LetterSlot(number, from, spellings));
            }
        }
        return List.copyOf(slots);
    }

    int number() {
        return number;
    }

    From from() {
        return from;
    }

    /** Adds up the spellings' chances into one for each letter. */
    double[] byLetter(double[] bySpelling) {
        double[] chances = new double[distinctLetters];
        for (int i = 0; i < bySpelling.length; i++) {
            chances[letterIndexBySpelling[i]] += bySpelling[i];
        }
        return chances;
    }
}
