package dev.facedown.table.internal.host;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.GameType;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.Storage;
import dev.facedown.table.internal.host.log.Entry;
import dev.facedown.table.internal.host.log.Fact;
import dev.facedown.table.internal.host.storage.OwnLogs;
import dev.facedown.table.internal.table.RequestChecks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Creates, loads, unloads and deletes a host's matches. */
public final class Matches {
    private static final int MAX_ID_LENGTH = 255;

    // A match that nobody uses or watches, and that is not about to be due, is kept only a while, and only so many are.
    private static final long DUE_SOON_MILLIS = 5000;
    private static final long IDLE_MILLIS = 30_000;
    private static final int MOST_IDLE = 1000;

    final HostContext host;
    private final Map<String, GameType<?, ?, ?>> types = new ConcurrentHashMap<>();
    private final Map<String, LoadedMatch<?, ?, ?>> loaded = new ConcurrentHashMap<>();
    private final FailedLoads failedLoads = new FailedLoads();
    private final AtomicLong loads = new AtomicLong();

    public Matches(HostOptions options) {
        host = new HostContext(options);
        options.games().orElseGet(GameType::all).forEach(type -> types.put(type.name(), type));
    }

    static NoSuchMatch noMatch(String id) {
        return new NoSuchMatch(isAllowed(id) ? "no match has the id " + id : "no match can have that id");
    }

    private static boolean isAllowed(String id) {
        return RequestChecks.isStorable(id, MAX_ID_LENGTH) && !id.equals(OwnLogs.HEARTBEAT);
    }

    public <C, E, V> Match<C, E, V> create(
            String id,
            GameType<C, E, V> given,
            Fact.Created created,
            Map<Seat, Long> timeLeft,
            Table.Builder<C, E, V> game) {
        host.requireOpen();
        if (!isAllowed(id)) {
            throw new IllegalArgumentException("a match's id needs 1 to " + MAX_ID_LENGTH
                    + " characters of valid Unicode with no control character, and cannot be " + OwnLogs.HEARTBEAT);
        }
        GameType<C, E, V> type = served(given);
        created.occupants().forEach(occupant -> Seating.requireKnown(type, occupant));
        Table<C, E, V> table = game.random(host.options.random().apply(id)).open();
        List<Fact> facts = opening(created, table);
        timeLeft.forEach((seat, millis) -> facts.add(new Fact.TimeLeft(seat, millis)));
        List<Entry> log = Entry.of(0, host.uptime.newRevision(), host.uptime.stamp(), 0, facts);
        LoadedMatch<C, E, V> match = newMatch(id, type, log);
        try {
            if (!host.logs.write(id, Storage.ABSENT, log, match.state.nextDue(host.uptime.beat()))) {
                throw new IllegalStateException("a match already has the id " + id);
            }
        } catch (StoreException mayBeStored) {
            tellOfOpening(match, table.version() == 0); // The announcer finds out whether it was.
            throw mayBeStored;
        }
        LoadedMatch<?, ?, ?> deleted = loaded.get(id);
        if (deleted != null && !deleted.handle.equals(match.handle)) {
            forget(deleted.handle);
        }
        Alarm alarm = register(match).alarm;
        tellOfOpening(match, table.version() == 0);
        alarm.set();
        return match.handle;
    }

    private void tellOfOpening(LoadedMatch<?, ?, ?> match, boolean isNewGame) {
        if (isNewGame) {
            host.announcer.stored(match.handle, 0);
        }
    }

    private static List<Fact> opening(Fact.Created created, Table<?, ?, ?> table) {
        List<String> lines = Limits.lines(table.save());
        if (table.players() != created.occupants().size()) {
            throw new IllegalArgumentException("the save has " + table.players() + " seats, and the setup has "
                    + created.occupants().size());
        } else if (table.version() > Limits.MOVES || Limits.bytes(lines) > Limits.BYTES) {
            throw new IllegalArgumentException("a match may have " + Limits.MOVES + " moves and " + Limits.BYTES
                    + " bytes, and the save has more");
        }
        List<Fact> facts = new ArrayList<>(List.of(created));
        lines.forEach(line -> facts.add(new Fact.Moved(line)));
        return facts;
    }

    @SuppressWarnings("unchecked") // Types with one name are one game.
    public <C, E, V> Match<C, E, V> match(String id, GameType<C, E, V> type) {
        served(type);
        Match<?, ?, ?> match = find(id).orElseThrow(() -> noMatch(id));
        if (!match.type().name().equals(type.name())) {
            throw new IllegalArgumentException(
                    "the match " + id + " is of " + match.type().name() + ", and not of " + type.name());
        }
        return (Match<C, E, V>) match;
    }

    public Optional<Match<?, ?, ?>> find(String id) {
        LoadedMatch<?, ?, ?> known = loaded.get(id);
        try {
            if (known != null) {
                known.handle.use(match -> {
                    match.refreshIfPossible();
                    return match;
                });
                return Optional.of(known.handle);
            }
        } catch (NoSuchMatch deleted) {
            // A new match may have its id by now.
        }
        LoadedMatch<?, ?, ?> match = enter(id, null);
        if (match == null) {
            return Optional.empty();
        }
        match.users.leave();
        return Optional.of(match.handle);
    }

    /** Works on a damaged log too, since it reads the entries only after it has lost a race. */
    public boolean delete(String id) {
        host.requireOpen();
        LoadedMatch<?, ?, ?> match = loaded.get(id);
        boolean existed = isAllowed(id) && deleteLog(id);
        if (match != null) {
            forget(match.handle);
        }
        return existed;
    }

    private boolean deleteLog(String id) {
        host.uptime.requireWritable();
        long revision = host.logs.revision(id);
        if (revision == Storage.ABSENT) {
            return false;
        }
        while (!host.logs.write(id, revision, List.of(), OptionalLong.empty())) {
            List<Entry> log = host.logs.read(id, 0);
            long seen = revision;
            if (log.stream().noneMatch(entry -> entry.revision() == seen)) {
                break; // It is gone, and a new match under its id is not this call's to delete.
            }
            revision = log.get(log.size() - 1).revision();
        }
        host.announcer.changed(id);
        return true;
    }

    public void refresh(String id) {
        LoadedMatch<?, ?, ?> match = loaded.get(id);
        if (match != null) {
            match.news.raise();
        }
    }

    Collection<LoadedMatch<?, ?, ?>> loaded() {
        return loaded.values();
    }

    /** Returns a match that stays loaded until its user leaves, or null if there is none. */
    @Nullable
    LoadedMatch<?, ?, ?> enter(String id, @Nullable GameType<?, ?, ?> likelyType) {
        while (true) {
            LoadedMatch<?, ?, ?> match = loaded.get(id);
            if (match == null) {
                // With a lock here, callers would wait in turn for a failing storage. Of two loads, one is kept.
                List<Entry> log = isAllowed(id) ? read(id) : List.of();
                if (log.isEmpty()) {
                    return null;
                }
                match = register(newMatch(id, typeOf(log.get(0), likelyType), log));
            }
            if (match.users.enter()) {
                return match;
            }
            loaded.remove(id, match);
        }
    }

    private List<Entry> read(String id) {
        try {
            return host.logs.read(id, 0);
        } catch (StoreException failure) {
            failedLoads.add(id, host.uptime.now());
            throw failure;
        }
    }

    private <C, E, V> LoadedMatch<C, E, V> newMatch(String id, GameType<C, E, V> type, List<Entry> log) {
        return new LoadedMatch<>(new HostedMatch<>(this, id, type, log.get(0).revision()), log, host);
    }

    private LoadedMatch<?, ?, ?> register(LoadedMatch<?, ?, ?> match) {
        if (loads.incrementAndGet() % MOST_IDLE == 0) {
            unloadIdle(); // Polls do this too, but may not keep up with a burst.
        }
        match.alarm.reckon();
        if (failedLoads.mayHaveCostAMove(match)) {
            match.oweGrace();
        }
        LoadedMatch<?, ?, ?> first = loaded.putIfAbsent(match.handle.id(), match);
        return first != null ? first : match;
    }

    /** Drops a match that has been deleted. Its watchers run once more, so that they can find out. */
    void forget(HostedMatch<?, ?, ?> handle) {
        LoadedMatch<?, ?, ?> match = loaded.get(handle.id());
        if (match != null && match.handle.equals(handle) && loaded.remove(handle.id(), match)) {
            match.forgetWatchers(Signal::raise);
        }
    }

    /** During an outage only the excess goes, so that the rest can still be read. */
    void unloadIdle() {
        record Idle(LoadedMatch<?, ?, ?> match, long millis) {}
        long soon = host.uptime.now() + DUE_SOON_MILLIS;
        long now = host.options.realTime().getAsLong();
        List<Idle> idle = new ArrayList<>();
        for (LoadedMatch<?, ?, ?> match : loaded.values()) {
            if (match.users.isEmpty() && !match.alarm.isDueBy(soon)) {
                idle.add(new Idle(match, Math.abs(now - match.users.leftAt())));
            }
        }
        if (idle.size() > MOST_IDLE) {
            idle.sort(Comparator.comparingLong(Idle::millis));
        }
        for (int rank = 0; rank < idle.size(); rank++) {
            LoadedMatch<?, ?, ?> match = idle.get(rank).match;
            boolean expired = idle.get(rank).millis > IDLE_MILLIS && !host.uptime.isDown();
            if ((expired || rank >= MOST_IDLE) && match.users.unload()) {
                loaded.remove(match.handle.id(), match);
            }
        }
    }

    @SuppressWarnings("unchecked") // Types with one name are one game.
    private <C, E, V> GameType<C, E, V> served(GameType<C, E, V> given) {
        if (host.options.games().isEmpty()) {
            types.put(given.name(), given);
            return given;
        } else if (!types.containsKey(given.name())) {
            throw new IllegalArgumentException(notServed(given.name()));
        }
        return (GameType<C, E, V>) requireNonNull(types.get(given.name()));
    }

    private GameType<?, ?, ?> typeOf(Entry first, @Nullable GameType<?, ?, ?> likely) {
        String name = ((Fact.Created) first.fact()).game();
        GameType<?, ?, ?> type = likely != null && likely.name().equals(name) ? likely : types.get(name);
        if (type == null) {
            throw new SaveException(1, SaveException.OTHER_GAME, notServed(name));
        }
        return type;
    }

    private String notServed(String name) {
        return "this host serves " + new TreeSet<>(types.keySet()) + ": add " + name + " to its builder's games";
    }
}
