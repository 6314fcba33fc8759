package dev.facedown.barbarossa.internal.narration;

import static dev.facedown.barbarossa.internal.narration.Keys.counted;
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
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.Letter;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The messages for topics, letters, questions and guesses. A secret is told only to those who share it. */
final class NotebookWording {
    private NotebookWording() {}

    /** Tells the secrets of the seats that {@code shown} accepts. */
    static Optional<Message> tell(BarbarossaEvent event, Predicate<Seat> shown) {
        if (event instanceof SculptureMade e) {
            return Optional.of(sculpture(e, shown));
        }
        return Optional.ofNullable(event instanceof LetterGiven e ? letter(e, shown) : question(event, shown));
    }

    private static Message sculpture(SculptureMade e, Predicate<Seat> shown) {
        return e.riddle()
                .filter(known -> shown.test(e.maker()))
                .map(known -> Message.of(
                        "barbarossa.event.sculptureMade.told", e.maker(), counted(e.sculpture()), known.topic()))
                .orElseGet(() -> Message.of("barbarossa.event.sculptureMade", e.maker(), counted(e.sculpture())));
    }

    private static Message letter(LetterGiven e, Predicate<Seat> shown) {
        String key = "barbarossa.event.letterGiven." + word(e.from());
        return e.letter()
                .filter(known -> shown.test(e.asker()) || shown.test(e.maker()))
                .map(known ->
                        Message.of(key + ".told", e.asker(), counted(e.sculpture()), e.position(), spelled(known)))
                .orElseGet(() -> Message.of(key, e.asker(), counted(e.sculpture()), e.position()));
    }

    static Message spelled(Letter letter) {
        String text = letter.text().orElse("");
        return switch (letter.kind()) {
            case ORDINARY -> Message.of("barbarossa.letter.ordinary", text);
            case SMALL_KANA -> Message.of("barbarossa.letter.smallKana", text);
            case LONG_VOWEL -> Message.of("barbarossa.letter.longVowel", text);
            case NONE -> Message.of("barbarossa.letter.none");
        };
    }

    private static @Nullable Message question(BarbarossaEvent event, Predicate<Seat> shown) {
        if (event instanceof QuestionAsked e) {
            return Message.of("barbarossa.event.questionAsked", e.asker(), e.maker(), counted(e.sculpture()), e.text());
        } else if (event instanceof QuestionAnswered e) {
            return Message.of(
                    "barbarossa.event.questionAnswered", e.maker(), e.answer().label());
        } else if (event instanceof QuestionDisallowed e) {
            return Message.of("barbarossa.event.questionDisallowed", e.maker());
        } else if (event instanceof QuestionLapsed e) {
            return Message.of("barbarossa.event.questionLapsed", e.asker(), counted(e.sculpture()));
        }
        return guess(event, shown);
    }

    private static @Nullable Message guess(BarbarossaEvent event, Predicate<Seat> shown) {
        if (event instanceof GuessMade e) {
            return e.text()
                    .filter(known -> shown.test(e.guesser()) || shown.test(e.maker()))
                    .map(known -> Message.of(
                            "barbarossa.event.guessMade.told", e.guesser(), e.maker(), counted(e.sculpture()), known))
                    .orElseGet(() ->
                            Message.of("barbarossa.event.guessMade", e.guesser(), e.maker(), counted(e.sculpture())));
        } else if (event instanceof GuessJudged e) {
            return Message.of(
                    e.correct() ? "barbarossa.event.guessJudged.right" : "barbarossa.event.guessJudged.wrong",
                    e.guesser(),
                    counted(e.sculpture()));
        } else if (event instanceof GuessLapsed e) {
            return Message.of("barbarossa.event.guessLapsed", e.guesser(), counted(e.sculpture()));
        }
        return null;
    }
}
