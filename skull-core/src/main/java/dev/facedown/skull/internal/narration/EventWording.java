package dev.facedown.skull.internal.narration;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullEvent.BlindPicked;
import dev.facedown.skull.SkullEvent.ChallengeBegan;
import dev.facedown.skull.SkullEvent.ChallengeFailed;
import dev.facedown.skull.SkullEvent.ChallengeSucceeded;
import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.skull.SkullEvent.GameEnded;
import dev.facedown.skull.SkullEvent.LastChanceGiven;
import dev.facedown.skull.SkullEvent.LastChanceReturned;
import dev.facedown.skull.SkullEvent.Passed;
import dev.facedown.skull.SkullEvent.PlayerEliminated;
import dev.facedown.skull.SkullEvent.PlayerResigned;
import dev.facedown.skull.SkullEvent.RoundCalledOff;
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.StarterNamed;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Message;
import dev.facedown.table.Rejection;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.BundleWording;
import java.util.Optional;

/** Which message tells each event. A disc's face is told only to those who may know it. */
public final class EventWording extends BundleWording<SkullEvent> {
    public static final EventWording INSTANCE = new EventWording();

    private static final DiscKeys PLACED = new DiscKeys("skull.event.discPlaced");
    private static final DiscKeys FLIPPED = new DiscKeys("skull.event.discFlipped");
    private static final DiscKeys FLIPPED_OWN = new DiscKeys("skull.event.discFlipped.own");
    private static final DiscKeys LOST = new DiscKeys("skull.event.discLost");

    private EventWording() {
        super("skull");
    }

    @Override
    protected Optional<Message> explain(Rejection rejection) {
        return Optional.of(RejectionWording.explain(rejection));
    }

    @Override
    protected Message tell(SkullEvent event, Viewer viewer) {
        if (event instanceof RoundStarted e) {
            return Message.of("skull.event.roundStarted", e.starter(), e.round());
        } else if (event instanceof TurnBegan e) {
            return Message.of(turnKey(e.phase()), e.seat());
        } else if (event instanceof DiscPlaced e) {
            return placed(e, e.seat().equals(viewer));
        } else if (event instanceof BidMade e) {
            return Message.of("skull.event.bidMade", e.seat(), e.count());
        } else if (event instanceof Passed e) {
            return Message.of("skull.event.passed", e.seat());
        }
        return challenge(event, viewer);
    }

    /** Returns the message that names an event's hidden disc to anyone. */
    public static Optional<Message> disclose(SkullEvent event) {
        if (event instanceof DiscPlaced e) {
            return Optional.of(placed(e, true));
        }
        return event instanceof DiscLost e ? Optional.of(lost(e, true)) : Optional.empty();
    }

    private static String turnKey(Phase phase) {
        return switch (phase) {
            case OPENING -> "skull.event.turnBegan.opening";
            case ADDING -> "skull.event.turnBegan.adding";
            case BIDDING -> "skull.event.turnBegan.bidding";
            case FLIPPING -> "skull.event.turnBegan.flipping";
            case PICKING -> "skull.event.turnBegan.picking";
            case DISCARDING -> "skull.event.turnBegan.discarding";
            case NAMING -> "skull.event.turnBegan.naming";
            case OVER -> "skull.event.turnBegan.over";
        };
    }

    private static Message placed(DiscPlaced e, boolean withFace) {
        Optional<Disc> known = e.disc().filter(disc -> withFace || disc == Disc.LAST_CHANCE);
        return Message.of(known.isPresent() ? PLACED.of(known.get()) : "skull.event.discPlaced", e.seat());
    }

    private static Message lost(DiscLost e, boolean withFace) {
        Optional<Disc> known = e.disc().filter(disc -> withFace && disc != Disc.LAST_CHANCE);
        return Message.of(known.isPresent() ? LOST.of(known.get()) : "skull.event.discLost", e.seat(), e.discsLeft());
    }

    private static Message challenge(SkullEvent event, Viewer viewer) {
        if (event instanceof ChallengeBegan e) {
            return Message.of("skull.event.challengeBegan", e.challenger(), e.bid());
        } else if (event instanceof DiscFlipped e) {
            return e.owner().equals(e.challenger())
                    ? Message.of(FLIPPED_OWN.of(e.disc()), e.challenger())
                    : Message.of(FLIPPED.of(e.disc()), e.challenger(), e.owner());
        } else if (event instanceof ChallengeSucceeded e) {
            return Message.of("skull.event.challengeSucceeded", e.challenger(), e.wins());
        } else if (event instanceof ChallengeFailed e) {
            return Message.of("skull.event.challengeFailed", e.challenger());
        } else if (event instanceof BlindPicked e) {
            return Message.of("skull.event.blindPicked", e.picker(), e.challenger(), e.position() + 1L);
        } else if (event instanceof DiscLost e) {
            return lost(e, e.seat().equals(viewer));
        }
        return betweenRounds(event, viewer);
    }

    private static Message betweenRounds(SkullEvent event, Viewer viewer) {
        if (event instanceof LastChanceGiven e) {
            return Message.of("skull.event.lastChanceGiven", e.seat());
        } else if (event instanceof LastChanceReturned e) {
            return Message.of("skull.event.lastChanceReturned", e.seat());
        } else if (event instanceof PlayerEliminated e) {
            return Message.of("skull.event.playerEliminated", e.seat());
        } else if (event instanceof PlayerResigned e) {
            return Message.of("skull.event.playerResigned", e.seat());
        } else if (event instanceof StarterNamed e) {
            return Message.of("skull.event.starterNamed", e.seat(), e.starter());
        } else if (event instanceof RoundCalledOff) {
            return Message.of("skull.event.roundCalledOff");
        }
        return winners(((GameEnded) event).outcome(), viewer);
    }
}
