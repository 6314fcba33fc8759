package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Fold.madeBy;
import static dev.facedown.barbarossa.Fold.require;
import static dev.facedown.barbarossa.Fold.requireActor;
import static dev.facedown.barbarossa.Fold.secret;

import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionDisallowed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Inquiry.Asked;
import dev.facedown.barbarossa.Inquiry.Guessed;
import dev.facedown.barbarossa.Inquiry.Ready;
import dev.facedown.barbarossa.Situation.Cursed;
import dev.facedown.barbarossa.Situation.Interruptible;
import dev.facedown.table.Seat;
import java.util.Optional;

/** The part of {@link Fold} for letters, questions and guesses. */
final class NotebookFold {
    private NotebookFold() {}

    /** Returns whether the event was one of these. */
    static boolean apply(Draft draft, BarbarossaEvent event) {
        Board board = draft.board();
        if (event instanceof QuestionAsked asked) {
            aim(board, asked.asker(), asked.maker(), asked.sculpture());
            draft.put(board.situation().with(new Asked(questionsSoFar(board) + 1, asked.sculpture(), asked.text())));
        } else if (event instanceof QuestionAnswered answered) {
            madeBy(board, answered.maker(), answered.sculpture());
            draft.put(close(
                    draft,
                    board.situation(),
                    answered.asker(),
                    answered.sculpture(),
                    Question.Status.ANSWERED,
                    Optional.of(answered.answer())));
        } else if (event instanceof QuestionDisallowed disallowed) {
            madeBy(board, disallowed.maker(), disallowed.sculpture());
            draft.put(close(
                    draft,
                    board.situation(),
                    disallowed.asker(),
                    disallowed.sculpture(),
                    Question.Status.DISALLOWED,
                    Optional.empty()));
        } else if (event instanceof QuestionLapsed lapsed) {
            lapse(draft, lapsed);
        } else if (event instanceof LetterGiven given) {
            letter(draft, given);
        } else if (event instanceof GuessMade made) {
            guess(draft, made);
        } else if (event instanceof GuessJudged judged) {
            madeBy(board, judged.maker(), judged.sculpture());
            settle(
                    draft,
                    judged.guesser(),
                    judged.sculpture(),
                    judged.correct() ? Attempt.Status.RIGHT : Attempt.Status.WRONG);
        } else if (event instanceof GuessLapsed lapsed) {
            settle(draft, lapsed.guesser(), lapsed.sculpture(), Attempt.Status.LAPSED);
        } else {
            return false;
        }
        return true;
    }

    private static void letter(Draft draft, LetterGiven given) {
        Sculpture sculpture = aim(draft.board(), given.asker(), given.maker(), given.sculpture());
        Phase phase = draft.board().phase();
        require(phase == Phase.LETTER || phase == Phase.CURSING, "this is not the time for a letter");
        Letter letter = Letter.at(draft.riddle(given.sculpture()).letters(), given.position(), given.from());
        require(letter.equals(secret(given.letter())), "the reading has another letter there");
        draft.put(sculpture.noting(
                new Clue(given.asker(), given.sculpture(), given.position(), given.from(), Optional.empty())));
        Clue known = new Clue(given.asker(), given.sculpture(), given.position(), given.from(), given.letter());
        draft.put(given.asker(), draft.secrets(given.asker()).with(known));
    }

    /** The question that lapses may be the frozen turn's. */
    private static void lapse(Draft draft, QuestionLapsed lapsed) {
        Situation now = draft.situation();
        Situation asking =
                now instanceof Cursed cursed && !cursed.actor().equals(lapsed.asker()) ? cursed.frozen() : now;
        Situation after =
                close(draft, asking, lapsed.asker(), lapsed.sculpture(), Question.Status.LAPSED, Optional.empty());
        draft.put(
                now instanceof Cursed cursed && after instanceof Interruptible turn
                        ? new Cursed(turn, cursed.curse())
                        : after);
    }

    /** Notes what became of the question that waits in a turn or a curse, and returns that without it. */
    private static Situation close(
            Draft draft, Situation asking, Seat asker, int sculpture, Question.Status status, Optional<Reply> answer) {
        if (!(asking.inquiry() instanceof Asked question)
                || question.sculpture() != sculpture
                || !asker.equals(asking.actor())) {
            throw new IllegalArgumentException("no such question is waiting");
        }
        draft.put(draft.board()
                .sculpture(sculpture)
                .noting(new Question(asker, sculpture, question.text(), status, answer)));
        return asking.with(new Ready(question.asked()));
    }

    private static void guess(Draft draft, GuessMade made) {
        aim(draft.board(), made.guesser(), made.maker(), made.sculpture());
        Optional<String> text = Optional.of(secret(made.text()));
        draft.put(draft.situation().with(new Guessed(questionsSoFar(draft.board()), made.sculpture())));
        draft.put(made.guesser(), draft.secrets(made.guesser()).withWaiting(text));
        draft.put(made.maker(), draft.secrets(made.maker()).withWaiting(text));
    }

    private static void settle(Draft draft, Seat guesser, int number, Attempt.Status status) {
        Situation now = draft.situation();
        if (!(now.inquiry() instanceof Guessed guess) || guess.sculpture() != number || !guesser.equals(now.actor())) {
            throw new IllegalArgumentException("no such guess is waiting");
        }
        Sculpture sculpture = draft.board().sculpture(number);
        Attempt known = new Attempt(guesser, number, draft.secrets(guesser).waitingGuess(), status);
        draft.put(sculpture.noting(new Attempt(guesser, number, Optional.empty(), status)));
        draft.put(guesser, draft.secrets(guesser).withMade(known));
        draft.put(sculpture.maker(), draft.secrets(sculpture.maker()).withReceived(known));
        draft.put(now.with(new Ready(guess.asked())));
    }

    private static Sculpture aim(Board board, Seat seat, Seat maker, int number) {
        requireActor(board, seat);
        Sculpture sculpture = madeBy(board, maker, number);
        require(sculpture.isTargetOf(seat), "the sculpture is not the player's target");
        return sculpture;
    }

    private static int questionsSoFar(Board board) {
        if (board.situation().inquiry() instanceof Ready ready) {
            return ready.asked();
        }
        throw new IllegalArgumentException("this is not the time for a question or a guess");
    }
}
