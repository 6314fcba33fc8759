package dev.facedown.table.internal.host;

import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Update;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.Storage;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * What a host's builder was given.
 *
 * @param clock times the games, and a test may make it jump
 * @param realTime tells whether this process or one of its calls has been stuck
 * @param bots by the game's name, for the games whose own bots are replaced
 */
public record HostOptions(
        Storage storage,
        ScheduledExecutorService scheduler,
        Clock clock,
        LongSupplier realTime,
        Function<String, RandomSource> random,
        Optional<List<GameType<?, ?, ?>>> games,
        Map<String, BiFunction<String, Locale, ? extends Bot<?, ?, ?>>> bots,
        Optional<BiConsumer<Match<?, ?, ?>, Update<?, ?>>> listener,
        Optional<Consumer<String>> announcer) {

    /** Returns what makes a game's bots from a level and a language. */
    @SuppressWarnings("unchecked") // Types with one name are one game.
    <C, E, V> BiFunction<String, Locale, Bot<C, E, V>> botsOf(GameType<C, E, V> type) {
        var replaced = (BiFunction<String, Locale, Bot<C, E, V>>) bots.get(type.name());
        return replaced != null ? replaced : (level, language) -> type.bot(level, language, RandomSource.secure());
    }
}
