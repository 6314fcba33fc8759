package dev.facedown.table.host;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.JsonException;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.internal.host.HostOptions;
import dev.facedown.table.internal.host.Matches;
import dev.facedown.table.internal.host.Poller;
import dev.facedown.table.internal.host.log.Fact;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Keeps any number of durable matches, and runs their bots and clocks. Open one on each server, all on the same
 * {@link Storage}. It is thread-safe, and starts no thread of its own.
 *
 * <pre>{@code
 * Host host = Host.builder(Storage.jdbc(dataSource)).open(Executors.newScheduledThreadPool(4));
 * var setup = MatchSetup.of(Occupant.person("ann"), Occupant.person("bob"), Occupant.bot("casual"));
 * var match = host.create("first", Skull.type(), setup.decisionTime(Duration.ofSeconds(30)));
 * match.table().submit(Seat.of(0), new SkullCommand.Place(Disc.FLOWER));
 * }</pre>
 *
 * <p>A match is loaded only while it is used, watched or due. Time in which no server could store a move is charged to
 * nobody. While the storage is down, whatever needs it throws {@link StoreException}, and service then resumes by
 * itself. A match is aborted by the move that would take it past 20,000 moves or 16 MiB.
 */
public final class Host implements AutoCloseable {
    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = Host.class;

    private final Matches matches;
    private final Poller poller;

    private Host(HostOptions options) {
        matches = new Matches(options);
        poller = Poller.start(matches);
    }

    /** Starts setting up a host. No option is needed. */
    public static Builder builder(Storage storage) {
        return new Builder(requireNonNull(storage, "storage"));
    }

    /**
     * Stores a new match, and starts its clocks.
     *
     * @param id 1 to 255 characters, with no control character
     * @throws IllegalStateException if a match has this id
     * @throws IllegalArgumentException if the id is not allowed, or the game has no such bot or number of players
     * @throws JsonException if the rules are wrong
     * @throws StoreException if the storage fails, and the match may then exist all the same
     */
    public <C, E, V> Match<C, E, V> create(String id, GameType<C, E, V> type, MatchSetup setup) {
        int players = requireNonNull(setup, "setup").occupants.size();
        return create(id, type, setup, requireNonNull(type, "type").table(players, setup.rules));
    }

    /**
     * Stores a new match that goes on from a save. The save's rules hold, and not the setup's. Its clocks start afresh,
     * unless the setup has their {@link MatchSetup#timeLeft timeLeft}.
     *
     * @throws SaveException if the save does not open
     * @throws IllegalArgumentException as for a new game, and if the save has another number of seats or is past a
     *     match's limits
     */
    public <C, E, V> Match<C, E, V> create(String id, GameType<C, E, V> type, MatchSetup setup, Save save) {
        return create(
                id,
                type,
                requireNonNull(setup, "setup"),
                requireNonNull(type, "type").restore(requireNonNull(save, "save")));
    }

    private <C, E, V> Match<C, E, V> create(
            String id, GameType<C, E, V> type, MatchSetup setup, Table.Builder<C, E, V> game) {
        Fact.Created created = new Fact.Created(type.name(), setup.occupants, setup.language, setup.timing);
        return matches.create(requireNonNull(id, "id"), type, created, setup.timeLeft, game);
    }

    /**
     * Returns a match of a known game.
     *
     * @throws NoSuchElementException if no match has this id
     * @throws IllegalArgumentException if the match is of another game
     * @throws SaveException if its log is damaged
     */
    public <C, E, V> Match<C, E, V> match(String id, GameType<C, E, V> type) {
        return matches.match(requireNonNull(id, "id"), requireNonNull(type, "type"));
    }

    /**
     * Returns a match of any game, or nothing if no match has this id.
     *
     * @throws SaveException if its log is damaged, or is of a game that this host does not serve
     */
    public Optional<Match<?, ?, ?>> find(String id) {
        return matches.find(requireNonNull(id, "id"));
    }

    /**
     * Removes a match from the storage, even a damaged one, and frees its id. Its {@linkplain Match#watch watchers} run
     * once more. Its subscribers on other servers may miss the last moves.
     *
     * @return false if no match had this id
     */
    public boolean delete(String id) {
        return matches.delete(requireNonNull(id, "id"));
    }

    /**
     * Has this server look for a match's news at once, and not at its next poll. Call it with each id that another
     * server {@linkplain Builder#announcer announces}. It does not block, and ignores a match that is not loaded.
     */
    public void refresh(String id) {
        matches.refresh(requireNonNull(id, "id"));
    }

    /**
     * Does now, on this thread, all that is due: catching up, time-outs and bots' moves. It throws nothing. The host
     * does this by itself, so it is mostly for tests that set the clock. Listeners still run on the scheduler.
     */
    public void advance() {
        poller.advance();
    }

    /**
     * Stops the bots, clocks and subscriptions on this server, and lets the {@linkplain Builder#listener listener}
     * finish. Later changes throw {@link IllegalStateException}. The storage and the scheduler stay open.
     */
    @Override
    public void close() {
        poller.close();
    }

    /** Sets a host up. Not thread-safe. */
    public static final class Builder {
        private final Storage storage;
        private Clock clock = Clock.systemUTC();
        private LongSupplier realTime = System::currentTimeMillis;
        private Function<String, RandomSource> random = id -> RandomSource.secure();
        private Optional<List<GameType<?, ?, ?>>> games = Optional.empty();
        private final Map<String, BiFunction<String, Locale, ? extends Bot<?, ?, ?>>> bots = new HashMap<>();
        private Optional<BiConsumer<Match<?, ?, ?>, Update<?, ?>>> listener = Optional.empty();
        private Optional<Consumer<String>> announcer = Optional.empty();

        private Builder(Storage storage) {
            this.storage = storage;
        }

        /** Sets the clock that games are timed by. The default is the system's. Servers' clocks need not agree. */
        public Builder clock(Clock clock) {
            this.clock = requireNonNull(clock, "clock");
            return this;
        }

        /** For tests of what happens when a process is frozen, or a call hangs. */
        Builder realTime(LongSupplier millis) {
            this.realTime = millis;
            return this;
        }

        /**
         * Sets where each match's chance comes from, by the match's id. The function is called whenever a match is
         * created or loaded, so give every server the same one. The default is {@link RandomSource#secure()}. For
         * draws that can be audited, return {@link RandomSource#keyed} with a secret that only this match has.
         */
        public Builder random(Function<String, RandomSource> sourceOfMatch) {
            this.random = requireNonNull(sourceOfMatch, "sourceOfMatch");
            return this;
        }

        /**
         * Sets the only games to serve. Give every server the same ones. By default a host serves {@link GameType#all},
         * and any type that it is handed in a call.
         */
        public Builder games(GameType<?, ?, ?>... types) {
            this.games = Optional.of(List.of(types));
            return this;
        }

        /**
         * Replaces a game's bots, such as with ones that have your own topic list. The function makes a new bot from one
         * of the game's levels and the match's language. Give every server the same one.
         */
        public <C, E, V> Builder bots(GameType<C, E, V> type, BiFunction<String, Locale, Bot<C, E, V>> botOfLevel) {
            bots.put(type.name(), requireNonNull(botOfLevel, "botOfLevel"));
            return this;
        }

        /**
         * Sets one listener for all matches, for "your turn" messages and ratings. The server that stores a version
         * tells its listener once, with a spectator's update. An erasure is not told, and nor is the past of a match
         * that was created from a save. The calls run on the scheduler, one at a time and in order for each match.
         *
         * <p>A version that has not been told yet is lost to the listener if the server crashes, or the match is
         * deleted. The version itself is safe.
         */
        public Builder listener(BiConsumer<Match<?, ?, ?>, Update<?, ?>> listener) {
            this.listener = Optional.of(listener);
            return this;
        }

        /**
         * Sets what to call, on the scheduler, with the id of each match that this server has changed. Publish the id
         * on a bus of your own, and have the other servers pass it to {@link Host#refresh}. They then hear of the
         * change at once. By default, or if a message is lost, they hear of it at their next poll.
         */
        public Builder announcer(Consumer<String> announcer) {
            this.announcer = Optional.of(announcer);
            return this;
        }

        /**
         * Opens a host, which runs its polls, bots and listeners on this scheduler. A slow listener or bot holds one
         * thread, so give it several.
         */
        public Host open(ScheduledExecutorService scheduler) {
            requireNonNull(scheduler, "scheduler");
            return new Host(new HostOptions(
                    storage, scheduler, clock, realTime, random, games, new HashMap<>(bots), listener, announcer));
        }
    }
}
