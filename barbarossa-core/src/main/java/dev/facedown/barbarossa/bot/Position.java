package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.From;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A place in a reading that a bot may ask for, with a list's spellings sorted by the letter that they have there. */
final class Position {
    /** Further in, too few readings have a letter. */
    private static final int LAST = 6;

    private final int number;
    private final From from;

    /** For each spelling, its letter's number among the different ones. */
    private final int[] letterOf;

    private final int letters;

    private Position(int number, From from, List<Spelling> spellings) {
        this.number = number;
        this.from = from;
        Map<String, Integer> seen = new HashMap<>();
        this.letterOf = spellings.stream()
                .mapToInt(spelling -> seen.computeIfAbsent(spelling.letter(number, from), letter -> seen.size()))
                .toArray();
        this.letters = seen.size();
    }

    static List<Position> allOf(List<Spelling> spellings) {
        List<Position> positions = new ArrayList<>();
        for (From from : From.values()) {
            for (int number = 1; number <= LAST; number++) {
                positions.add(new Position(number, from, spellings));
            }
        }
        return List.copyOf(positions);
    }

    int number() {
        return number;
    }

    From from() {
        return from;
    }

    /** Adds up the spellings' chances into one for each letter. */
    double[] byLetter(double[] bySpelling) {
        double[] chances = new double[letters];
        for (int i = 0; i < bySpelling.length; i++) {
            chances[letterOf[i]] += bySpelling[i];
        }
        return chances;
    }
}
