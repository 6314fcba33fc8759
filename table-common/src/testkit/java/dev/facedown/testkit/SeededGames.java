package dev.facedown.testkit;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.testkit.internal.Playthrough;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/**
 * A search for a save in which a condition holds, for testing an app in a rare situation. Bots play seeded games, and
 * the condition is checked after every move:
 *
 * <pre>{@code
 * Save save = SeededGames.of(Skull.type(), 4).until(table -> table.view(Seat.of(0)).hand().size() == 1);
 * }</pre>
 *
 * <p>The same search finds the same save on every run. Another release may find another save, since its bots may play
 * differently. This class is immutable, so each option returns a copy. It needs no test framework.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public final class SeededGames<C, E, V> {
    /** Some rules let a game go on for ever. */
    private static final int MAX_MOVES = 2_000;

    private final GameType<C, E, V> type;
    private final int players;
    private final String rules;
    private final List<String> levels;
    private final long seed;
    private final int maxGames;

    private SeededGames(
            GameType<C, E, V> type, int players, String rules, List<String> levels, long seed, int maxGames) {
        this.type = type;
        this.players = players;
        this.rules = rules;
        this.levels = levels;
        this.seed = seed;
        this.maxGames = maxGames;
    }

    /**
     * Returns a search of games with this many players.
     *
     * @throws IllegalArgumentException if the game has no bots
     */
    public static <C, E, V> SeededGames<C, E, V> of(GameType<C, E, V> type, int players) {
        if (requireNonNull(type, "type").botLevels().isEmpty()) {
            throw new IllegalArgumentException(type.name() + " has no bots to play it");
        }
        return new SeededGames<>(type, players, "{}", type.botLevels(), 0, 1_000);
    }

    /** Sets the game's options, as JSON. The default is the standard game. */
    public SeededGames<C, E, V> rules(String json) {
        return new SeededGames<>(type, players, type.completeRules(json), levels, seed, maxGames);
    }

    /**
     * Seats bots of this level only. By default each seat of each game gets any of the game's levels.
     *
     * @throws IllegalArgumentException if the game has no such level
     */
    public SeededGames<C, E, V> bots(String level) {
        if (!type.botLevels().contains(requireNonNull(level, "level"))) {
            throw new IllegalArgumentException(
                    "the bot level for " + type.name() + " must be one of " + type.botLevels());
        }
        return new SeededGames<>(type, players, rules, List.of(level), seed, maxGames);
    }

    /** Sets the seed of the search. Each seed gives other games, and the default is 0. */
    public SeededGames<C, E, V> seed(long seed) {
        return new SeededGames<>(type, players, rules, levels, seed, maxGames);
    }

    /**
     * Sets how many games to try. The default is 1,000.
     *
     * @throws IllegalArgumentException if the count is not positive
     */
    public SeededGames<C, E, V> maxGames(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("maxGames must be at least 1, but is " + count);
        }
        return new SeededGames<>(type, players, rules, levels, seed, count);
    }

    /**
     * Plays until the condition holds, and returns the game as it is then. The condition may read any viewer's view
     * and updates, but must not move. A game is given up after 2,000 moves.
     *
     * @throws AssertionError if the condition holds in none of the games
     * @throws IllegalArgumentException if the rules do not allow this many players
     */
    public Save until(Predicate<? super Table<C, E, V>> condition) {
        requireNonNull(condition, "condition");
        Random random = Playthrough.random(seed);
        for (int game = 0; game < maxGames; game++) {
            Optional<Save> found = search(random, condition);
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw new AssertionError("The condition never held in " + maxGames + " games of " + type.name()
                + ". Try other rules, other bots or a higher maxGames.");
    }

    private Optional<Save> search(Random random, Predicate<? super Table<C, E, V>> condition) {
        Table<C, E, V> table = type.table(players, rules)
                .random(RandomSource.seeded(random.nextLong()))
                .open();
        Autoplay<C, E, V> autoplay = Autoplay.of(table).botPause(Duration.ZERO);
        for (int seat = 0; seat < players; seat++) {
            String level = levels.get(random.nextInt(levels.size()));
            autoplay.seat(Seat.of(seat), type.bot(level, Locale.ENGLISH, RandomSource.seeded(random.nextLong())));
        }
        for (int move = 0; !condition.test(table); move++) {
            if (table.isOver() || move == MAX_MOVES) {
                return Optional.empty();
            }
            autoplay.advance(move);
        }
        return Optional.of(Save.of(table.save()));
    }
}
