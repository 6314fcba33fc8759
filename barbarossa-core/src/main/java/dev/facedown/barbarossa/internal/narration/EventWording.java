package dev.facedown.barbarossa.internal.narration;

import static dev.facedown.barbarossa.internal.narration.Keys.counted;

import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.Cause;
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
import dev.facedown.barbarossa.BarbarossaEvent.SculptureSettled;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.StoneOffered;
import dev.facedown.barbarossa.BarbarossaEvent.StoneSpent;
import dev.facedown.barbarossa.BarbarossaEvent.TargetsRanOut;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.barbarossa.BarbarossaEvent.TurnResumed;
import dev.facedown.barbarossa.Tile;
import dev.facedown.table.Message;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.BundleWording;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Which message tells each event. Topics, letters, questions and guesses are in {@link NotebookWording}. */
public final class EventWording extends BundleWording<BarbarossaEvent> {
    public static final EventWording INSTANCE = new EventWording();

    private static final Set<String> REASONS_TOLD = Set.of(
            BarbarossaCodes.GOAL, BarbarossaCodes.LAST_PEG, BarbarossaCodes.NOTHING_TO_SOLVE, Outcome.LAST_PLAYER);

    private static final Function<Tile, String> PAWN_MOVED =
            Keys.byConstant(Tile.values(), "barbarossa.event.pawnMoved.");
    private static final Function<Cause, String> GAINED =
            Keys.byConstant(Cause.values(), "barbarossa.event.scoreChanged.gained.");

    private EventWording() {
        super("barbarossa");
    }

    @Override
    protected Optional<Message> explain(Rejection rejection) {
        return Optional.of(RejectionWording.explain(rejection));
    }

    @Override
    protected Message tell(BarbarossaEvent event, Viewer viewer) {
        return NotebookWording.tell(event, viewer::equals).orElseGet(() -> turn(event, viewer));
    }

    /** Returns the message that names an event's topic, letter or guess to anyone. */
    public static Optional<Message> disclose(BarbarossaEvent event) {
        return NotebookWording.tell(event, anyone -> true);
    }

    private static Message turn(BarbarossaEvent event, Viewer viewer) {
        if (event instanceof TurnBegan e) {
            return Message.of("barbarossa.event.turnBegan", e.seat());
        } else if (event instanceof DieRolled e) {
            return Message.of("barbarossa.event.dieRolled", e.seat(), e.pips());
        } else if (event instanceof GemsSpent e) {
            return Message.of("barbarossa.event.gemsSpent", e.seat(), e.count());
        } else if (event instanceof PawnMoved e) {
            return Message.of(PAWN_MOVED.apply(e.effect()), e.seat(), e.tile());
        } else if (event instanceof GemGained e) {
            return Message.of("barbarossa.event.gemGained", e.seat(), e.gems());
        } else if (event instanceof ScoreChanged e) {
            if (e.points() == 0) {
                return Message.of("barbarossa.event.scoreChanged.none", e.seat(), e.score());
            }
            // Only a peg can cost points during play.
            String key = e.points() < 0 ? "barbarossa.event.scoreChanged.lost.peg" : GAINED.apply(e.cause());
            return Message.of(key, e.seat(), Math.abs((long) e.points()), e.score());
        } else if (event instanceof LetterOffered e) {
            return Message.of("barbarossa.event.letterOffered", e.seat());
        } else if (event instanceof StepBegan e) {
            return Message.of(
                    e.step() == 1 ? "barbarossa.event.stepBegan.one" : "barbarossa.event.stepBegan.two", e.seat());
        } else if (event instanceof PlayerStopped e) {
            return Message.of("barbarossa.event.playerStopped", e.seat());
        } else if (event instanceof TargetsRanOut e) {
            return Message.of("barbarossa.event.targetsRanOut", e.seat());
        }
        return curse(event, viewer);
    }

    private static Message curse(BarbarossaEvent event, Viewer viewer) {
        if (event instanceof StoneSpent e) {
            return Message.of("barbarossa.event.stoneSpent", e.seat(), e.stones());
        } else if (event instanceof StoneOffered e) {
            return Message.of("barbarossa.event.stoneOffered", e.seat());
        } else if (event instanceof CurseEnded e) {
            return Message.of("barbarossa.event.curseEnded", e.seat());
        } else if (event instanceof TurnResumed e) {
            return Message.of("barbarossa.event.turnResumed", e.seat());
        }
        return stage(event, viewer);
    }

    private static Message stage(BarbarossaEvent event, Viewer viewer) {
        if (event instanceof SculptingBegan e) {
            return Message.of("barbarossa.event.sculptingBegan", e.sculptures());
        } else if (event instanceof PegPlaced e) {
            return Message.of("barbarossa.event.pegPlaced", e.guesser(), counted(e.sculpture()), e.peg());
        } else if (event instanceof SculptureLeft e) {
            return Message.of("barbarossa.event.sculptureLeft", counted(e.sculpture()));
        }
        return ending(event, viewer);
    }

    private static Message ending(BarbarossaEvent event, Viewer viewer) {
        if (event instanceof PlayerResigned e) {
            return Message.of("barbarossa.event.playerResigned", e.seat());
        } else if (event instanceof SculptureSettled e) {
            String pegs = e.pegs() == 0 ? "noPeg" : "onePeg";
            return e.penalty() == 0
                    ? Message.of("barbarossa.event.sculptureSettled.free." + pegs, e.maker(), counted(e.sculpture()))
                    : Message.of(
                            "barbarossa.event.sculptureSettled." + pegs,
                            e.maker(),
                            counted(e.sculpture()),
                            e.penalty(),
                            e.score());
        } else if (event instanceof TopicRevealed e) {
            return e.reading().equals(e.topic())
                    ? Message.of("barbarossa.event.topicRevealed", e.maker(), counted(e.sculpture()), e.topic())
                    : Message.of(
                            "barbarossa.event.topicRevealed.read",
                            e.maker(),
                            counted(e.sculpture()),
                            e.topic(),
                            e.reading());
        }
        return result(((GameEnded) event).outcome(), viewer);
    }

    /** Returns the message that says how the game ended. */
    public static Message result(Outcome outcome, Viewer viewer) {
        Message winners = winners(outcome, viewer);
        return REASONS_TOLD.contains(outcome.reason())
                ? Message.of("barbarossa.event.gameEnded." + outcome.reason(), winners)
                : winners;
    }
}
