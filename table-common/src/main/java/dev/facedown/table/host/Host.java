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
 * A service that keeps many matches in a {@link Storage}, and runs their bots and clocks. Matches survive a restart. A
 * host is thread-safe, and starts no thread of its own.
 *
 * <pre>{@code
 * Host host = Host.builder(Storage.jdbc(dataSource)).open(Executors.newScheduledThreadPool(4));
 * var setup = MatchSetup.of(Occupant.person("ann"), Occupant.person("bob"), Occupant.bot("casual"));
 * var match = host.create("first", Skull.type(), setup.decisionTime(Duration.ofSeconds(30)));
 * match.table().submit(Seat.of(0), new SkullCommand.Place(Disc.FLOWER));
 * }</pre>
 *
 * <h2>Several servers</h2>
 *
 * <p>Open one host on each server, all on the same storage. There is no leader, and any server can take any request.
 * Each host polls the storage four times a second for other servers' changes. With an {@linkplain Builder#announcer
 * announcer}, the other servers learn of a change at once.
 *
 * <h2>Time limits and bots</h2>
 *
 * <p>When a person's time is up, the host plays the game's time-out move for that person. If another player
 * interrupts, the person's clock stops, and the person then starts a new decision.
 *
 * <p>A bot's seat gets the time-out move if the bot throws, chooses an illegal command, chooses none while it is
 * awaited, or hangs for a minute. The bot's failure is logged. Every server that has a match in memory asks that match's
 * bots, and the first answer to be stored counts.
 *
 * <h2>Absent players</h2>
 *
 * <p>After a person is timed out three times in a row, a bot {@linkplain Match#standIns stands in} for that person. The
 * host aborts a match when every person has stopped playing. It looks at the people who have not resigned or been
 * eliminated, and aborts in two cases:
 *
 * <ul>
 *   <li>Each of them has missed three decisions in a row.
 *   <li>A time-out would end a game that has no bot left in it, and each of them has missed their latest decision or
 *       has never moved. Stand-ins do not count as bots here.
 * </ul>
 *
 * <p>In the second case, another player's clock may still be running. The time-out then waits until that player moves
 * or runs out of time too. It does not wait if that player moved less than half a decision's time ago.
 *
 * <h2>Outages</h2>
 *
 * <p>While the storage is down, each call that needs the storage throws {@link StoreException}. Matches that are in
 * memory can still be read. The host recovers by itself when the storage is back.
 *
 * <p>The clocks do not count time in which no server could store a move, such as a restart or a storage failure. An
 * outage of less than two seconds may go unnoticed. After a longer outage, nobody is timed out for ten seconds, so that
 * clients can reconnect. This grace period is never longer than the decision's whole time.
 *
 * <h2>Memory and limits</h2>
 *
 * <p>A match stays in memory while it has a subscriber, or while a time-out or a bot's move is about to be due.
 * Otherwise the match is unloaded after 30 seconds, or sooner if over 1,000 matches are idle. The clocks of an unloaded
 * match still run.
 *
 * <p>A match may have 20,000 moves, which may take up 16 MiB. A move that would pass either limit aborts the match
 * instead.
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

    /** Returns a builder for a host on this storage. Every option has a default. */
    public static Builder builder(Storage storage) {
        return new Builder(requireNonNull(storage, "storage"));
    }

    /**
     * Creates and stores a new match, and starts its clocks.
     *
     * @param id an id of your choice, with 1 to 255 characters and no control character. The id appears in logs, so do
     *     not use it as a password.
     * @throws IllegalStateException if a match already has this id
     * @throws IllegalArgumentException if the id is invalid, or if the game does not have the setup's bot levels or
     *     allow its number of players
     * @throws JsonException if the setup's rules are invalid
     * @throws StoreException if the storage fails. The match may have been created even so.
     */
    public <C, E, V> Match<C, E, V> create(String id, GameType<C, E, V> type, MatchSetup setup) {
        int players = requireNonNull(setup, "setup").occupants.size();
        return create(id, type, setup, requireNonNull(type, "type").table(players, setup.rules));
    }

    /**
     * Creates and stores a match that continues from a save. The match uses the save's rules, and ignores the setup's
     * rules. In all other ways this method is the same as {@link #create(String, GameType, MatchSetup)}.
     *
     * <p>A save has no occupants and no time limits, so those come from the setup. The clocks start afresh, unless you
     * set {@link MatchSetup#timeLeft timeLeft}.
     *
     * @throws SaveException if the save cannot be read
     * @throws IllegalArgumentException for the same reasons as with a new game, or if the save has a different number
     *     of seats from the setup, or exceeds a match's limits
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
     * Returns the match with this id, when you know which game it is.
     *
     * @throws NoSuchElementException if no match has this id
     * @throws IllegalArgumentException if the match is of another game
     * @throws SaveException if the match's log is damaged
     */
    public <C, E, V> Match<C, E, V> match(String id, GameType<C, E, V> type) {
        return matches.match(requireNonNull(id, "id"), requireNonNull(type, "type"));
    }

    /**
     * Returns the match with this id, whichever game it is. The result is empty if no match has this id.
     *
     * @throws SaveException if the match's log is damaged, or is of a game that this host does not serve
     */
    public Optional<Match<?, ?, ?>> find(String id) {
        return matches.find(requireNonNull(id, "id"));
    }

    /**
     * Deletes a match from the storage, and frees its id. This works even if the match's log is damaged.
     *
     * <p>The match's {@linkplain Match#watch watchers} run once more, on every server. Subscribers on other servers may
     * miss the last moves. A {@link Match} that you have kept then throws {@link NoSuchElementException}.
     *
     * @return false if no match had this id
     */
    public boolean delete(String id) {
        return matches.delete(requireNonNull(id, "id"));
    }

    /**
     * Makes this server read a match's changes now, instead of at its next poll. Call this method with each id that
     * another server {@linkplain Builder#announcer announces}. It does not block, and it ignores a match that is not in
     * memory.
     */
    public void refresh(String id) {
        matches.refresh(requireNonNull(id, "id"));
    }

    /**
     * Does all the work that is due, on the calling thread. The host reads other servers' changes, times out late
     * players, and makes bots' moves. This method throws nothing.
     *
     * <p>The host does this work by itself, so you need this method mainly in tests that set the
     * {@linkplain Builder#clock clock}. Listeners still run on the scheduler, and may run after this method returns.
     */
    public void advance() {
        poller.advance();
    }

    /**
     * Stops the bots, clocks and subscriptions on this server, and lets the {@linkplain Builder#listener listener}
     * finish. After that, an attempt to change a match throws {@link IllegalStateException}.
     *
     * <p>The storage and the scheduler stay open. Close them after the host.
     */
    @Override
    public void close() {
        poller.close();
    }

    /** A builder for a {@link Host}. Every option has a default. A builder is not thread-safe. */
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

        /**
         * Sets the clock that times the matches. The default is the system clock.
         *
         * <p>The servers' clocks do not need to agree, because all hosts follow the clock that is furthest ahead.
         */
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
         * Sets the function that gives each match its random source, from the match's id. By default every match uses
         * {@link RandomSource#secure()}.
         *
         * <p>For draws that can be audited, return {@link RandomSource#keyed} with a secret that you store for that
         * match alone. The function is called each time that a match is created or loaded, so give every server the
         * same function.
         */
        public Builder random(Function<String, RandomSource> sourceOfMatch) {
            this.random = requireNonNull(sourceOfMatch, "sourceOfMatch");
            return this;
        }

        /**
         * Restricts the host to these games. By default a host serves {@link GameType#all}, and any other game type
         * that you pass to one of its methods. Give every server the same games.
         */
        public Builder games(GameType<?, ?, ?>... types) {
            this.games = Optional.of(List.of(types));
            return this;
        }

        /**
         * Replaces a game's bots with your own, such as Barbarossa bots with your own topic list. By default the bots
         * come from {@link GameType#bot}. Give every server the same function.
         *
         * @param botOfLevel takes one of the game's bot levels and the match's language, and returns a new bot
         */
        public <C, E, V> Builder bots(GameType<C, E, V> type, BiFunction<String, Locale, Bot<C, E, V>> botOfLevel) {
            bots.put(type.name(), requireNonNull(botOfLevel, "botOfLevel"));
            return this;
        }

        /**
         * Sets one listener for the moves of all matches. Use it for "your turn" messages and for ratings. By default
         * there is no listener.
         *
         * <p>Only the server that stores a version calls its listener. It does so once, with the spectator's update.
         * The calls run on the scheduler, one at a time and in order for each match. The match may have moved on by the
         * time of the call.
         *
         * <p>The listener is not called for an erasure, so it sees each game end only once. It is also not called for
         * the past of a match that was created from a save, so announce the first turn of such a match yourself.
         *
         * <p><b>The listener can miss versions</b>, if the server crashes or the match is deleted before the call. A
         * crash does not lose the moves themselves. If you must never miss a result, keep your own list of unfinished
         * matches, and check their outcomes from time to time.
         */
        public Builder listener(BiConsumer<Match<?, ?, ?>, Update<?, ?>> listener) {
            this.listener = Optional.of(listener);
            return this;
        }

        /**
         * Sets a callback that lets other servers learn of changes at once. The host calls it on the scheduler, with
         * the id of each match that this server has changed. Publish the id on your own message bus, and have the other
         * servers pass the id to {@link Host#refresh}.
         *
         * <p>By default, or if a message is lost, the other servers learn of the change at their next poll. That takes
         * up to about a quarter of a second.
         */
        public Builder announcer(Consumer<String> announcer) {
            this.announcer = Optional.of(announcer);
            return this;
        }

        /**
         * Opens a host, which runs its polls, clocks, bots and listeners on this scheduler. A slow listener or bot
         * occupies one thread, so give the scheduler several threads.
         */
        public Host open(ScheduledExecutorService scheduler) {
            requireNonNull(scheduler, "scheduler");
            return new Host(new HostOptions(
                    storage, scheduler, clock, realTime, random, games, new HashMap<>(bots), listener, announcer));
        }
    }
}
