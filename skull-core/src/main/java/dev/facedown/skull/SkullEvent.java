package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Optional;

/**
 * A fact about something that happened in a game of Skull. Each kind of event is a nested record. One move usually
 * causes several events.
 *
 * <p>Every viewer receives every event. The only secret in an event is the face of the disc in {@link DiscPlaced} and
 * {@link DiscLost}. That face is empty for everyone but the disc's owner, and {@code toString} never shows it.
 *
 * <p>A constructor throws only for a null argument. In JSON, {@code type} is the record's name with a lower-case first
 * letter.
 */
public sealed interface SkullEvent {

    /**
     * The start of a round. All discs return to their owners' hands, and the game waits for every remaining player to
     * place one disc.
     *
     * @param round the number of the round, counted from 1
     * @param starter the player who takes the first turn once everyone has placed a disc
     */
    record RoundStarted(int round, Seat starter) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public RoundStarted {
            requireNonNull(starter, "starter");
        }
    }

    /**
     * The start of one player's turn to decide. This event announces every decision except the opening placements,
     * which {@link RoundStarted} announces.
     *
     * @param seat the player that the game now waits for
     * @param phase the kind of decision that the player has to make
     */
    record TurnBegan(Seat seat, SkullView.Phase phase) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public TurnBegan {
            requireNonNull(seat, "seat");
            requireNonNull(phase, "phase");
        }
    }

    /**
     * The placing of a face-down disc on top of a player's stack.
     *
     * @param seat the owner of the stack
     * @param disc the disc's face, which is empty for everyone but the owner. The Last Chance disc is visible to
     *     everyone.
     */
    record DiscPlaced(Seat seat, Optional<Disc> disc) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public DiscPlaced {
            requireNonNull(seat, "seat");
            requireNonNull(disc, "disc");
        }

        @Override
        public String toString() {
            return "DiscPlaced[seat=" + seat + "]";
        }
    }

    /**
     * A bid, which makes the bidder the high bidder.
     *
     * @param seat the bidder
     * @param count the number of flowers that the bidder offers to flip
     */
    record BidMade(Seat seat, int count) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public BidMade {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A pass, which takes a player out of the bidding for the rest of the round.
     *
     * @param seat the player who passed
     */
    record Passed(Seat seat) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public Passed {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The end of the bidding and the start of the challenge.
     *
     * @param challenger the high bidder
     * @param bid the number of flowers that the challenger must flip
     */
    record ChallengeBegan(Seat challenger, int bid) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public ChallengeBegan {
            requireNonNull(challenger, "challenger");
        }
    }

    /**
     * The flipping of the top face-down disc of a stack. Everyone sees the face.
     *
     * @param challenger the player who flipped the disc
     * @param owner the owner of the stack
     * @param disc the disc's face
     */
    record DiscFlipped(Seat challenger, Seat owner, Disc disc) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public DiscFlipped {
            requireNonNull(challenger, "challenger");
            requireNonNull(owner, "owner");
            requireNonNull(disc, "disc");
        }
    }

    /**
     * A successful challenge, in which the challenger flipped enough flowers.
     *
     * @param challenger the player who won the challenge
     * @param wins the number of challenges that the player has won, including this one
     */
    record ChallengeSucceeded(Seat challenger, int wins) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public ChallengeSucceeded {
            requireNonNull(challenger, "challenger");
        }
    }

    /**
     * A failed challenge, in which the challenger flipped a skull. The challenger will lose a disc.
     *
     * @param challenger the player who flipped the skull
     * @param skullOwner the owner of the skull, who may be the challenger
     */
    record ChallengeFailed(Seat challenger, Seat skullOwner) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public ChallengeFailed {
            requireNonNull(challenger, "challenger");
            requireNonNull(skullOwner, "skullOwner");
        }
    }

    /**
     * The skull owner's blind pick of one of the challenger's shuffled discs. The position reveals nothing about the
     * disc's face.
     *
     * @param picker the owner of the flipped skull
     * @param challenger the player who loses the disc
     * @param position the position among the shuffled discs, counted from 0
     */
    record BlindPicked(Seat picker, Seat challenger, int position) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public BlindPicked {
            requireNonNull(picker, "picker");
            requireNonNull(challenger, "challenger");
        }
    }

    /**
     * The permanent loss of a disc after a failed challenge. The challenger takes their stack back into their hand
     * first.
     *
     * @param seat the player who lost the disc
     * @param disc the disc's face, which is empty for everyone but that player, even after the game
     * @param discsLeft the number of discs that the player still owns
     */
    record DiscLost(Seat seat, Optional<Disc> disc, int discsLeft) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public DiscLost {
            requireNonNull(seat, "seat");
            requireNonNull(disc, "disc");
        }

        @Override
        public String toString() {
            return "DiscLost[seat=" + seat + ", discsLeft=" + discsLeft + "]";
        }
    }

    /**
     * The loan of the Last Chance disc to a player who has one disc left. The player holds it for the next round.
     *
     * @param seat the player who now holds the Last Chance disc
     */
    record LastChanceGiven(Seat seat) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public LastChanceGiven {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The return of the Last Chance disc, whether or not its holder placed it.
     *
     * @param seat the player who held the Last Chance disc
     */
    record LastChanceReturned(Seat seat) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public LastChanceReturned {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The elimination of a player who has lost their last disc.
     *
     * @param seat the eliminated player
     */
    record PlayerEliminated(Seat seat) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public PlayerEliminated {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player's resignation. The player's stack stays in play until the round ends. A player who was already
     * eliminated keeps the status {@link SkullView.Status#ELIMINATED}.
     *
     * @param seat the player who resigned
     */
    record PlayerResigned(Seat seat) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public PlayerResigned {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The naming of the next starter by a player who was eliminated by their own skull.
     *
     * @param seat the eliminated player
     * @param starter the player who starts the next round
     */
    record StarterNamed(Seat seat, Seat starter) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public StarterNamed {
            requireNonNull(seat, "seat");
            requireNonNull(starter, "starter");
        }
    }

    /** The early end of a round because the high bidder resigned. No more discs are revealed. */
    record RoundCalledOff() implements SkullEvent {}

    /**
     * The end of the game. Discs that are still secret are not revealed.
     *
     * @param outcome how the game ended. Its reason is {@link SkullCodes#SUCCESSES}, {@link Outcome#LAST_PLAYER} or
     *     {@link Outcome#ABORTED}.
     */
    record GameEnded(Outcome outcome) implements SkullEvent {
        /** Creates the event. No argument may be null. */
        public GameEnded {
            requireNonNull(outcome, "outcome");
        }
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return ForJackson.write(this);
    }
}
