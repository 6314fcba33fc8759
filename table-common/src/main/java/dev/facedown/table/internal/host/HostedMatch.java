package dev.facedown.table.internal.host;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.GameType;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Subscription;
import dev.facedown.table.Table;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.internal.host.log.Fact;
import dev.facedown.table.internal.host.log.Heartbeat;
import dev.facedown.table.internal.host.log.Timing;
import dev.facedown.table.internal.table.Seats;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Match}. It holds nothing of the match, and has it loaded for each call. */
final class HostedMatch<C, E, V> implements Match<C, E, V> {
    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = Match.class;

    final Matches matches;
    private final String id;
    private final GameType<C, E, V> type;

    /** The revision that created it, which a later match with the same id does not share. */
    private final long created;

    private final Table<C, E, V> table = new HostedTable<>(this);

    HostedMatch(Matches matches, String id, GameType<C, E, V> type, long created) {
        this.matches = matches;
        this.id = id;
        this.type = type;
        this.created = created;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public GameType<C, E, V> type() {
        return type;
    }

    @Override
    public Table<C, E, V> table() {
        return table;
    }

    @Override
    public List<Occupant> occupants() {
        return read(MatchState::occupants);
    }

    @Override
    public Set<Seat> standIns() {
        return read(MatchState::standIns);
    }

    @Override
    public boolean isPaused() {
        return read(MatchState::isPaused);
    }

    @Override
    public Map<Seat, Instant> deadlines() {
        return readClocks((state, uptime) -> {
            Heartbeat beat = uptime.beat();
            Map<Seat, Instant> deadlines = new LinkedHashMap<>();
            state.deadlines(beat).forEach((seat, deadline) -> deadlines.put(seat, uptime.instant(deadline, beat)));
            return Collections.unmodifiableMap(deadlines);
        });
    }

    @Override
    public Duration bankLeft(Seat seat) {
        return readClocks((state, uptime) -> {
            Seats.requirePresent(seat, state.table.players());
            return Duration.ofMillis(state.bankLeft(seat, uptime.now()));
        });
    }

    @Override
    public boolean pause() {
        return setPaused(true, Optional.empty());
    }

    @Override
    public boolean pause(Seat by) {
        return setPaused(true, Optional.of(by));
    }

    @Override
    public boolean resume() {
        return setPaused(false, Optional.empty());
    }

    @Override
    public boolean resume(Seat by) {
        return setPaused(false, Optional.of(by));
    }

    private boolean setPaused(boolean paused, Optional<Seat> by) {
        by.ifPresent(seat -> Seats.requirePresent(seat, table.players()));
        return append(
                paused ? new Fact.Paused(by) : new Fact.Resumed(by), "pauses", state -> state.isPaused() != paused);
    }

    @Override
    public Optional<Seat> pauseChangedBy() {
        return read(MatchState::pauseChangedBy);
    }

    @Override
    public boolean extend(Seat seat, Duration time) {
        long millis = Timing.millis(time, "the time");
        return append(new Fact.Extended(requireNonNull(seat, "seat"), millis), "extensions", state -> millis > 0);
    }

    @Override
    public boolean seat(Seat seat, Occupant occupant) {
        Seating.requireKnown(type, requireNonNull(occupant, "occupant"));
        return append(
                new Fact.Seated(requireNonNull(seat, "seat"), occupant),
                "substitutions",
                state -> state.seating.hasStandIn(seat)
                        || !state.occupants().get(seat.index()).equals(occupant));
    }

    private boolean append(Fact fact, String kind, Predicate<MatchState<C, E, V>> changesAnything) {
        return change(match -> {
            if (fact instanceof Fact.AboutSeat about) {
                Seats.requirePresent(about.seat(), match.state.table.players());
            }
            if (match.state.table.isOver() || !changesAnything.test(match.state)) {
                return false;
            } else if (!match.state.limits.allowsChange(fact)) {
                throw new IllegalStateException("a match may have no more than " + Limits.CHANGES + " " + kind);
            }
            match.log.append(fact);
            return true;
        });
    }

    @Override
    public boolean rewrite(UnaryOperator<Save> erasure) {
        requireNonNull(erasure, "erasure");
        return change(match -> {
            match.catchUp(); // The function may refuse a save that is behind.
            List<String> lines = Erasures.checked(type, match.state.table.save(), erasure);
            if (lines.size() - 1 == match.state.table.version()) {
                return false;
            }
            match.log.rewrite(lines);
            return true;
        });
    }

    @Override
    public Subscription watch(Runnable listener) {
        requireNonNull(listener, "listener");
        return watchWith(match -> new Signal(matches.host.tasks, listener));
    }

    /** Raises a signal now and after every change, and keeps the match loaded for it. */
    Subscription watchWith(Function<LoadedMatch<C, E, V>, Signal> signalFor) {
        matches.host.requireOpen();
        return use(match -> {
            match.refreshIfPossible();
            Signal signal = signalFor.apply(match);
            match.users.enter();
            match.watchers.add(signal);
            signal.raise();
            AtomicBoolean closed = new AtomicBoolean();
            return () -> {
                if (!closed.getAndSet(true)) {
                    signal.close();
                    match.watchers.remove(signal);
                    match.users.leave();
                }
            };
        });
    }

    <T> T change(Function<LoadedMatch<C, E, V>, T> change) {
        return use(match -> match.change(() -> change.apply(match)));
    }

    <T> T read(Function<MatchState<C, E, V>, T> reading) {
        return use(match -> {
            if (match.watchers.isEmpty()) {
                match.refreshIfPossible();
            }
            return reading.apply(match.state);
        });
    }

    private <T> T readClocks(BiFunction<MatchState<C, E, V>, Uptime, T> reading) {
        Uptime uptime = matches.host.uptime;
        return use(match -> {
            if (match.watchers.isEmpty()) {
                match.refreshIfPossible();
                uptime.glance();
            }
            return reading.apply(match.state, uptime);
        });
    }

    @SuppressWarnings("unchecked") // Its handle equals this one.
    <T> T use(Function<LoadedMatch<C, E, V>, T> work) {
        LoadedMatch<?, ?, ?> match = matches.enter(id, type);
        if (match == null) {
            throw Matches.noMatch(id);
        }
        try {
            if (!equals(match.handle)) {
                match.refreshIfPossible(); // If that is the deleted one of the two, this drops it.
                throw new NoSuchMatch("the match " + id + " was deleted, and a new one has its id");
            }
            return work.apply((LoadedMatch<C, E, V>) match);
        } finally {
            match.users.leave();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HostedMatch<?, ?, ?> that && created == that.created && id.equals(that.id);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(created);
    }

    @Override
    public String toString() {
        return "Match[" + id + "]";
    }
}
