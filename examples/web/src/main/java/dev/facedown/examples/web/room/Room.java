package dev.facedown.examples.web.room;

import static java.util.Objects.requireNonNull;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.room.Status.Attendance;
import dev.facedown.examples.web.store.Directory.Person;
import dev.facedown.examples.web.store.Directory.Place;
import dev.facedown.table.Replay;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Subscription;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.Occupant;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A match, with its table's setup and its visitors on this server. The host runs its bots and clocks. */
public final class Room<C, E, V> {
    /**
     * How long one read of the seats' tokens is trusted, which spares most moves a query. A claim waits this long before
     * it answers, so by then no server trusts the token that it spent.
     */
    static final Duration TOKEN_LEASE = Duration.ofMillis(100);

    private static final int SECONDS_AFTER_PAUSE = 10;

    public final Match<C, E, V> match;
    public final TableSetup setup;
    final List<Visitor> visitors = new CopyOnWriteArrayList<>();
    private final Rooms rooms;
    private volatile @Nullable Status status;
    private volatile long loadedAtNanos;
    private @Nullable Subscription watching;

    Room(Match<C, E, V> match, TableSetup setup, Rooms rooms) {
        this.match = match;
        this.setup = setup;
        this.rooms = rooms;
    }

    public Status status() {
        return requireNonNull(status);
    }

    /** Returns the status as the database has it now. */
    public Status reload() {
        update(true);
        return status();
    }

    /** Returns a status that knows of every claim that has been answered, on any server. */
    public Status statusWithPresentTokens() {
        return isOlderThan(TOKEN_LEASE) ? reload() : status();
    }

    public long millisUntil(Instant deadline) {
        return Math.max(0, deadline.toEpochMilli() - rooms.clock.millis());
    }

    /** Plays a request, which also takes the seat back from a bot. The status then has the result's version. */
    public Result<E> submit(Request<C> request) {
        if (status().of(request.seat()).standIn()) {
            try {
                match.seat(request.seat(), TableSetup.PERSON);
            } catch (IllegalStateException tooManyChanges) {
                // The bot stays, but the move still counts.
            }
        }
        Result<E> result = match.table().submit(request);
        update(false);
        return result;
    }

    /**
     * Returns a reader of the game with every secret, or throws if nobody may see them. Each read is new, since a copy
     * would outlive an erasure.
     */
    public Supplier<Replay<C, E, V>> replay() {
        if (!setup.revealSecrets()) {
            throw ApiException.badRequest("socket.noSecrets");
        } else if (!match.table().isOver()) {
            throw ApiException.badRequest("http.notOver");
        }
        return () -> match.type().replay(match.table().save());
    }

    /** Pauses, and tops up a clock that is nearly out, since nobody can be ready the moment another player resumes. */
    public void pause(Seat by) {
        Map<Seat, Instant> deadlines = match.deadlines();
        withinLimits(() -> {
            if (match.pause(by)) {
                deadlines.forEach(this::topUp);
            }
        });
    }

    private void topUp(Seat seat, Instant deadline) {
        long lacking = Math.min(SECONDS_AFTER_PAUSE, setup.turnSeconds()) * 1000L - millisUntil(deadline);
        if (lacking > 0) {
            match.extend(seat, Duration.ofMillis(lacking));
        }
    }

    /** Lets a bot play for someone whom the status shows to be away. */
    public void standIn(Seat seat) {
        if (!status().of(seat).away()) {
            throw ApiException.badRequest("socket.notAway", setup.patience().toSeconds());
        }
        withinLimits(() -> match.seat(seat, setup.standIn()));
    }

    public void takeBack(Seat seat) {
        withinLimits(() -> match.seat(seat, TableSetup.PERSON));
    }

    private static void withinLimits(Runnable change) {
        try {
            change.run();
        } catch (IllegalStateException tooMany) {
            throw ApiException.badRequest("socket.tooManyChanges");
        }
    }

    /** Follows the match for as long as there are visitors. Call it whenever one has come or gone. */
    synchronized void followIfVisited() {
        if (watching == null && !visitors.isEmpty()) {
            watching = match.watch(this::onMatchChanged);
        } else if (watching != null && visitors.isEmpty()) {
            watching.close();
            watching = null;
        }
    }

    private void onMatchChanged() {
        try {
            update(false);
        } catch (StoreException failure) {
            // The status grows stale, so a tick will try again.
        }
    }

    boolean isOlderThan(Duration age) {
        return System.nanoTime() - loadedAtNanos >= age.toNanos();
    }

    /** Takes a new status. It reads the directory if told to reload, or for a new version once the lease is over. */
    private synchronized void update(boolean reload) {
        Status old = status;
        long version;
        Map<Seat, Instant> deadlines;
        do { // A move between the two reads would pair a version with the next one's deadlines.
            version = match.table().version();
            deadlines = match.deadlines();
        } while (version != match.table().version());
        if (reload || old == null || (old.version() != version && mayBeOutOfDate())) {
            long beganAtNanos = System.nanoTime();
            Map<Seat, Person> people = rooms.directory.people(match.id());
            boolean rematch = match.table().isOver()
                    && rooms.directory.setupJson(Rematches.idAfter(match.id())).isPresent();
            status = new Status(version, deadlines, people, company(people), rematch);
            loadedAtNanos = beganAtNanos; // Last, so that whoever finds the lease fresh also finds its status.
        } else {
            status = new Status(version, deadlines, old.people(), company(old.people()), old.rematch());
        }
        if (!status().equals(old)) {
            visitors.forEach(visitor -> visitor.onChange().run());
        }
    }

    /** Returns whether a token may have been spent, or a rematch set, since the directory was read. */
    private boolean mayBeOutOfDate() {
        return isOlderThan(TOKEN_LEASE) || match.table().isOver();
    }

    private Status.Company company(Map<Seat, Person> people) {
        List<Attendance> seats = new ArrayList<>();
        Set<Seat> timedOut = match.standIns();
        for (Occupant occupant : match.occupants()) {
            Seat seat = Seat.of(seats.size());
            Person person = people.get(seat);
            boolean connected =
                    person != null && (isHere(seat) || rooms.presence.isConnected(new Place(match.id(), seat), person));
            seats.add(new Attendance(
                    connected,
                    person != null && !connected && rooms.presence.hasBeenGone(person, setup.patience()),
                    person != null && (occupant.isBot() || timedOut.contains(seat))));
        }
        return new Status.Company(seats, match.isPaused(), match.pauseChangedBy());
    }

    boolean isHere(Seat seat) {
        return visitors.stream()
                .anyMatch(visitor -> visitor.link().viewer().equals(seat)
                        && visitor.isHeard().getAsBoolean());
    }
}
