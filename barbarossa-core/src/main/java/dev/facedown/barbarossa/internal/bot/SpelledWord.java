package dev.facedown.barbarossa.internal.bot;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_NAME;

import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A reading as far as a bot's letters spell it, for a topic that is not on its list. */
final class SpelledWord {
    /** What the bot takes a word's length to be until its letters show more. */
    private static final int USUAL_LENGTH = 7;

    private final Map<Integer, String> byPosition = new HashMap<>();
    private int atLeast = 1;
    private int atMost = MAX_NAME;

    SpelledWord(List<Clue> clues) {
        for (Clue clue : clues) {
            if (text(clue).isPresent()) {
                atLeast = Math.max(atLeast, clue.position());
            } else {
                atMost = Math.min(atMost, clue.position() - 1);
            }
        }
        for (Clue clue : clues) {
            // A letter from the end has no place until the length is known.
            if (clue.from() == From.START || atLeast == atMost) {
                int position = clue.from() == From.START ? clue.position() : atMost + 1 - clue.position();
                text(clue).ifPresent(letter -> byPosition.put(position, letter));
            }
        }
    }

    static Optional<String> text(Clue clue) {
        return clue.letter().flatMap(Letter::text);
    }

    /** The first letter that is missing, counted from the start. */
    OptionalInt nextPosition() {
        int position = 1;
        while (byPosition.containsKey(position)) {
            position++;
        }
        return position <= atMost ? OptionalInt.of(position) : OptionalInt.empty();
    }

    /** About the share of what is missing that the next letter gives, in the units of a letter's usual score. */
    double progressOfOneLetter() {
        int length = Math.min(atMost, Math.max(USUAL_LENGTH, atLeast + 1));
        return 1.0 / (1 + length - byPosition.size());
    }

    /** The whole reading, if every letter is known and the game would take it as a guess. */
    Optional<String> whole() {
        if (nextPosition().isPresent()) {
            return Optional.empty();
        }
        StringBuilder word = new StringBuilder();
        for (int position = 1; position <= atMost; position++) {
            word.append(byPosition.get(position));
        }
        return Optional.of(word.toString()).filter(text -> text.codePointCount(0, text.length()) <= MAX_NAME);
    }
}
