package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaEvent.CurseEnded;
import dev.facedown.barbarossa.BarbarossaEvent.DieRolled;
import dev.facedown.barbarossa.BarbarossaEvent.GameEnded;
import dev.facedown.barbarossa.BarbarossaEvent.GemGained;
import dev.facedown.barbarossa.BarbarossaEvent.GemsSpent;
import dev.facedown.barbarossa.BarbarossaEvent.LetterOffered;
import dev.facedown.barbarossa.BarbarossaEvent.PawnMoved;
import dev.facedown.barbarossa.BarbarossaEvent.PegPlaced;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerResigned;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerStopped;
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
import dev.facedown.barbarossa.Inquiry.Waiting;
import dev.facedown.barbarossa.Interruption.Choosing;
import dev.facedown.barbarossa.Interruption.UsedUp;
import dev.facedown.barbarossa.Situation.AtDwarf;
import dev.facedown.barbarossa.Situation.Cursed;
import dev.facedown.barbarossa.Situation.Interruptible;
import dev.facedown.barbarossa.Situation.Moving;
import dev.facedown.barbarossa.Situation.Over;
import dev.facedown.barbarossa.Situation.StepOne;
import dev.facedown.barbarossa.Situation.StepTwo;
import dev.facedown.barbarossa.Situation.Turn;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/**
 * Applies events. It decides no rule, so an old save outlives a fix to one; it only refuses an event that does not fit
 * the state. The events that write in the notebook are in {@link NotebookFold}.
 */
final class Fold {
    private Fold() {}

    static void apply(Draft draft, BarbarossaEvent event) {
        require(!(draft.situation() instanceof Over), "the game is over");
        if (!turn(draft, event) && !NotebookFold.apply(draft, event) && !curse(draft, event)) {
            stageOrEnd(draft, event);
        }
    }

    private static boolean turn(Draft draft, BarbarossaEvent event) {
        Board board = draft.board();
        if (event instanceof TurnBegan began) {
            Situation now = board.situation();
            require(now instanceof Turn ? isIdle(now) : board.awaiting().isEmpty(), "the game is waiting for someone");
            draft.put(new Moving(playerIn(board, began.seat()).seat()));
        } else if (event instanceof DieRolled rolled) {
            mover(board, rolled.seat());
            require(rolled.pips() >= 1 && rolled.pips() <= Movement.DIE, "the die has no such face");
        } else if (event instanceof GemsSpent spent) {
            Standing player = mover(board, spent.seat());
            require(spent.count() >= 1 && spent.count() <= player.gems(), "the player has no such count of gems");
            draft.put(player.withGems(player.gems() - spent.count()));
        } else if (event instanceof PawnMoved moved) {
            List<Tile> ring = board.rules().ring();
            require(
                    moved.tile() >= 1 && moved.tile() <= ring.size() && ring.get(moved.tile() - 1) == moved.effect(),
                    "the ring has no such tile");
            draft.put(mover(board, moved.seat()).withTile(moved.tile()));
        } else if (event instanceof GemGained gained) {
            Standing player = mover(board, gained.seat());
            require(gained.gems() - 1L == player.gems(), "that is not one more gem");
            draft.put(player.withGems(gained.gems()));
        } else if (event instanceof ScoreChanged changed) {
            require(board.turn() != null, "play has not begun");
            score(draft, changed.seat(), changed.score());
        } else if (event instanceof LetterOffered offered) {
            draft.put(new AtDwarf(mover(board, offered.seat()).seat()));
        } else if (event instanceof StepBegan began) {
            step(draft, began);
        } else if (event instanceof PlayerStopped stopped) {
            requireActor(board, stopped.seat());
        } else if (event instanceof TargetsRanOut ranOut) {
            requireActor(board, ranOut.seat());
        } else {
            return false;
        }
        return true;
    }

    private static void step(Draft draft, StepBegan began) {
        requireActor(draft.board(), began.seat());
        if (began.step() == 1 && draft.situation() instanceof Moving) {
            draft.put(new StepOne(began.seat(), Inquiry.FRESH));
        } else {
            require(began.step() == 2 && draft.situation() instanceof StepOne, "that step does not come next");
            draft.put(new StepTwo(began.seat(), Inquiry.FRESH));
        }
    }

    private static boolean curse(Draft draft, BarbarossaEvent event) {
        Board board = draft.board();
        if (event instanceof StoneSpent spent) {
            Standing player = playerIn(board, spent.seat());
            require(player.stones() > 0 && spent.stones() == player.stones() - 1, "that is not one stone fewer");
            Interruptible frozen = board.situation() instanceof Cursed
                    ? curseOf(board, spent.seat()).frozen()
                    : interrupted(board, spent.seat());
            draft.put(player.withStones(spent.stones()));
            draft.put(new Cursed(frozen, new Choosing(spent.seat())));
        } else if (event instanceof StoneOffered offered) {
            draft.put(new Cursed(curseOf(board, offered.seat()).frozen(), new UsedUp(offered.seat())));
        } else if (event instanceof CurseEnded ended) {
            draft.put(curseOf(board, ended.seat()).frozen());
        } else if (event instanceof TurnResumed resumed) {
            require(
                    board.situation() instanceof Interruptible turn
                            && turn.actor().equals(resumed.seat()),
                    "that turn was not frozen");
        } else {
            return false;
        }
        return true;
    }

    private static void stageOrEnd(Draft draft, BarbarossaEvent event) {
        Board board = draft.board();
        if (event instanceof SculptingBegan began) {
            require(
                    board.sculptures().isEmpty() && began.sculptures() == board.sculpturesEach(),
                    "the game does not open so");
        } else if (event instanceof SculptureMade made) {
            sculpture(draft, made);
        } else if (event instanceof PegPlaced placed) {
            Sculpture sculpture = board.sculpture(placed.sculpture());
            requireActor(board, placed.guesser());
            require(
                    sculpture.isTargetOf(placed.guesser()) && sculpture.pegs().size() < Sculpture.MAX_PEGS,
                    "the sculpture cannot take that peg");
            require(
                    placed.peg() == board.pegsUsed() + 1
                            && placed.peg() <= board.pegTable().size(),
                    "that is not the next peg");
            draft.put(sculpture.peggedBy(placed.guesser()));
            draft.usePeg();
        } else if (event instanceof SculptureLeft left) {
            require(board.sculpture(left.sculpture()).isOnStage(), "the sculpture has already left");
            draft.put(board.sculpture(left.sculpture()).offStage());
        } else if (event instanceof PlayerResigned resigned) {
            require(board.playersIn() > 1, "the last player cannot resign");
            draft.put(playerIn(board, resigned.seat()).withExit(board.players() - board.playersIn() + 1));
        } else if (event instanceof SculptureSettled settled) {
            Sculpture sculpture = madeBy(board, settled.maker(), settled.sculpture());
            require(
                    sculpture.isOnStage() && sculpture.pegs().size() == settled.pegs(),
                    "the stage has no such sculpture");
            score(draft, settled.maker(), settled.score());
        } else if (event instanceof TopicRevealed revealed) {
            Sculpture sculpture = madeBy(board, revealed.maker(), revealed.sculpture());
            Riddle riddle = draft.riddle(revealed.sculpture());
            require(
                    riddle.topic().equals(revealed.topic()) && riddle.reading().equals(revealed.reading()),
                    "the sculpture has another topic");
            draft.put(sculpture.revealedAs(new Sculpture.Solution(riddle.topic(), riddle.reading())));
        } else {
            Outcome outcome = ((GameEnded) event).outcome();
            require(outcome.placings().size() == board.players(), "the outcome is for another number of players");
            require(isIdle(board.situation()), "a question or a guess is waiting");
            draft.put(new Over(outcome));
        }
    }

    private static void sculpture(Draft draft, SculptureMade made) {
        Board board = draft.board();
        Riddle riddle = secret(made.riddle());
        require(board.isSculpting(made.maker()), "the player has no sculpture left to make");
        require(
                made.sculpture() == board.sculptures().size() && riddle.sculpture() == made.sculpture(),
                "that is not the next sculpture");
        draft.put(new Sculpture(
                made.sculpture(), made.maker(), made.shape(), true, List.of(), Sculpture.Notes.NONE, Optional.empty()));
        draft.put(made.maker(), draft.secrets(made.maker()).with(riddle));
    }

    private static void score(Draft draft, Seat seat, int score) {
        BarbarossaRules rules = draft.board().rules();
        require(score >= rules.floor() && score <= rules.goal(), "the score is off the track");
        draft.put(playerIn(draft.board(), seat).withScore(score));
    }

    private static Interruptible interrupted(Board board, Seat curser) {
        if (board.situation() instanceof Interruptible turn && !turn.actor().equals(curser)) {
            return turn;
        }
        throw new IllegalArgumentException("there is no turn for that player to interrupt");
    }

    private static Cursed curseOf(Board board, Seat curser) {
        requireActor(board, curser);
        if (board.situation() instanceof Cursed cursed) {
            return cursed;
        }
        throw new IllegalArgumentException("nobody is cursing");
    }

    private static Standing mover(Board board, Seat seat) {
        require(board.situation() instanceof Moving moving && moving.actor().equals(seat), "the player is not to move");
        return board.seat(seat);
    }

    private static Standing playerIn(Board board, Seat seat) {
        require(board.seat(seat).isIn(), "the player has resigned");
        return board.seat(seat);
    }

    private static boolean isIdle(Situation situation) {
        return !(situation.inquiry() instanceof Waiting);
    }

    /** Requires that a seat has the turn or the curse, and waits for no maker. */
    static void requireActor(Board board, Seat seat) {
        require(seat.equals(board.situation().actor()) && isIdle(board.situation()), "the player is not to act");
    }

    static Sculpture madeBy(Board board, Seat maker, int sculpture) {
        require(board.makerOf(sculpture).equals(maker), "the sculpture has another maker");
        return board.sculpture(sculpture);
    }

    static <T> T secret(Optional<T> secret) {
        return secret.orElseThrow(() -> new IllegalArgumentException("the event has been redacted"));
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
