package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Optional;

/**
 * Something that happened. Every viewer gets every event, but the face in {@link DiscPlaced} and {@link DiscLost} is
 * absent for all but its owner, and from every {@code toString}. Constructors refuse only null.
 */
public sealed interface SkullEvent {

    /**
     * All discs returned to hand, and everyone who is still in is awaited to place one.
     *
     * @param round counted from 1
     * @param starter who has the first turn after that
     */
    record RoundStarted(int round, Seat starter) implements SkullEvent {
        /** Refuses null. */
        public RoundStarted {
            requireNonNull(starter, "starter");
        }
    }

    /**
     * The game now waits for one seat. This announces every decision but the opening.
     *
     * @param seat who is awaited
     * @param phase what for
     */
    record TurnBegan(Seat seat, SkullView.Phase phase) implements SkullEvent {
        /** Refuses null. */
        public TurnBegan {
            requireNonNull(seat, "seat");
            requireNonNull(phase, "phase");
        }
    }

    /**
     * A disc went on top of a stack.
     *
     * @param seat whose stack
     * @param disc its face, for its owner; everyone sees the Last Chance disc
     */
    record DiscPlaced(Seat seat, Optional<Disc> disc) implements SkullEvent {
        /** Refuses null. */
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
     * A player bid, and is now the high bidder.
     *
     * @param seat who bid
     * @param count how many flowers they would flip
     */
    record BidMade(Seat seat, int count) implements SkullEvent {
        /** Refuses null. */
        public BidMade {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player left the bidding for this round.
     *
     * @param seat who passed
     */
    record Passed(Seat seat) implements SkullEvent {
        /** Refuses null. */
        public Passed {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The bidding ended.
     *
     * @param challenger the high bidder
     * @param bid how many flowers they must flip
     */
    record ChallengeBegan(Seat challenger, int bid) implements SkullEvent {
        /** Refuses null. */
        public ChallengeBegan {
            requireNonNull(challenger, "challenger");
        }
    }

    /**
     * The top face-down disc of a stack was turned over.
     *
     * @param challenger who flipped it
     * @param owner whose stack it is on
     * @param disc its face
     */
    record DiscFlipped(Seat challenger, Seat owner, Disc disc) implements SkullEvent {
        /** Refuses null. */
        public DiscFlipped {
            requireNonNull(challenger, "challenger");
            requireNonNull(owner, "owner");
            requireNonNull(disc, "disc");
        }
    }

    /**
     * The challenger flipped enough flowers.
     *
     * @param challenger who scored
     * @param wins their successes, this one included
     */
    record ChallengeSucceeded(Seat challenger, int wins) implements SkullEvent {
        /** Refuses null. */
        public ChallengeSucceeded {
            requireNonNull(challenger, "challenger");
        }
    }

    /**
     * The challenger flipped a skull, and will lose a disc.
     *
     * @param challenger who failed
     * @param skullOwner whose skull it was, perhaps their own
     */
    record ChallengeFailed(Seat challenger, Seat skullOwner) implements SkullEvent {
        /** Refuses null. */
        public ChallengeFailed {
            requireNonNull(challenger, "challenger");
            requireNonNull(skullOwner, "skullOwner");
        }
    }

    /**
     * The skull's owner picked one of the challenger's shuffled discs. The position tells nothing of its face.
     *
     * @param picker the skull's owner
     * @param challenger whose disc it is
     * @param position from 0
     */
    record BlindPicked(Seat picker, Seat challenger, int position) implements SkullEvent {
        /** Refuses null. */
        public BlindPicked {
            requireNonNull(picker, "picker");
            requireNonNull(challenger, "challenger");
        }
    }

    /**
     * The challenger took their stack back, and lost a disc for good.
     *
     * @param seat who lost it
     * @param disc its face, for them alone, even after the game
     * @param discsLeft how many they still own
     */
    record DiscLost(Seat seat, Optional<Disc> disc, int discsLeft) implements SkullEvent {
        /** Refuses null. */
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
     * A player who is down to one disc holds the Last Chance disc for the next round.
     *
     * @param seat its holder
     */
    record LastChanceGiven(Seat seat) implements SkullEvent {
        /** Refuses null. */
        public LastChanceGiven {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The Last Chance disc went back, played or not.
     *
     * @param seat who held it
     */
    record LastChanceReturned(Seat seat) implements SkullEvent {
        /** Refuses null. */
        public LastChanceReturned {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player owns no disc, and is out.
     *
     * @param seat who is out
     */
    record PlayerEliminated(Seat seat) implements SkullEvent {
        /** Refuses null. */
        public PlayerEliminated {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player left. Their stack stays in play until the round ends. One who was already eliminated stays so.
     *
     * @param seat who left
     */
    record PlayerResigned(Seat seat) implements SkullEvent {
        /** Refuses null. */
        public PlayerResigned {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player eliminated by their own skull named the next starter.
     *
     * @param seat who named
     * @param starter who was named
     */
    record StarterNamed(Seat seat, Seat starter) implements SkullEvent {
        /** Refuses null. */
        public StarterNamed {
            requireNonNull(seat, "seat");
            requireNonNull(starter, "starter");
        }
    }

    /** The high bidder resigned, so the round ended with nothing more shown. */
    record RoundCalledOff() implements SkullEvent {}

    /**
     * The game is over. Nothing more is shown.
     *
     * @param outcome whose reason is {@link SkullCodes#SUCCESSES}, {@link Outcome#LAST_PLAYER} or
     *     {@link Outcome#ABORTED}
     */
    record GameEnded(Outcome outcome) implements SkullEvent {
        /** Refuses null. */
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
