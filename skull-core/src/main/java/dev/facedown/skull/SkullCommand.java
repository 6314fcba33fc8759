package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Json;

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

        @JsonCreator
        private static Place fromJackson(Json json) {
            return ForJackson.read(json, Place.class);
        }
    }

    /**
     * Opens the bidding, or raises.
     *
     * @param count how many flowers to flip: above the high bid, and at most the discs on all mats
     */
    record Bid(int count) implements SkullCommand {
        @JsonCreator
        private static Bid fromJackson(Json json) {
            return ForJackson.read(json, Bid.class);
        }
    }

    /** Leaves the bidding for the rest of the round. */
    record Pass() implements SkullCommand {
        @JsonCreator
        private static Pass fromJackson(Json json) {
            return ForJackson.read(json, Pass.class);
        }
    }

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

        @JsonCreator
        private static Flip fromJackson(Json json) {
            return ForJackson.read(json, Flip.class);
        }
    }

    /**
     * Picks which of the challenger's shuffled discs is lost, as the owner of the skull that they flipped.
     *
     * @param position from 0, below the number of discs that the challenger owns
     */
    record PickBlind(int position) implements SkullCommand {
        @JsonCreator
        private static PickBlind fromJackson(Json json) {
            return ForJackson.read(json, PickBlind.class);
        }
    }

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

        @JsonCreator
        private static Discard fromJackson(Json json) {
            return ForJackson.read(json, Discard.class);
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

        @JsonCreator
        private static NameStarter fromJackson(Json json) {
            return ForJackson.read(json, NameStarter.class);
        }
    }

    /** Leaves the game. Open at any time to a player who is still in or is awaited, and never listed as legal. */
    record Resign() implements SkullCommand {
        @JsonCreator
        private static Resign fromJackson(Json json) {
            return ForJackson.read(json, Resign.class);
        }
    }

    @JsonCreator
    private static SkullCommand fromJackson(Json json) {
        return ForJackson.read(json, SkullCommand.class);
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return ForJackson.write(this);
    }
}
