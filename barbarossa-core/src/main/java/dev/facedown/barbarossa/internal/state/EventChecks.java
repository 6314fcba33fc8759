package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.CurseEnded;
import dev.facedown.barbarossa.BarbarossaEvent.DieRolled;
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
import dev.facedown.barbarossa.BarbarossaEvent.PlayerStopped;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionDisallowed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.ScoreChanged;
import dev.facedown.barbarossa.BarbarossaEvent.SculptingBegan;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureLeft;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureSettled;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.StoneOffered;
import dev.facedown.barbarossa.BarbarossaEvent.StoneSpent;
import dev.facedown.barbarossa.BarbarossaEvent.TargetsRanOut;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.barbarossa.BarbarossaEvent.TurnResumed;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.internal.state.Inquiry.Asked;
import dev.facedown.barbarossa.internal.state.Inquiry.Guessed;
import dev.facedown.barbarossa.internal.state.Inquiry.Ready;
import dev.facedown.barbarossa.internal.state.Inquiry.Waiting;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.barbarossa.internal.state.TurnState.Interruptible;
import dev.facedown.barbarossa.internal.state.TurnState.Moving;
import dev.facedown.barbarossa.internal.state.TurnState.StepOne;
import dev.facedown.barbarossa.internal.state.TurnState.Turn;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/**
 * Refuses an event from outside that cannot have happened in this state. It asks only whether the event is physically
 * possible, never whether the rules would have chosen it, so a game saved before a fix to the rules still opens.
 */
final class EventChecks {
    private final State state;
    private final Board board;
    private final TurnState now;

    private EventChecks(State state) {
        this.state = state;
        this.board = state.board();
        this.now = board.turnState();
    }

    static void require(State state, BarbarossaEvent event) {
        require(!state.board().isOver(), "the game is over");
        new EventChecks(state).checkTurn(event);
    }

    private void checkTurn(BarbarossaEvent event) {
        if (event instanceof TurnBegan e) {
            require(
                    now instanceof Turn ? awaitsNoMaker() : board.awaiting().isEmpty(),
                    "the game is waiting for someone");
            requireIn(e.seat());
        } else if (event instanceof DieRolled e) {
            requireMover(e.seat());
            require(e.pips() >= 1 && e.pips() <= Board.DIE_FACES, "the die has no such face");
        } else if (event instanceof GemsSpent e) {
            requireMover(e.seat());
            require(e.count() >= 1 && e.count() <= board.seat(e.seat()).gems(), "the player has no such count of gems");
        } else if (event instanceof PawnMoved e) {
            List<Tile> ring = board.rules().ring();
            require(
                    e.tile() >= 1 && e.tile() <= ring.size() && ring.get(e.tile() - 1) == e.effect(),
                    "the ring has no such tile");
            requireMover(e.seat());
        } else if (event instanceof GemGained e) {
            requireMover(e.seat());
            require(e.gems() - 1L == board.seat(e.seat()).gems(), "that is not one more gem");
        } else if (event instanceof ScoreChanged e) {
            require(board.turn() != null, "play has not begun");
            requireScore(e.seat(), e.score());
        } else if (event instanceof LetterOffered e) {
            requireMover(e.seat());
        } else if (event instanceof StepBegan e) {
            requireActor(e.seat());
            require(
                    (e.step() == 1 && now instanceof Moving) || (e.step() == 2 && now instanceof StepOne),
                    "that step does not come next");
        } else if (event instanceof PlayerStopped e) {
            requireActor(e.seat());
        } else if (event instanceof TargetsRanOut e) {
            requireActor(e.seat());
        } else {
            checkInquiry(event);
        }
    }

    private void checkInquiry(BarbarossaEvent event) {
        if (event instanceof QuestionAsked e) {
            requireTarget(e.asker(), e.maker(), e.sculpture());
            require(now.inquiry() instanceof Ready, "this is not the time for a question or a guess");
        } else if (event instanceof QuestionAnswered e) {
            requireMaker(e.maker(), e.sculpture());
            requireQuestion(now, e.asker(), e.sculpture());
        } else if (event instanceof QuestionDisallowed e) {
            requireMaker(e.maker(), e.sculpture());
            requireQuestion(now, e.asker(), e.sculpture());
        } else if (event instanceof QuestionLapsed e) {
            requireQuestion(board.turnOrCurseOf(e.asker()), e.asker(), e.sculpture());
        } else if (event instanceof LetterGiven e) {
            requireTarget(e.asker(), e.maker(), e.sculpture());
            require(
                    board.phase() == Phase.LETTER || board.phase() == Phase.CURSING,
                    "this is not the time for a letter");
            Letter letter = Letter.at(riddle(e.sculpture()).letters(), e.position(), e.from());
            require(letter.equals(secret(e.letter())), "the reading has another letter there");
        } else if (event instanceof GuessMade e) {
            requireTarget(e.guesser(), e.maker(), e.sculpture());
            secret(e.text());
            require(now.inquiry() instanceof Ready, "this is not the time for a question or a guess");
            require(!(now instanceof StepOne), "this is not the time for that question or guess");
        } else if (event instanceof GuessJudged e) {
            requireMaker(e.maker(), e.sculpture());
            requireGuess(e.guesser(), e.sculpture());
        } else if (event instanceof GuessLapsed e) {
            requireGuess(e.guesser(), e.sculpture());
        } else {
            checkCurse(event);
        }
    }

    private void checkCurse(BarbarossaEvent event) {
        if (event instanceof StoneSpent e) {
            requireIn(e.seat());
            int stones = board.seat(e.seat()).stones();
            require(stones > 0 && e.stones() == stones - 1, "that is not one stone fewer");
            if (now instanceof Cursed) {
                requireCurser(e.seat());
            } else {
                require(
                        now instanceof Interruptible && !e.seat().equals(now.actor()),
                        "there is no turn for that player to interrupt");
            }
        } else if (event instanceof StoneOffered e) {
            requireCurser(e.seat());
        } else if (event instanceof CurseEnded e) {
            requireCurser(e.seat());
        } else if (event instanceof TurnResumed e) {
            require(now instanceof Interruptible && e.seat().equals(now.actor()), "that turn was not frozen");
        } else {
            checkStageOrEnd(event);
        }
    }

    private void checkStageOrEnd(BarbarossaEvent event) {
        if (event instanceof SculptingBegan e) {
            require(
                    board.sculptures().isEmpty() && e.sculptures() == board.sculpturesEach(),
                    "the game does not open so");
        } else if (event instanceof SculptureMade e) {
            Riddle riddle = secret(e.riddle());
            require(board.isSculpting(e.maker()), "the player has no sculpture left to make");
            require(
                    e.sculpture() == board.sculptures().size() && riddle.sculpture() == e.sculpture(),
                    "that is not the next sculpture");
            require(riddle.language().equals(board.rules().language()), "the riddle is not in the game's language");
        } else if (event instanceof PegPlaced e) {
            SculptureData sculpture = board.sculpture(e.sculpture());
            requireActor(e.guesser());
            require(
                    sculpture.isTargetOf(e.guesser()) && sculpture.pegs().size() < SculptureData.MAX_PEGS,
                    "the sculpture cannot take that peg");
            require(e.peg() == board.pegsUsed() + 1 && board.nextPeg().isPresent(), "that is not the next peg");
        } else if (event instanceof SculptureLeft e) {
            require(board.sculpture(e.sculpture()).isOnStage(), "the sculpture has already left");
        } else if (event instanceof PlayerResigned e) {
            require(board.playersIn() > 1, "the last player cannot resign");
            requireIn(e.seat());
        } else if (event instanceof SculptureSettled e) {
            requireMaker(e.maker(), e.sculpture());
            SculptureData sculpture = board.sculpture(e.sculpture());
            require(sculpture.isOnStage() && sculpture.pegs().size() == e.pegs(), "the stage has no such sculpture");
            requireScore(e.maker(), e.score());
        } else if (event instanceof TopicRevealed e) {
            requireMaker(e.maker(), e.sculpture());
            Riddle riddle = riddle(e.sculpture());
            require(
                    riddle.topic().equals(e.topic()) && riddle.reading().equals(e.reading()),
                    "the sculpture has another topic");
        } else if (event instanceof GameEnded e) {
            require(e.outcome().placings().size() == board.players(), "the outcome is for another number of players");
            require(awaitsNoMaker(), "a question or a guess is waiting");
        }
    }

    private void requireIn(Seat seat) {
        require(board.seat(seat).isIn(), "the player has resigned");
    }

    private void requireMover(Seat seat) {
        require(now instanceof Moving && seat.equals(now.actor()), "the player is not to move");
    }

    private void requireActor(Seat seat) {
        require(seat.equals(now.actor()) && awaitsNoMaker(), "the player is not to act");
    }

    private void requireCurser(Seat seat) {
        requireActor(seat);
        require(now instanceof Cursed, "nobody is cursing");
    }

    private void requireMaker(Seat maker, int sculpture) {
        require(board.makerOf(sculpture).equals(maker), "the sculpture has another maker");
    }

    private void requireTarget(Seat seat, Seat maker, int sculpture) {
        requireActor(seat);
        requireMaker(maker, sculpture);
        require(board.sculpture(sculpture).isTargetOf(seat), "the sculpture is not the player's target");
    }

    private static void requireQuestion(TurnState asking, Seat asker, int sculpture) {
        require(
                asking.inquiry() instanceof Asked asked
                        && asked.sculpture() == sculpture
                        && asker.equals(asking.actor()),
                "no such question is waiting");
    }

    private void requireGuess(Seat guesser, int sculpture) {
        require(
                now.inquiry() instanceof Guessed guess && guess.sculpture() == sculpture && guesser.equals(now.actor()),
                "no such guess is waiting");
    }

    private void requireScore(Seat seat, int score) {
        require(score >= board.rules().floor() && score <= board.rules().goal(), "the score is off the track");
        requireIn(seat);
    }

    private boolean awaitsNoMaker() {
        return !(now.inquiry() instanceof Waiting);
    }

    private Riddle riddle(int sculpture) {
        return state.secrets().riddleOf(board.sculpture(sculpture));
    }

    private static <T> T secret(Optional<T> secret) {
        return secret.orElseThrow(() -> new IllegalArgumentException("the event has been redacted"));
    }

    static void require(boolean possible, String otherwise) {
        if (!possible) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
