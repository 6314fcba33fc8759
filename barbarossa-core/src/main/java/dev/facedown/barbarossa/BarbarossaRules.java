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
 * The options for a game of Barbarossa. Use {@link #standard()} for the defaults, or {@link #builder()} to set options
 * one by one. The methods of {@link Builder} give each option's default and range. Rules are immutable, and equal by
 * value.
 *
 * <p>The defaults follow the New Games Order edition wherever that edition's figures could be found. The manual marks
 * the figures that come from other editions or are unverified.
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

    /** The option for who decides whether a guess is right. */
    public enum Judging {
        /**
         * The sculpture's maker decides, and may accept any guess with roughly the same meaning as the topic. The maker
         * {@linkplain Riddle#mustAccept must accept} a guess that matches. This is the default.
         */
        MAKER,
        /** The engine decides immediately. A guess is right if and only if it {@linkplain Riddle#matches matches}. */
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
     * Returns the rules of the 2005 edition, which differ from the standard rules in two ways. Unsolved sculptures cost
     * nothing at the end, so reaching the goal wins. A curse stone buys a letter or a guess, but no questions.
     *
     * <p>These rules follow the edition's Italian rulebook (daVinci, Catan GmbH), of which only a part could be read.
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

    /** Returns the highest possible score. The game ends when a player reaches it. */
    public int goal() {
        return goal;
    }

    /** Returns the lowest possible score. */
    public int floor() {
        return floor;
    }

    /** Returns two numbers: the guesser's points for a sculpture's first peg, and for its second peg. */
    public List<Integer> guessPoints() {
        return guessPoints;
    }

    /**
     * Returns two numbers: the points that a maker loses at the end for a sculpture with no peg, and for a sculpture
     * with one peg.
     */
    public List<Integer> unsolvedPenalties() {
        return unsolvedPenalties;
    }

    /**
     * Returns the peg table that was set on the builder, or empty if the table depends on the number of players.
     * {@link #pegTable(int)} returns the table that a game uses.
     */
    public Optional<List<Integer>> pegTable() {
        return pegTable;
    }

    /**
     * Returns the peg table for a game with this many players. The table lists the points that a maker gains or loses
     * for the game's first peg, its second peg, and so on. The last peg ends the game.
     */
    public List<Integer> pegTable(int players) {
        return pegTable.orElse(players <= 4 ? THIRTEEN_PEGS : SEVENTEEN_PEGS);
    }

    /** Returns the tiles of the board in clockwise order. Pawns start on the first tile, which is tile 1. */
    public List<Tile> ring() {
        return ring;
    }

    /** Returns the number of gems that each player starts with. */
    public int gems() {
        return gems;
    }

    /** Returns the largest number of gems that a player can hold. */
    public int maxGems() {
        return maxGems;
    }

    /** Returns the number of curse stones that each player starts with. */
    public int curseStones() {
        return curseStones;
    }

    /** Returns whether a curser may ask questions. If not, a curse stone buys only a letter or a guess. */
    public boolean curseQuestions() {
        return curseQuestions;
    }

    /** Returns who decides whether a guess is right. */
    public Judging judging() {
        return judging;
    }

    /**
     * Returns the largest number of questions in one step, or for one curse stone. Disallowed and lapsed questions
     * count towards this limit.
     */
    public int maxQuestions() {
        return maxQuestions;
    }

    /**
     * Returns the language whose {@link Alphabet} splits readings into letters and compares guesses, or empty if no
     * language was set.
     */
    public Optional<Locale> language() {
        return language;
    }

    /**
     * Returns the alphabet that splits readings into letters and compares guesses under these rules. If no language was
     * set, the alphabet behaves like {@link Letters}.
     */
    public Alphabet alphabet() {
        return language.map(Alphabet::of).orElse(Alphabet.GENERAL);
    }

    /** Returns the smallest number of players that a game may have, which is always 3. */
    public int minPlayers() {
        return 3;
    }

    /** Returns the largest number of players that a game may have, which is always 6. */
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

    /**
     * A builder of {@link BarbarossaRules}. A method that is given a negative count, or another value out of range,
     * throws {@link IllegalArgumentException} immediately.
     */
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

        /** Sets the highest possible score, which ends the game. It must be at least 1. The default is 26. */
        public Builder goal(int goal) {
            require(goal >= 1, "goal must be at least 1");
            this.goal = goal;
            return this;
        }

        /** Sets the lowest possible score. It must be 0 or less. The default is -5, as in the 2005 edition. */
        public Builder floor(int floor) {
            require(floor <= 0, "floor must not be above 0");
            this.floor = floor;
            return this;
        }

        /**
         * Sets the guesser's points for a sculpture's first peg and for its second peg. The list must have two numbers,
         * each 0 or more. The default is 5 and 3.
         */
        public Builder guessPoints(List<Integer> guessPoints) {
            this.guessPoints = pair("guessPoints", guessPoints);
            return this;
        }

        /**
         * Sets the points that a maker loses at the end for a sculpture with no peg, and for a sculpture with one peg.
         * The list must have two numbers, each 0 or more. The default is 5 and 2.
         */
        public Builder unsolvedPenalties(List<Integer> unsolvedPenalties) {
            this.unsolvedPenalties = pair("unsolvedPenalties", unsolvedPenalties);
            return this;
        }

        /**
         * Sets the points that a maker gains or loses for the game's first peg, its second peg, and so on. The length
         * of the list is the number of pegs in the game, and must be from 1 to 1,000. By default, a game of three or
         * four players has 13 pegs, and a game of five or six has 17.
         */
        public Builder pegTable(List<Integer> pegTable) {
            require(
                    !pegTable.isEmpty() && pegTable.size() <= MAX_LIST,
                    "pegTable must have from 1 to " + MAX_LIST + " pegs");
            this.pegTable = Optional.of(List.copyOf(pegTable));
            return this;
        }

        /**
         * Sets the tiles of the board in clockwise order. The default is question, gem, dragon, dwarf, gem, dragon. The
         * list may have up to 1,000 tiles. It must include a question tile, and also a dragon or a ghost.
         */
        public Builder ring(List<Tile> ring) {
            require(ring.contains(Tile.QUESTION), "ring needs a question tile");
            require(ring.contains(Tile.DRAGON) || ring.contains(Tile.GHOST), "ring needs a dragon or a ghost");
            require(ring.size() <= MAX_LIST, "ring must not have more than " + MAX_LIST + " tiles");
            this.ring = List.copyOf(ring);
            return this;
        }

        /**
         * Sets the number of gems that each player starts with. The default is 12. {@link #build} refuses a number
         * above {@link #maxGems}.
         */
        public Builder gems(int gems) {
            this.gems = count("gems", gems);
            return this;
        }

        /** Sets the largest number of gems that a player can hold. The default is 13. */
        public Builder maxGems(int maxGems) {
            this.maxGems = count("maxGems", maxGems);
            return this;
        }

        /** Sets the number of curse stones that each player starts with. The default is 3. */
        public Builder curseStones(int curseStones) {
            this.curseStones = count("curseStones", curseStones);
            return this;
        }

        /**
         * Sets whether a curser may ask questions. The default is true. If false, a curse stone buys only a letter or a
         * guess.
         */
        public Builder curseQuestions(boolean curseQuestions) {
            this.curseQuestions = curseQuestions;
            return this;
        }

        /** Sets who decides whether a guess is right. The default is {@link Judging#MAKER}. */
        public Builder judging(Judging judging) {
            this.judging = requireNonNull(judging, "judging");
            return this;
        }

        /** Sets the largest number of questions in one step, or for one curse stone. The default is 100. */
        public Builder maxQuestions(int maxQuestions) {
            this.maxQuestions = count("maxQuestions", maxQuestions);
            return this;
        }

        /**
         * Sets the language in which players write their topics and guesses. That language's {@link Alphabet} then
         * splits readings into letters and compares guesses. The default is no language, and {@link Locale#ROOT} also
         * means no language. This option does not choose the language of a narrator or a bot.
         *
         * <p>This method, the rules' JSON and {@link Alphabet#of} all read the first part of the locale's BCP 47 tag in
         * the same way:
         *
         * <ul>
         *   <li>A three-letter code becomes the two-letter code, if the language has one. So {@code spa-MX} becomes
         *       {@code es-MX}, and both {@code deu} and {@code ger} become {@code de}.
         *   <li>The obsolete codes {@code iw}, {@code in} and {@code ji} become {@code he}, {@code id} and {@code yi}.
         *   <li>Two letters that are not a language's code are refused, such as {@code cz}, {@code dk} or {@code cn}.
         *       For a common mistake, the message suggests the likely code: here {@code cs}, {@code da} or {@code zh}.
         *   <li>A language that is not a code at all is refused, as in {@code new Locale("de_DE")}. Use
         *       {@code Locale.forLanguageTag("de-DE")} instead.
         *   <li>Any other code of two or three letters is kept, such as {@code ko} or {@code tlh}. If the library has
         *       no special rules for that language, text is handled as if no language were set.
         * </ul>
         *
         * <p>Some country codes are also the codes of unrelated languages, and so are not refused. For example,
         * {@code se} is Northern Sami, and Swedish is {@code sv}.
         *
         * <p>A save always opens with the alphabet that the game was played with. A save from release 0.2.0 may have a
         * code such as {@code spa} or {@code cz}, which that release stored but did not apply. The views of such a game
         * have no language, although the save's header and {@code table.rules()} keep the code.
         *
         * @throws IllegalArgumentException if the locale's language is not a language code
         */
        public Builder language(Locale language) {
            this.language =
                    language.equals(Locale.ROOT) ? Optional.empty() : Optional.of(LanguageTags.checked(language));
            return this;
        }

        /**
         * Returns rules with the options that have been set so far.
         *
         * @throws IllegalArgumentException if {@code gems} is more than {@code maxGems}
         */
        public BarbarossaRules build() {
            return new BarbarossaRules(this);
        }
    }
}
