package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.From;
import java.util.ArrayList;
import java.util.List;

/** A letter that a bot may ask for, such as the second from the end. */
record LetterSlot(int number, From from) {
    /** Further in, too few readings have a letter. */
    private static final int MAX_NUMBER = 6;

    static final List<LetterSlot> ALL = all();

    private static List<LetterSlot> all() {
        List<LetterSlot> slots = new ArrayList<>();
        for (From from : From.values()) {
            for (int number = 1; number <= MAX_NUMBER; number++) {
                slots.add(new LetterSlot(number, from));
            }
        }
        return List.copyOf(slots);
    }
}
