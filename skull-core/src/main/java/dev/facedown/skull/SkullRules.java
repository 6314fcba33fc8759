package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Json;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The options for a game of Skull. Use {@link #standard()} for the defaults, {@link #english()} for a common variant,
 * or {@link #builder()} to set options one by one. Rules are immutable, and equal by value.
 */
public final class SkullRules {
    private static final int MIN_PLAYERS = 3;
    private static final int MOST_PLAYERS = 12;
    private static final int MOST_WINS = 5;

    private static final SkullRules STANDARD = builder().build();
    private static final SkullRules ENGLISH = builder()
            .ownDiscs(OwnDiscs.UP_TO_BID)
            .starterAfterOwnSkull(StarterAfterOwnSkull.NAMED)
            .build();

    private final boolean lastChance;
    private final OwnDiscs ownDiscs;
    private final BlindLoss blindLoss;
    private final StarterAfterOwnSkull starterAfterOwnSkull;
    private final int winsNeeded;
    private final int maxPlayers;
    private final Optional<Seat> starter;

    /** The option for how many of their own discs a challenger flips before any other player's. */
    public enum OwnDiscs {
        /**
         * The challenger flips their whole stack, even if it has more discs than the bid. A bid of 1 therefore fails if
         * the challenger's own skull lies under a flower. This is the default.
         */
        ALL,
        /** The challenger flips no more discs than the bid. Many groups play this way. */
        UP_TO_BID
    }

    /** The option for how a challenger loses a disc after flipping another player's skull. */
    public enum BlindLoss {
        /** The skull's owner picks one of the challenger's shuffled discs. This is the default. */
        OWNER_PICKS,
        /** The engine draws the disc at random. The odds are the same, and the game does not wait for a pick. */
        DRAWN
    }

    /** The option for who starts the next round after a challenger is eliminated by their own skull. */
    public enum StarterAfterOwnSkull {
        /** The next remaining player clockwise starts. This is the default. */
        NEXT_SEAT,
        /** The eliminated player names any remaining player to start. */
        NAMED
    }

    private SkullRules(Builder builder) {
        lastChance = builder.lastChance;
        ownDiscs = builder.ownDiscs;
        blindLoss = builder.blindLoss;
        starterAfterOwnSkull = builder.starterAfterOwnSkull;
        winsNeeded = builder.winsNeeded;
        maxPlayers = builder.maxPlayers;
        starter = builder.starter;
    }

    /** Returns the rules with every option at its default. */
    public static SkullRules standard() {
        return STANDARD;
    }

    /**
     * Returns the rules as English-language summaries of the game describe them. They differ from the standard rules in
     * two ways. A challenger flips their own discs only {@linkplain OwnDiscs#UP_TO_BID up to the bid}. A challenger who
     * is eliminated by their own skull {@linkplain StarterAfterOwnSkull#NAMED names the next starter}.
     */
    public static SkullRules english() {
        return ENGLISH;
    }

    /** Returns a builder that starts from the standard rules. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts from these rules. */
    public Builder toBuilder() {
        Builder builder = builder()
                .lastChance(lastChance)
                .ownDiscs(ownDiscs)
                .blindLoss(blindLoss)
                .starterAfterOwnSkull(starterAfterOwnSkull)
                .winsNeeded(winsNeeded)
                .maxPlayers(maxPlayers);
        starter.ifPresent(builder::starter);
        return builder;
    }

    /**
     * Returns whether a player whose loss leaves them one disc holds the {@linkplain Disc#LAST_CHANCE Last Chance disc}
     * for the next round. The default is false.
     */
    public boolean lastChance() {
        return lastChance;
    }

    /** Returns how many of their own discs a challenger flips. The default is {@link OwnDiscs#ALL}. */
    public OwnDiscs ownDiscs() {
        return ownDiscs;
    }

    /**
     * Returns how a challenger loses a disc after flipping another player's skull. The default is
     * {@link BlindLoss#OWNER_PICKS}.
     */
    public BlindLoss blindLoss() {
        return blindLoss;
    }

    /**
     * Returns who starts after a challenger is eliminated by their own skull. The default is
     * {@link StarterAfterOwnSkull#NEXT_SEAT}.
     */
    public StarterAfterOwnSkull starterAfterOwnSkull() {
        return starterAfterOwnSkull;
    }

    /** Returns the number of successful challenges that wins the game. The default is 2. */
    public int winsNeeded() {
        return winsNeeded;
    }

    /** Returns the smallest number of players that a game may have, which is always 3. */
    public int minPlayers() {
        return MIN_PLAYERS;
    }

    /** Returns the largest number of players that a game may have. The default is 6. */
    public int maxPlayers() {
        return maxPlayers;
    }

    /**
     * Returns the seat that starts the first round. The default is empty, which means that the starter is drawn at
     * random.
     */
    public Optional<Seat> starter() {
        return starter;
    }

    @JsonCreator
    private static SkullRules fromJackson(Json json) {
        return ForJackson.readRules(json);
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return ForJackson.write(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkullRules that
                && lastChance == that.lastChance
                && ownDiscs == that.ownDiscs
                && blindLoss == that.blindLoss
                && starterAfterOwnSkull == that.starterAfterOwnSkull
                && winsNeeded == that.winsNeeded
                && maxPlayers == that.maxPlayers
                && starter.equals(that.starter);
    }

    @Override
    public int hashCode() {
        return Objects.hash(lastChance, ownDiscs, blindLoss, starterAfterOwnSkull, winsNeeded, maxPlayers, starter);
    }

    @Override
    public String toString() {
        return "SkullRules[lastChance=" + lastChance + ", ownDiscs=" + ownDiscs + ", blindLoss=" + blindLoss
                + ", starterAfterOwnSkull=" + starterAfterOwnSkull + ", winsNeeded=" + winsNeeded + ", maxPlayers="
                + maxPlayers + ", starter=" + starter.map(Seat::toString).orElse("drawn") + "]";
    }

    /**
     * A builder of {@link SkullRules}. A method that is given a value out of range throws
     * {@link IllegalArgumentException} immediately, with the reason.
     */
    public static final class Builder {
        private boolean lastChance;
        private OwnDiscs ownDiscs = OwnDiscs.ALL;
        private BlindLoss blindLoss = BlindLoss.OWNER_PICKS;
        private StarterAfterOwnSkull starterAfterOwnSkull = StarterAfterOwnSkull.NEXT_SEAT;
        private int winsNeeded = 2;
        private int maxPlayers = 6;
        private Optional<Seat> starter = Optional.empty();

        private Builder() {}

        /**
         * Sets whether a player whose loss leaves them one disc holds the
         * {@linkplain Disc#LAST_CHANCE Last Chance disc} for the next round. The default is false.
         */
        public Builder lastChance(boolean lastChance) {
            this.lastChance = lastChance;
            return this;
        }

        /** Sets how many of their own discs a challenger flips. The default is {@link OwnDiscs#ALL}. */
        public Builder ownDiscs(OwnDiscs ownDiscs) {
            this.ownDiscs = requireNonNull(ownDiscs, "ownDiscs");
            return this;
        }

        /**
         * Sets how a challenger loses a disc after flipping another player's skull. The default is
         * {@link BlindLoss#OWNER_PICKS}.
         */
        public Builder blindLoss(BlindLoss blindLoss) {
            this.blindLoss = requireNonNull(blindLoss, "blindLoss");
            return this;
        }

        /**
         * Sets who starts after a challenger is eliminated by their own skull. The default is
         * {@link StarterAfterOwnSkull#NEXT_SEAT}.
         */
        public Builder starterAfterOwnSkull(StarterAfterOwnSkull starterAfterOwnSkull) {
            this.starterAfterOwnSkull = requireNonNull(starterAfterOwnSkull, "starterAfterOwnSkull");
            return this;
        }

        /** Sets the number of successful challenges that wins the game, from 1 to 5. The default is 2. */
        public Builder winsNeeded(int winsNeeded) {
            this.winsNeeded = within("winsNeeded", winsNeeded, 1, MOST_WINS);
            return this;
        }

        /**
         * Sets the largest number of players that a game may have, from 3 to 12. The default is 6, since the physical
         * game needs a second set for more players.
         */
        public Builder maxPlayers(int maxPlayers) {
            this.maxPlayers = within("maxPlayers", maxPlayers, MIN_PLAYERS, MOST_PLAYERS);
            return this;
        }

        /**
         * Sets the seat that starts the first round. By default, the starter is drawn at random. The seat's index must
         * be from 0 to 11, and a game with these rules must have that seat.
         */
        public Builder starter(Seat starter) {
            within("starter", starter.index(), 0, MOST_PLAYERS - 1);
            this.starter = Optional.of(starter);
            return this;
        }

        /** Returns rules with the options that have been set so far. */
        public SkullRules build() {
            return new SkullRules(this);
        }

        private static int within(String option, int value, int min, int max) {
            if (value < min || value > max) {
                throw new IllegalArgumentException(option + " must be from " + min + " to " + max);
            }
            return value;
        }
    }
}
