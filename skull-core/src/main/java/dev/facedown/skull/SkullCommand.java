package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Json;

/**
 * A move that a player asks to make in Skull. Each kind of move is a nested record. {@link SkullView#legalCommands()}
 * lists the commands that a player may send now.
 *
 * <p>A constructor throws only for a null argument. The game checks everything else when the command is sent, so
 * {@code new Bid(0)} leads to a rejection and not to an exception. No {@code toString} shows the face of a disc.
 *
 * <p>In JSON, {@code type} is the record's name with a lower-case first letter, as in
 * <code>{"type":"bid","count":3}</code>.
 */
public sealed interface SkullCommand {

    /**
     * A command to put a disc face down on top of the sender's own stack. It is for the phases {@code OPENING} and
     * {@code ADDING}.
     *
     * @param disc a disc in the sender's hand
     */
    record Place(Disc disc) implements SkullCommand {
        /** Creates the command. No argument may be null. */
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
     * A command to open the bidding or to raise the bid. It is for the phases {@code ADDING} and {@code BIDDING}.
     *
     * @param count the number of flowers that the sender offers to flip. It must be above the highest bid so far, and
     *     at most the number of discs on all the mats.
     */
    record Bid(int count) implements SkullCommand {
        @JsonCreator
        private static Bid fromJackson(Json json) {
            return ForJackson.read(json, Bid.class);
        }
    }

    /** A command to leave the bidding for the rest of the round. It is for the phase {@code BIDDING}. */
    record Pass() implements SkullCommand {
        @JsonCreator
        private static Pass fromJackson(Json json) {
            return ForJackson.read(json, Pass.class);
        }
    }

    /**
     * The challenger's command to flip the top face-down disc of another player's stack. It is for the phase
     * {@code FLIPPING}. The engine flips the challenger's own discs automatically, before this phase.
     *
     * @param seat the owner of the stack
     */
    record Flip(Seat seat) implements SkullCommand {
        /** Creates the command. No argument may be null. */
        public Flip {
            requireNonNull(seat, "seat");
        }

        @JsonCreator
        private static Flip fromJackson(Json json) {
            return ForJackson.read(json, Flip.class);
        }
    }

    /**
     * A command to pick, unseen, the disc that the challenger loses. The owner of the flipped skull sends it in the
     * phase {@code PICKING}. The challenger's discs are shuffled, so every position has the same odds.
     *
     * @param position a position among the shuffled discs, from 0 to one less than the number that the challenger owns
     */
    record PickBlind(int position) implements SkullCommand {
        @JsonCreator
        private static PickBlind fromJackson(Json json) {
            return ForJackson.read(json, PickBlind.class);
        }
    }

    /**
     * The challenger's command to choose which disc to lose, after flipping their own skull. It is for the phase
     * {@code DISCARDING}.
     *
     * @param disc a disc that the sender owns
     */
    record Discard(Disc disc) implements SkullCommand {
        /** Creates the command. No argument may be null. */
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
     * A command to name the next round's starter, from a challenger who was eliminated by their own skull. It is for
     * the phase {@code NAMING}, which occurs only under {@link SkullRules.StarterAfterOwnSkull#NAMED}.
     *
     * @param seat a player who is still in the game
     */
    record NameStarter(Seat seat) implements SkullCommand {
        /** Creates the command. No argument may be null. */
        public NameStarter {
            requireNonNull(seat, "seat");
        }

        @JsonCreator
        private static NameStarter fromJackson(Json json) {
            return ForJackson.read(json, NameStarter.class);
        }
    }

    /**
     * A command to leave the game permanently. A player who is still in the game may send it at any time, and so may an
     * eliminated player who has to name the starter. {@link SkullView#legalCommands()} never lists it.
     */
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
