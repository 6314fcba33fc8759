package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.barbarossa.internal.text.LanguageTags;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The options of a game. Immutable, and equal by value. The defaults follow the New Games Order edition as far as its
 * figures could be found; the manual marks those that come from other editions or are unverified.
 */
public final class BarbarossaRules {
    /** Keeps any rules that can be built within the size that JSON readers take. */
    private static final int MAX_LIST = 1000;

    private static final List<Integer> THIRTEEN_PEGS = List.of(-2, -2, -1, 0, 1, 1, 2, 2, 1, 0, -1, -2, -2);
    private static final List<Integer> SEVENTEEN_PEGS =
            List.of(-2, -2, -2, -1, -1, 1, 1, 2, 2, 2, 2, 1, 1, -1, -1, -2, -2);
    private static final BarbarossaRules STANDARD = builder().build();
    private static final BarbarossaRules EDITION_2005 =
            builder().unsolvedPenalties(List.of(0, 0)).curseQuestions(false).build();

    private final int goal;
    private final int floor;
    private final List<Integer> guessPoints;
    private final List<Integer> unsolvedPenalties;
    private final Optional<List<Integer>> pegTable;
    private final List<Tile> ring;
    private final int gems;
    private final int maxGems;
    private final int curseStones;
    private final boolean curseQuestions;
    private final Judging judging;
    private final int maxQuestions;
    private final Optional<Locale> language;

    /** Who says whether a guess is right. */
    public enum Judging {
        /** The maker, who may accept roughly the same meaning, and {@linkplain Riddle#mustAccept must accept} a match. */
        MAKER,
        /** The engine, at once: a guess is right exactly when it matches. */
        AUTOMATIC
    }

    private BarbarossaRules(Builder builder) {
        goal = builder.goal;
        floor = builder.floor;
        guessPoints = builder.guessPoints;
        unsolvedPenalties = builder.unsolvedPenalties;
        pegTable = builder.pegTable;
        ring = builder.ring;
        gems = builder.gems;
        maxGems = builder.maxGems;
        curseStones = builder.curseStones;
        curseQuestions = builder.curseQuestions;
        judging = builder.judging;
        maxQuestions = builder.maxQuestions;
        language = builder.language;
        require(gems <= maxGems, "gems must not be more than maxGems");
    }

    private static List<Integer> pair(String option, List<Integer> points) {
        require(points.size() == 2, option + " must be two numbers");
        points.forEach(each -> count(option, each));
        return List.copyOf(points);
    }

    private static int count(String option, int count) {
        require(count >= 0, option + " must not be negative");
        return count;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** Returns the rules with every option at its default. */
    public static BarbarossaRules standard() {
        return STANDARD;
    }

    /**
     * Returns the rules of the 2005 edition, as far as its Italian rulebook (daVinci, Catan GmbH) could be read.
     * Unsolved sculptures cost nothing at the end, so reaching the goal wins. A curse stone buys a letter or a guess,
     * but no questions.
     */
    public static BarbarossaRules edition2005() {
        return EDITION_2005;
    }

    /** Returns a builder that starts from the standard rules. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts from these rules. */
    public Builder toBuilder() {
        Builder builder = builder()
                .goal(goal)
                .floor(floor)
                .guessPoints(guessPoints)
                .unsolvedPenalties(unsolvedPenalties)
                .ring(ring)
                .gems(gems)
                .maxGems(maxGems)
                .curseStones(curseStones)
                .curseQuestions(curseQuestions)
                .judging(judging)
                .maxQuestions(maxQuestions)
                .language(language.orElse(Locale.ROOT));
        return pegTable.map(builder::pegTable).orElse(builder);
    }

    /** Returns the top of the score track, which ends the game when someone reaches it. */
    public int goal() {
        return goal;
    }

    /** Returns the bottom of the score track. */
    public int floor() {
        return floor;
    }

    /** Returns what the guesser gains for a sculpture's first peg and for its second. */
    public List<Integer> guessPoints() {
        return guessPoints;
    }

    /** Returns what a maker loses at the end for a sculpture with no peg and for one with one. */
    public List<Integer> unsolvedPenalties() {
        return unsolvedPenalties;
    }

    /** Returns the peg table that was set, or nothing if it goes by the number of players. */
    public Optional<List<Integer>> pegTable() {
        return pegTable;
    }

    /** Returns what the maker gains or loses by each peg of a game with this many seats. The last peg ends it. */
    public List<Integer> pegTable(int players) {
        return pegTable.orElse(players <= 4 ? THIRTEEN_PEGS : SEVENTEEN_PEGS);
    }

    /** Returns the tiles in clockwise order. Pawns start on the first, which is tile 1. */
    public List<Tile> ring() {
        return ring;
    }

    /** Returns the gems that each player starts with. */
    public int gems() {
        return gems;
    }

    /** Returns the most gems that a player can hold. */
    public int maxGems() {
        return maxGems;
    }

    /** Returns the curse stones that each player starts with. */
    public int curseStones() {
        return curseStones;
    }

    /** Returns whether a stone can buy questions, and not only a letter or a guess. */
    public boolean curseQuestions() {
        return curseQuestions;
    }

    /** Returns who says whether a guess is right. */
    public Judging judging() {
        return judging;
    }

    /** Returns the most questions in one step or for one stone, disallowed and lapsed ones included. */
    public int maxQuestions() {
        return maxQuestions;
    }

    /** Returns the language whose alphabet decides letters and matching, if one was set. */
    public Optional<Locale> language() {
        return language;
    }

    /** Returns how words are spelled and compared under these rules. */
    public Alphabet alphabet() {
        return language.map(Alphabet::of).orElse(Alphabet.GENERAL);
    }

    /** Returns the fewest players that a table may seat, which is 3. */
    public int minPlayers() {
        return 3;
    }

    /** Returns the most players that a table may seat, which is 6. */
    public int maxPlayers() {
        return 6;
    }

    private List<Object> options() {
        return List.of(
                goal,
                floor,
                guessPoints,
                unsolvedPenalties,
                pegTable,
                ring,
                gems,
                maxGems,
                curseStones,
                curseQuestions,
                judging,
                maxQuestions,
                language);
    }

    @JsonCreator
    private static BarbarossaRules fromJackson(Json json) {
        return ForJackson.readRules(json);
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return ForJackson.write(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BarbarossaRules that && options().equals(that.options());
    }

    @Override
    public int hashCode() {
        return options().hashCode();
    }

    @Override
    public String toString() {
        return "BarbarossaRules[goal=" + goal + ", floor=" + floor + ", guessPoints=" + guessPoints
                + ", unsolvedPenalties=" + unsolvedPenalties
                + pegTable.map(pegs -> ", pegTable=" + pegs).orElse("")
                + ", ring=" + ring + ", gems=" + gems + ", maxGems=" + maxGems + ", curseStones=" + curseStones
                + ", curseQuestions=" + curseQuestions + ", judging=" + judging + ", maxQuestions=" + maxQuestions
                + language.map(set -> ", language=" + set.toLanguageTag()).orElse("") + "]";
    }

    /** Sets options. A negative count or a value out of range throws {@link IllegalArgumentException} at once. */
    public static final class Builder {
        private int goal = 26;
        private int floor = -5;
        private List<Integer> guessPoints = List.of(5, 3);
        private List<Integer> unsolvedPenalties = List.of(5, 2);
        private Optional<List<Integer>> pegTable = Optional.empty();
        private List<Tile> ring = List.of(Tile.QUESTION, Tile.GEM, Tile.DRAGON, Tile.DWARF, Tile.GEM, Tile.DRAGON);
        private int gems = 12;
        private int maxGems = 13;
        private int curseStones = 3;
        private boolean curseQuestions = true;
        private Judging judging = Judging.MAKER;
        private int maxQuestions = 100;
        private Optional<Locale> language = Optional.empty();

        private Builder() {}

        /** Sets the top of the score track, which is at least 1. The default is 26. */
        public Builder goal(int goal) {
            require(goal >= 1, "goal must be at least 1");
            this.goal = goal;
            return this;
        }

        /** Sets the bottom of the score track, which is at most 0. The default is -5, as in the 2005 edition. */
        public Builder floor(int floor) {
            require(floor <= 0, "floor must not be above 0");
            this.floor = floor;
            return this;
        }

        /** Sets the guesser's two gains, for a sculpture's first peg and its second. The default is 5 and 3. */
        public Builder guessPoints(List<Integer> guessPoints) {
            this.guessPoints = pair("guessPoints", guessPoints);
            return this;
        }

        /** Sets the maker's two losses at the end, for no peg and for one, without a sign. The default is 5 and 2. */
        public Builder unsolvedPenalties(List<Integer> unsolvedPenalties) {
            this.unsolvedPenalties = pair("unsolvedPenalties", unsolvedPenalties);
            return this;
        }

        /** Sets the maker's points for each of 1 to 1,000 pegs. By default there are 13, or 17 from five players. */
        public Builder pegTable(List<Integer> pegTable) {
            require(
                    !pegTable.isEmpty() && pegTable.size() <= MAX_LIST,
                    "pegTable must have from 1 to " + MAX_LIST + " pegs");
            this.pegTable = Optional.of(List.copyOf(pegTable));
            return this;
        }

        /**
         * Sets up to 1,000 tiles, with a question among them and a dragon or a ghost. The default is question, gem,
         * dragon, dwarf, gem, dragon.
         */
        public Builder ring(List<Tile> ring) {
            require(ring.contains(Tile.QUESTION), "ring needs a question tile");
            require(ring.contains(Tile.DRAGON) || ring.contains(Tile.GHOST), "ring needs a dragon or a ghost");
            require(ring.size() <= MAX_LIST, "ring must not have more than " + MAX_LIST + " tiles");
            this.ring = List.copyOf(ring);
            return this;
        }

        /** Sets the gems that each player starts with, up to {@link #maxGems}. The default is 12. */
        public Builder gems(int gems) {
            this.gems = count("gems", gems);
            return this;
        }

        /** Sets the most gems that a player can hold. The default is 13. */
        public Builder maxGems(int maxGems) {
            this.maxGems = count("maxGems", maxGems);
            return this;
        }

        /** Sets the curse stones that each player starts with. The default is 3. */
        public Builder curseStones(int curseStones) {
            this.curseStones = count("curseStones", curseStones);
            return this;
        }

        /** Sets whether a stone can buy questions, as it can by default. */
        public Builder curseQuestions(boolean curseQuestions) {
            this.curseQuestions = curseQuestions;
            return this;
        }

        /** Sets who says whether a guess is right. The default is the maker. */
        public Builder judging(Judging judging) {
            this.judging = requireNonNull(judging, "judging");
            return this;
        }

        /** Sets the most questions in one step or for one stone. The default is 100. */
        public Builder maxQuestions(int maxQuestions) {
            this.maxQuestions = count("maxQuestions", maxQuestions);
            return this;
        }

        /**
         * Sets the language that players write their words in, whose {@link Alphabet} then decides letters and
         * matching. The default is none, which {@link Locale#ROOT} also stands for. It has no bearing on a narrator or
         * a bot. A three-letter code is kept as its two-letter one, so {@code spa-MX} becomes {@code es-MX}.
         *
         * @throws IllegalArgumentException if the locale names no language, such as {@code cz} or
         *     {@code new Locale("de_DE")}
         */
        public Builder language(Locale language) {
            this.language =
                    language.equals(Locale.ROOT) ? Optional.empty() : Optional.of(LanguageTags.checked(language));
            return this;
        }

        /**
         * Returns the rules.
         *
         * @throws IllegalArgumentException if {@code gems} is more than {@code maxGems}
         */
        public BarbarossaRules build() {
            return new BarbarossaRules(this);
        }
    }
}
