package dev.facedown.skull.internal.state;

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
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.StarterNamed;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;
import java.util.Optional;

/**
 * Refuses an event from outside that cannot have happened in this state. It asks only whether the event is physically
 * possible, never whether the rules would have chosen it, so a game saved before a fix to the rules still opens.
 */
final class EventChecks {

    private final State state;
    private final Board board;

    private EventChecks(State state) {
        this.state = state;
        this.board = state.board();
    }

    static void require(State state, SkullEvent event) {
        require(!state.board().isOver(), "the game is over");
        new EventChecks(state).checkPlay(event);
    }

    private void checkPlay(SkullEvent event) {
        if (event instanceof TurnBegan e) {
            Board after = board.copy();
            EventApplier.turnBegan(after, board.requireSeat(e.seat()), e.phase());
            require(hasAMove(after), "that seat has nothing to do in that phase");
        } else if (event instanceof DiscPlaced e) {
            requireIn(e.seat());
            require(board.highBid() == 0, "the bidding has begun");
            require(state.view(e.seat()).hand().contains(face(e.disc())), "the disc is not in hand");
        } else if (event instanceof BidMade e) {
            requireIn(e.seat());
            require(e.count() > board.highBid() && e.count() <= board.discsOnMats(), "the bid is out of range");
        } else if (event instanceof Passed e) {
            requireIn(e.seat());
        } else if (event instanceof RoundStarted e) {
            requireIn(e.starter());
            require(e.round() > 0, "rounds count from 1");
            require(board.remaining().toList().stream().allMatch(seat -> board.discs(seat) > 0), "a hand is empty");
        } else {
            checkChallenge(event);
        }
    }

    private void checkChallenge(SkullEvent event) {
        if (event instanceof ChallengeBegan e) {
            requireChallenger(e.challenger());
        } else if (event instanceof DiscFlipped e) {
            requireChallenger(e.challenger());
            Seat owner = board.requireSeat(e.owner());
            require(!board.isSkullShowing(), "a skull has been flipped");
            require(board.faceDown(owner) > 0, "the stack has no face-down disc");
            require(state.secrets(owner).nextToFlip(board, owner) == e.disc(), "another disc was placed there");
        } else if (event instanceof ChallengeSucceeded e) {
            requireChallenger(e.challenger());
            int wins = board.wins(e.challenger()) + 1;
            require(e.wins() == wins && wins <= board.rules().winsNeeded(), "the successes do not add up");
        } else if (event instanceof ChallengeFailed e) {
            requireChallenger(e.challenger());
            require(board.requireSeat(e.skullOwner()).equals(board.mats.skullOwner()), "that skull was not flipped");
        } else if (event instanceof BlindPicked e) {
            board.requireSeat(e.picker());
            requireChallenger(e.challenger());
        } else if (event instanceof DiscLost e) {
            requireChallenger(e.seat());
            require(state.view(e.seat()).owned().contains(face(e.disc())), "the disc is not owned");
            require(e.discsLeft() == board.discs(e.seat()) - 1, "the discs do not add up");
        } else {
            checkBetweenRounds(event);
        }
    }

    /** RoundCalledOff is always possible. */
    private void checkBetweenRounds(SkullEvent event) {
        if (event instanceof LastChanceGiven e) {
            requireIn(e.seat());
            require(board.discs(e.seat()) == 1, "Last Chance is for a player with one disc");
            require(board.mats.lastChanceHolder() == null, "the Last Chance disc is held");
        } else if (event instanceof LastChanceReturned e) {
            require(board.holdsLastChance(board.requireSeat(e.seat())), "that seat does not hold the Last Chance disc");
        } else if (event instanceof PlayerEliminated e) {
            requireIn(e.seat());
            requireOthersThan(e.seat());
        } else if (event instanceof PlayerResigned e) {
            requireOthersThan(board.requireSeat(e.seat()));
        } else if (event instanceof StarterNamed e) {
            board.requireSeat(e.seat());
            requireIn(e.starter());
        } else if (event instanceof GameEnded e) {
            require(e.outcome().placings().size() == board.players(), "each seat needs a placing");
        }
    }

    /**
     * Returns whether the seat that a TurnBegan awaits has a legal command. The opening has no turns. In any other
     * phase a playable board is enough, except that flipping also needs a disc to flip.
     */
    private static boolean hasAMove(Board after) {
        return BoardChecks.isPlayable(after)
                && after.phase != Phase.OPENING
                && (after.phase != Phase.FLIPPING || !after.flippableStacks().isEmpty());
    }

    private void requireIn(Seat seat) {
        require(board.isIn(board.requireSeat(seat)), "that player is out");
    }

    private void requireChallenger(Seat seat) {
        requireIn(seat);
        require(board.isHighBidder(seat), "that player is not the high bidder");
    }

    private void requireOthersThan(Seat seat) {
        require(!board.remaining().without(seat).isEmpty(), "nobody would remain");
    }

    private static Disc face(Optional<Disc> disc) {
        require(disc.isPresent(), "the disc's face is hidden, as in another viewer's copy");
        return disc.get();
    }

    private static void require(boolean possible, String otherwise) {
        if (!possible) {
            throw new IllegalArgumentException("the event cannot be applied: " + otherwise);
        }
    }
}
