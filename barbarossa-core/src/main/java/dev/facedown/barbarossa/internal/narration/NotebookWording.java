package dev.facedown.barbarossa.internal.narration;

import static dev.facedown.barbarossa.internal.narration.Keys.counted;
import static dev.facedown.barbarossa.internal.narration.Keys.event;
import static dev.facedown.barbarossa.internal.narration.Keys.word;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionDisallowed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.Letter;
import dev.facedown.table.Message;
import dev.facedown.table.Viewer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The messages for letters, questions and guesses. A secret is told only to the two players who share it. */
final class NotebookWording {
    private NotebookWording() {}

    static Optional<Message> tell(BarbarossaEvent event, Viewer viewer) {
        return Optional.ofNullable(event instanceof LetterGiven e ? letter(e, viewer) : question(event, viewer));
    }

    private static Message letter(LetterGiven e, Viewer viewer) {
        String key = "letterGiven." + word(e.from());
        return e.letter()
                .filter(known -> e.asker().equals(viewer) || e.maker().equals(viewer))
                .map(known -> event(key + ".told", e.asker(), counted(e.sculpture()), e.position(), spelled(known)))
                .orElseGet(() -> event(key, e.asker(), counted(e.sculpture()), e.position()));
    }

    private static Message spelled(Letter letter) {
        String text = letter.text().orElse("");
        return switch (letter.kind()) {
            case ORDINARY -> Message.of("barbarossa.letter.ordinary", text);
            case SMALL_KANA -> Message.of("barbarossa.letter.smallKana", text);
            case LONG_VOWEL -> Message.of("barbarossa.letter.longVowel", text);
            case NONE -> Message.of("barbarossa.letter.none");
        };
    }

    private static @Nullable Message question(BarbarossaEvent event, Viewer viewer) {
        if (event instanceof QuestionAsked e) {
            return event("questionAsked", e.asker(), e.maker(), counted(e.sculpture()), e.text());
        } else if (event instanceof QuestionAnswered e) {
            return event("questionAnswered", e.maker(), e.answer().label());
        } else if (event instanceof QuestionDisallowed e) {
            return event("questionDisallowed", e.maker());
        } else if (event instanceof QuestionLapsed e) {
            return event("questionLapsed", e.asker(), counted(e.sculpture()));
        }
        return guess(event, viewer);
    }

    private static @Nullable Message guess(BarbarossaEvent event, Viewer viewer) {
        if (event instanceof GuessMade e) {
            return e.text()
                    .filter(known -> e.guesser().equals(viewer) || e.maker().equals(viewer))
                    .map(known -> event("guessMade.told", e.guesser(), e.maker(), counted(e.sculpture()), known))
                    .orElseGet(() -> event("guessMade", e.guesser(), e.maker(), counted(e.sculpture())));
        } else if (event instanceof GuessJudged e) {
            return event(e.correct() ? "guessJudged.right" : "guessJudged.wrong", e.guesser(), counted(e.sculpture()));
        } else if (event instanceof GuessLapsed e) {
            return event("guessLapsed", e.guesser(), counted(e.sculpture()));
        }
        return null;
    }
}
