package dev.facedown.table.internal.host;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.facedown.table.SaveException;
import dev.facedown.table.StoreException;
import dev.facedown.table.host.Storage;
import dev.facedown.table.internal.host.log.Heartbeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the storage four times a second: at the heartbeat, at the watched matches, and for due matches that no
 * server has loaded. Its cost does not grow with the stored matches. A poll runs no bot and no listener.
 */
public final class Poller {
    static final long INTERVAL_MILLIS = 250;

    /** How long a due match is left to the servers that have it loaded, before any other may claim it. */
    private static final long OVERDUE_MILLIS = 150;

    /** If the server that claims a match does nothing with it for this long, another may claim it. */
    private static final long LEASE_MILLIS = 5000;

    private static final long DAMAGED_RETRY_MILLIS = 60_000;
    private static final int MOST_CLAIMED = 1000;

    private final Matches matches;
    private final HostContext host;
    private final ReentrantLock lock = new ReentrantLock();
    private final Queue<String> claimed = new ConcurrentLinkedQueue<>();
    private @Nullable Future<?> polls;
    private boolean anyClockRuns;
    private long downtimeTold;
    private boolean failing;

    private Poller(Matches matches) {
        this.matches = matches;
        this.host = matches.host;
    }

    public static Poller start(Matches matches) {
        Poller poller = new Poller(matches);
        // The first beat ends the outage that a restart is, before anyone can ask for a deadline.
        poller.beat();
        poller.polls =
                matches.host.options.scheduler().scheduleWithFixedDelay(poller::tick, 0, INTERVAL_MILLIS, MILLISECONDS);
        return poller;
    }

    /** It is tracked so that {@link #close} waits for it, since the user may close the storage next. */
    private void tick() {
        host.tasks.tracked(
                lock,
                () -> poll(OVERDUE_MILLIS).stream()
                        .filter(behind -> !behind.alarm.hasJustFailed())
                        .forEach(behind -> behind.news.raise()));
    }

    public void advance() {
        int served;
        do {
            poll(0).forEach(behind -> behind.alarm.catchUp());
            for (served = 0; serveClaim(); served++) {}
        } while (served >= MOST_CLAIMED);
        host.tasks.awaitTracked(this::equals); // The scheduler's threads may still be loading what they claimed.
        List.copyOf(matches.loaded()).forEach(match -> match.alarm.runAllDue());
    }

    /** Returns the watched matches that are behind the storage. It throws nothing. */
    private List<LoadedMatch<?, ?, ?>> poll(long overdueMillis) {
        List<LoadedMatch<?, ?, ?>> behind = new ArrayList<>();
        try {
            Locks.run(lock, () -> {
                if (!host.isClosed()) {
                    beat();
                    matches.unloadIdle();
                    matches.loaded().forEach(match -> match.alarm.poll());
                    host.announcer.retry();
                    OptionalLong nextDue = host.logs.nextDue();
                    behind.addAll(watchedAndBehind());
                    claim(nextDue, overdueMillis);
                    failing = false;
                }
            });
        } catch (Throwable failure) {
            // Errors too: a scheduler would swallow one, and never poll again.
            if (!failing && !(failure instanceof StoreException && host.uptime.probe())) {
                host.report("The host could not poll its storage, and will go on trying", failure);
            }
            failing = true;
        }
        return behind;
    }

    private void beat() {
        host.uptime.poll(anyClockRuns);
        Heartbeat beat = host.uptime.beat();
        if (beat.downtime() != downtimeTold) {
            downtimeTold = beat.downtime();
            matches.loaded().forEach(match -> match.watchers.forEach(Signal::raise));
        }
    }

    private List<LoadedMatch<?, ?, ?>> watchedAndBehind() {
        List<LoadedMatch<?, ?, ?>> watched = new ArrayList<>(matches.loaded());
        watched.removeIf(match -> match.watchers.isEmpty());
        if (!watched.isEmpty()) {
            Map<String, Long> stored = host.logs.revisions(
                    watched.stream().map(match -> match.handle.id()).toList());
            watched.removeIf(match -> stored.getOrDefault(match.handle.id(), Storage.ABSENT) == match.revision());
        }
        return watched;
    }

    private void claim(OptionalLong next, long overdueMillis) {
        boolean firstClock = next.isPresent() && !anyClockRuns;
        anyClockRuns = next.isPresent();
        if (firstClock) {
            beat();
        }
        int room = MOST_CLAIMED - claimed.size();
        if (next.orElse(Long.MAX_VALUE) <= host.uptime.now() - overdueMillis && room > 0 && !host.uptime.isDown()) {
            long now = host.uptime.stamp();
            for (String id : host.logs.claim(now - overdueMillis, now + LEASE_MILLIS, room)) {
                claimed.add(id);
                host.tasks.later(() -> host.tasks.tracked(this, this::serveClaim), 0);
            }
        }
    }

    /** Returns false if no claim was waiting. */
    private boolean serveClaim() {
        String id = claimed.poll();
        if (id == null || host.isClosed()) {
            return false;
        }
        try {
            serve(id);
        } catch (Throwable failure) {
            host.report("The match " + id + " is due, but could not be loaded", failure);
        }
        return true;
    }

    private void serve(String id) {
        LoadedMatch<?, ?, ?> match;
        try {
            match = matches.enter(id, null);
        } catch (SaveException damaged) {
            long revision = host.logs.revision(id);
            int length = host.logs.texts(id, 0).size();
            host.logs.setDue(id, revision, length, OptionalLong.of(host.uptime.stamp() + DAMAGED_RETRY_MILLIS));
            throw damaged;
        }
        if (match != null) {
            try {
                match.alarm.runLeased();
            } finally {
                match.users.leave();
            }
        }
    }

    public void close() {
        if (host.isClosed()) {
            return;
        }
        host.close();
        if (polls != null) {
            polls.cancel(false);
        }
        matches.loaded().forEach(match -> match.forgetWatchers(Signal::close));
        host.uptime.beatForTheLastTime();
        host.tasks.awaitTracked(any -> true);
        host.announcer.finish();
    }
}
