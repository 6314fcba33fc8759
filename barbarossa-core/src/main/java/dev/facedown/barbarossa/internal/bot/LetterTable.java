package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letters;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The letters of each of a list's spellings. Letters that match have one number. */
final class LetterTable {
    /** The numbers by the letters' keys. The empty key stands for a place past the end. */
    private final Map<String, Integer> numbers = new HashMap<>(Map.of("", 0));

    private final int[][] bySpelling;

    /** For each of {@link LetterSlot#ALL}, each spelling's letter there, renumbered in the order that they first come. */
    private final int[][] bySlot = new int[LetterSlot.ALL.size()][];

    private final int[] distinctBySlot = new int[bySlot.length];

    LetterTable(List<Spelling> spellings) {
        Map<String, Integer> byLetter = new HashMap<>();
        bySpelling = new int[spellings.size()][];
        for (int i = 0; i < bySpelling.length; i++) {
            bySpelling[i] = numbered(Letters.of(spellings.get(i).reading()), byLetter);
        }
        for (int slot = 0; slot < bySlot.length; slot++) {
            addSlot(slot);
        }
    }

    private int[] numbered(List<String> letters, Map<String, Integer> byLetter) {
        int[] word = new int[letters.size()];
        for (int i = 0; i < word.length; i++) {
            Integer number = byLetter.get(letters.get(i));
            if (number == null) {
                String key = Letters.key(letters.get(i));
                number = numbers.getOrDefault(key, numbers.size());
                numbers.put(key, number);
                byLetter.put(letters.get(i), number);
            }
            word[i] = number;
        }
        return word;
    }

    private void addSlot(int slot) {
        int position = LetterSlot.ALL.get(slot).number();
        From from = LetterSlot.ALL.get(slot).from();
        int[] ranks = new int[numbers.size()];
        bySlot[slot] = new int[bySpelling.length];
        for (int i = 0; i < bySpelling.length; i++) {
            int letter = letter(i, position, from);
            if (ranks[letter] == 0) {
                ranks[letter] = ++distinctBySlot[slot];
            }
            bySlot[slot][i] = ranks[letter] - 1;
        }
    }

    /** Returns the number of the letter with this key, or -1 if no spelling has it. */
    int numberOf(String key) {
        return numbers.getOrDefault(key, -1);
    }

    /** Returns the number of a spelling's letter. */
    int letter(int spelling, int position, From from) {
        int[] word = bySpelling[spelling];
        return position > word.length ? 0 : word[from == From.START ? position - 1 : word.length - position];
    }

    /** Adds up the spellings' chances into one for each letter that a slot may hold. */
    double[] byLetter(int slot, double[] chanceBySpelling) {
        int[] letters = bySlot[slot];
        double[] chances = new double[distinctBySlot[slot]];
        for (int i = 0; i < letters.length; i++) {
            chances[letters[i]] += chanceBySpelling[i];
        }
        return chances;
    }
}
