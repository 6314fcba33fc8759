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

/** The options of a game of Skull. Immutable, and equal by value. */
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

    /** How many of their own discs a challenger flips before any other. */
    public enum OwnDiscs {
        /** The whole stack, even when it is taller than the bid. The default. */
        ALL,
        /** No more than the bid, as many groups play. */
        UP_TO_BID
    }

    /** How a challenger who flipped another's skull loses a disc. */
    public enum BlindLoss {
        /** The skull's owner picks among the shuffled discs. The default. */
        OWNER_PICKS,
        /** The disc is drawn at once, with the same odds and no wait. */
        DRAWN
    }

    /** Who starts after a challenger is eliminated by their own skull. */
    public enum StarterAfterOwnSkull {
        /** The next remaining player clockwise. The default. */
        NEXT_SEAT,
        /** Whoever the eliminated player names. */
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
     * Returns the rules as English-language summaries have them: a challenger flips their own discs only
     * {@linkplain OwnDiscs#UP_TO_BID up to the bid}, and one who is put out by their own skull
     * {@linkplain StarterAfterOwnSkull#NAMED names} who starts.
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

    /** Returns whether a player left with one disc holds the Last Chance disc for a round. By default not. */
    public boolean lastChance() {
        return lastChance;
    }

    /** Returns how many of their own discs a challenger flips. */
    public OwnDiscs ownDiscs() {
        return ownDiscs;
    }

    /** Returns how a disc is lost to another's skull. */
    public BlindLoss blindLoss() {
        return blindLoss;
    }

    /** Returns who starts after a challenger is eliminated by their own skull. */
    public StarterAfterOwnSkull starterAfterOwnSkull() {
        return starterAfterOwnSkull;
    }

    /** Returns how many successful challenges win the game. By default 2. */
    public int winsNeeded() {
        return winsNeeded;
    }

    /** Returns the fewest players that a table may seat, which is 3. */
    public int minPlayers() {
        return MIN_PLAYERS;
    }

    /** Returns the most players that a table may seat. By default 6. */
    public int maxPlayers() {
        return maxPlayers;
    }

    /** Returns who starts the first round, or nothing if that is drawn, as by default. */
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

    /** Sets options. A value out of range throws {@link IllegalArgumentException} at once, with the reason. */
    public static final class Builder {
        private boolean lastChance;
        private OwnDiscs ownDiscs = OwnDiscs.ALL;
        private BlindLoss blindLoss = BlindLoss.OWNER_PICKS;
        private StarterAfterOwnSkull starterAfterOwnSkull = StarterAfterOwnSkull.NEXT_SEAT;
        private int winsNeeded = 2;
        private int maxPlayers = 6;
        private Optional<Seat> starter = Optional.empty();

        private Builder() {}

        /** Sets whether a player left with one disc holds the Last Chance disc for a round. */
        public Builder lastChance(boolean lastChance) {
            this.lastChance = lastChance;
            return this;
        }

        /** Sets how many of their own discs a challenger flips. */
        public Builder ownDiscs(OwnDiscs ownDiscs) {
            this.ownDiscs = requireNonNull(ownDiscs, "ownDiscs");
            return this;
        }

        /** Sets how a disc is lost to another's skull. */
        public Builder blindLoss(BlindLoss blindLoss) {
            this.blindLoss = requireNonNull(blindLoss, "blindLoss");
            return this;
        }

        /** Sets who starts after a challenger is eliminated by their own skull. */
        public Builder starterAfterOwnSkull(StarterAfterOwnSkull starterAfterOwnSkull) {
            this.starterAfterOwnSkull = requireNonNull(starterAfterOwnSkull, "starterAfterOwnSkull");
            return this;
        }

        /** Sets how many successful challenges win the game, from 1 to 5. */
        public Builder winsNeeded(int winsNeeded) {
            this.winsNeeded = within("winsNeeded", winsNeeded, 1, MOST_WINS);
            return this;
        }

        /** Sets the most players that a table may seat, from 3 to 12. Over 6, the physical game needs a second set. */
        public Builder maxPlayers(int maxPlayers) {
            this.maxPlayers = within("maxPlayers", maxPlayers, MIN_PLAYERS, MOST_PLAYERS);
            return this;
        }

        /** Sets who starts the first round, so that it is not drawn. */
        public Builder starter(Seat starter) {
            within("starter", starter.index(), 0, MOST_PLAYERS - 1);
            this.starter = Optional.of(starter);
            return this;
        }

        /** Returns the rules as set so far. */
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
