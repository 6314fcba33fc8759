package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.state.ClueData;
import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.barbarossa.internal.text.Excerpts;
import dev.facedown.barbarossa.internal.text.TextLimits;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What stands in for erased text. Nothing here depends on the text that was there. */
final class Placeholders {
    /** It is all punctuation, so it belongs to no language, and matches nothing, not even itself. */
    static final String TEXT = Excerpts.ERASED;

    private Placeholders() {}

    /** It has a letter at every position that was asked for, since "there is none" would tell the length. */
    static Riddle riddle(SculptureData sculpture, Optional<Locale> language, RiddleFactory riddles) {
        int furthest = 1;
        for (ClueData clue : sculpture.notes().clues()) {
            furthest = Math.max(furthest, Math.min(clue.position(), TextLimits.MAX_POSITION));
        }
        return riddle(sculpture.number(), furthest, language, riddles);
    }

    static Riddle riddle(int sculpture, int letters, Optional<Locale> language, RiddleFactory riddles) {
        return riddles.make(sculpture, TEXT, TEXT, Collections.nCopies(letters, TEXT), List.of(), language);
    }

    /** A restore checks each letter against its riddle, so it is taken from the one that stands in. */
    static LetterGiven letter(LetterGiven e, Riddle standIn) {
        Letter letter = Letter.at(standIn.letters(), e.position(), e.from());
        return new LetterGiven(e.asker(), e.maker(), e.sculpture(), e.position(), e.from(), Optional.of(letter));
    }
}
