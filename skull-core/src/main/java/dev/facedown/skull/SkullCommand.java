package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Seat;

/**
 * What a player may ask to do. Constructors refuse only null: {@code Bid(0)} is a rejection, not an exception. A
 * {@code toString} leaves out the face of a disc.
 */
public sealed interface SkullCommand {

    /**
     * Puts a disc face down on one's own stack, in the opening or while adding.
     *
     * @param disc a disc in hand
     */
    record Place(Disc disc) implements SkullCommand {
        /** Refuses null. */
        public Place {
            requireNonNull(disc, "disc");
        }

        @Override
        public String toString() {
            return "Place[]";
        }
    }

    /**
     * Opens the bidding, or raises.
     *
     * @param count how many flowers to flip: above the high bid, and at most the discs on all mats
     */
    record Bid(int count) implements SkullCommand {}

    /** Leaves the bidding for the rest of the round. */
    record Pass() implements SkullCommand {}

    /**
     * Flips the top face-down disc of a stack, as the challenger.
     *
     * @param seat whose stack; one's own is flipped by the engine
     */
    record Flip(Seat seat) implements SkullCommand {
        /** Refuses null. */
        public Flip {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * Picks which of the challenger's shuffled discs is lost, as the owner of the skull that they flipped.
     *
     * @param position from 0, below the number of discs that the challenger owns
     */
    record PickBlind(int position) implements SkullCommand {}

    /**
     * Chooses the disc to lose, after flipping one's own skull.
     *
     * @param disc a disc that one owns
     */
    record Discard(Disc disc) implements SkullCommand {
        /** Refuses null. */
        public Discard {
            requireNonNull(disc, "disc");
        }

        @Override
        public String toString() {
            return "Discard[]";
        }
    }

    /**
     * Names the next starter, under {@link SkullRules.StarterAfterOwnSkull#NAMED}.
     *
     * @param seat a player who is still in
     */
    record NameStarter(Seat seat) implements SkullCommand {
        /** Refuses null. */
        public NameStarter {
            requireNonNull(seat, "seat");
        }
    }

    /** Leaves the game. Open at any time to a player who is still in or is awaited, and never listed as legal. */
    record Resign() implements SkullCommand {}
}
