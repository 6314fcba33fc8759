package dev.facedown.examples.client;

import static java.util.Comparator.comparingDouble;

import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.Result;
import dev.facedown.table.Update;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A few whole games that between them show all that many do. The engine plays far faster than a generated client
 * reads, so it plays many, and the choice among them needs no seed that a change to the bots would spoil.
 */
final class RealGames<C, E, V> {
    private static final int SEEDS = 40;

    final GameType<C, E, V> type;
    final List<String> rules = new ArrayList<>();
    final Set<C> commands = new LinkedHashSet<>();
    final Set<E> events = new LinkedHashSet<>();
    final Set<Update<E, V>> updates = new LinkedHashSet<>();
    final Set<Result<E>> results = new LinkedHashSet<>();
    final Set<Object> shows = new HashSet<>();

    /** Plays under each preset, and under these rules. Half of the games are played with the habit. */
    RealGames(GameType<C, E, V> type, String moreRules, Bot<C, E, V> habit) {
        this.type = type;
        rules.addAll(type.presets().values());
        rules.add(moreRules);
        List<RealGame<C, E, V>> games = new ArrayList<>();
        while (games.size() < rules.size() * SEEDS) {
            int seed = games.size();
            games.add(new RealGame<>(
                    type, rules.get(seed / SEEDS), seed % 2 == 0 ? view -> Optional.empty() : habit, seed));
        }
        while (!games.isEmpty()) {
            keep(Collections.max(games, comparingDouble(this::newsPerUpdate)));
            games.removeIf(game -> shows.containsAll(game.shows));
        }
    }

    private double newsPerUpdate(RealGame<C, E, V> game) {
        return game.shows.stream().filter(thing -> !shows.contains(thing)).count() / (double) game.updates.size();
    }

    private void keep(RealGame<C, E, V> game) {
        commands.addAll(game.commands);
        game.updates.forEach(update -> events.addAll(update.events()));
        updates.addAll(game.updates);
        results.addAll(game.results);
        shows.addAll(game.shows);
    }
}
