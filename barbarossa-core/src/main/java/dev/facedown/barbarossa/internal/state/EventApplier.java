package dev.facedown.barbarossa.internal.state;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.CurseEnded;
import dev.facedown.barbarossa.BarbarossaEvent.GameEnded;
import dev.facedown.barbarossa.BarbarossaEvent.GemGained;
import dev.facedown.barbarossa.BarbarossaEvent.GemsSpent;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.LetterOffered;
import dev.facedown.barbarossa.BarbarossaEvent.PawnMoved;
import dev.facedown.barbarossa.BarbarossaEvent.PegPlaced;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerResigned;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionDisallowed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.ScoreChanged;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureLeft;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureSettled;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.StoneOffered;
import dev.facedown.barbarossa.BarbarossaEvent.StoneSpent;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.state.Inquiry.Asked;
import dev.facedown.barbarossa.internal.state.Inquiry.Guessed;
import dev.facedown.barbarossa.internal.state.Inquiry.Ready;
import dev.facedown.barbarossa.internal.state.Interruption.Choosing;
import dev.facedown.barbarossa.internal.state.Interruption.UsedUp;
import dev.facedown.barbarossa.internal.state.SculptureData.Notes;
import dev.facedown.barbarossa.internal.state.SculptureData.Solution;
import dev.facedown.barbarossa.internal.state.TurnState.AtDwarf;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.barbarossa.internal.state.TurnState.Interruptible;
import dev.facedown.barbarossa.internal.state.TurnState.Moving;
import dev.facedown.barbarossa.internal.state.TurnState.Over;
import dev.facedown.barbarossa.internal.state.TurnState.StepOne;
import dev.facedown.barbarossa.internal.state.TurnState.StepTwo;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What each event does to a state. Live play and a restore both come here, so they cannot differ. It decides no rule
 * and checks nothing: events from outside pass {@link EventChecks} first.
 */
final class EventApplier {
    private EventApplier() {}

    static void apply(Transition move, BarbarossaEvent event) {
        Board board = move.board();
        if (event instanceof TurnBegan e) {
            move.put(board.with(new Moving(e.seat())));
        } else if (event instanceof GemsSpent e) {
            PlayerData player = board.seat(e.seat());
            move.put(board.with(player.withGems(player.gems() - e.count())));
        } else if (event instanceof PawnMoved e) {
            move.put(board.with(board.seat(e.seat()).withTile(e.tile())));
        } else if (event instanceof GemGained e) {
            move.put(board.with(board.seat(e.seat()).withGems(e.gems())));
        } else if (event instanceof ScoreChanged e) {
            move.put(board.with(board.seat(e.seat()).withScore(e.score())));
        } else if (event instanceof LetterOffered e) {
            move.put(board.with(new AtDwarf(e.seat())));
        } else if (event instanceof StepBegan e) {
            move.put(board.with(
                    e.step() == 1 ? new StepOne(e.seat(), Inquiry.FRESH) : new StepTwo(e.seat(), Inquiry.FRESH)));
        } else {
            applyInquiry(move, event);
        }
    }

    private static void applyInquiry(Transition move, BarbarossaEvent event) {
        Board board = move.board();
        if (event instanceof QuestionAsked e) {
            move.put(board.with(board.turnState().with(new Asked(questionsSoFar(board) + 1, e.sculpture(), e.text()))));
        } else if (event instanceof QuestionAnswered e) {
            closeQuestion(move, e.asker(), Question.Status.ANSWERED, Optional.of(e.answer()));
        } else if (event instanceof QuestionDisallowed e) {
            closeQuestion(move, e.asker(), Question.Status.DISALLOWED, Optional.empty());
        } else if (event instanceof QuestionLapsed e) {
            closeQuestion(move, e.asker(), Question.Status.LAPSED, Optional.empty());
        } else if (event instanceof LetterGiven e) {
            giveLetter(move, e);
        } else if (event instanceof GuessMade e) {
            makeGuess(move, e);
        } else if (event instanceof GuessJudged e) {
            closeGuess(move, e.guesser(), e.correct() ? Attempt.Status.RIGHT : Attempt.Status.WRONG);
        } else if (event instanceof GuessLapsed e) {
            closeGuess(move, e.guesser(), Attempt.Status.LAPSED);
        } else {
            applyCurse(move, event);
        }
    }

    private static void applyCurse(Transition move, BarbarossaEvent event) {
        Board board = move.board();
        if (event instanceof StoneSpent e) {
            move.put(board.with(board.seat(e.seat()).withStones(e.stones()))
                    .with(new Cursed(cursedTurn(board), new Choosing(e.seat()))));
        } else if (event instanceof StoneOffered e) {
            move.put(board.with(new Cursed(cursedTurn(board), new UsedUp(e.seat()))));
        } else if (event instanceof CurseEnded) {
            move.put(board.with(cursedTurn(board)));
        } else {
            applyStageOrEnd(move, event);
        }
    }

    /** SculptingBegan, DieRolled, PlayerStopped, TargetsRanOut and TurnResumed only tell what happened. */
    private static void applyStageOrEnd(Transition move, BarbarossaEvent event) {
        Board board = move.board();
        if (event instanceof SculptureMade e) {
            addSculpture(move, e);
        } else if (event instanceof PegPlaced e) {
            move.put(board.with(board.sculpture(e.sculpture()).peggedBy(e.guesser()))
                    .withPegsUsed(e.peg()));
        } else if (event instanceof SculptureLeft e) {
            move.put(board.with(board.sculpture(e.sculpture()).offStage()));
        } else if (event instanceof PlayerResigned e) {
            move.put(board.with(board.seat(e.seat()).withExit(board.players() - board.playersIn() + 1)));
        } else if (event instanceof SculptureSettled e) {
            move.put(board.with(board.seat(e.maker()).withScore(e.score())));
        } else if (event instanceof TopicRevealed e) {
            move.put(board.with(board.sculpture(e.sculpture()).revealedAs(new Solution(e.topic(), e.reading()))));
        } else if (event instanceof GameEnded e) {
            move.put(board.with(new Over(e.outcome())));
        }
    }

    private static void addSculpture(Transition move, SculptureMade e) {
        move.put(move.board()
                .with(new SculptureData(
                        e.sculpture(), e.maker(), e.shape(), true, List.of(), Notes.NONE, Optional.empty())));
        learn(move, e.maker(), secrets -> secrets.with(e.riddle().orElseThrow()));
    }

    private static void giveLetter(Transition move, LetterGiven e) {
        Board board = move.board();
        ClueData forAll = new ClueData(e.asker(), e.sculpture(), e.position(), e.from(), Optional.empty());
        ClueData withLetter = new ClueData(e.asker(), e.sculpture(), e.position(), e.from(), e.letter());
        move.put(board.with(board.sculpture(e.sculpture()).noting(forAll)));
        learn(move, e.asker(), secrets -> secrets.with(withLetter));
    }

    /** A question that lapses may be the frozen turn's, and then the curse goes on as it was. */
    private static void closeQuestion(Transition move, Seat asker, Question.Status status, Optional<Reply> answer) {
        Board board = move.board();
        TurnState asking = board.turnOrCurseOf(asker);
        Asked question = (Asked) requireNonNull(asking.inquiry());
        TurnState after = asking.with(new Ready(question.asked()));
        if (board.turnState() instanceof Cursed cursed && after instanceof Interruptible frozen) {
            after = new Cursed(frozen, cursed.curse());
        }
        QuestionData closed = new QuestionData(asker, question.sculpture(), question.text(), status, answer);
        move.put(
                board.with(board.sculpture(question.sculpture()).noting(closed)).with(after));
    }

    private static void makeGuess(Transition move, GuessMade e) {
        Board board = move.board();
        move.put(board.with(board.turnState().with(new Guessed(questionsSoFar(board), e.sculpture()))));
        learn(move, e.guesser(), secrets -> secrets.withWaitingGuess(e.text()));
        learn(move, e.maker(), secrets -> secrets.withWaitingGuess(e.text()));
    }

    private static void closeGuess(Transition move, Seat guesser, Attempt.Status status) {
        Board board = move.board();
        SculptureData sculpture = board.sculpture(board.waitingSculpture());
        Optional<String> text = move.secrets().of(guesser).waitingGuess();
        AttemptData forAll = new AttemptData(guesser, sculpture.number(), Optional.empty(), status);
        AttemptData withText = new AttemptData(guesser, sculpture.number(), text, status);
        move.put(board.with(sculpture.noting(forAll)).with(board.turnState().with(new Ready(questionsSoFar(board)))));
        learn(move, guesser, secrets -> secrets.withGuessMade(withText));
        learn(move, sculpture.maker(), secrets -> secrets.withGuessReceived(withText));
    }

    private static void learn(Transition move, Seat seat, UnaryOperator<Secrets> change) {
        move.put(move.secrets().with(seat, change.apply(move.secrets().of(seat))));
    }

    private static int questionsSoFar(Board board) {
        return requireNonNull(board.turnState().inquiry()).asked();
    }

    private static Interruptible cursedTurn(Board board) {
        return (Interruptible) requireNonNull(board.turn());
    }
}
