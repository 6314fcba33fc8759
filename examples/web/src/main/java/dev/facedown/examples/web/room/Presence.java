package dev.facedown.examples.web.room;

import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Directory;
import dev.facedown.examples.web.store.Directory.Person;
import dev.facedown.examples.web.store.Directory.Place;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Who is connected to any server. Each server holds a lease for its own people, which runs out if it dies. */
final class Presence {
    private static final long LEASE_MILLIS = 25_000;
    private static final long RENEW_MILLIS = 10_000;

    /** Servers that write the same rows in one order cannot deadlock. */
    private static final Comparator<Place> LOCK_ORDER =
            Comparator.comparing(Place::tableId).thenComparing(Place::seat);

    private final Database database;
    private final Directory directory;
    private final Clock clock;

    /** When each of this server's leases was written. */
    private final Map<Place, Long> leasedAt = new HashMap<>();

    /** Who has joined since the last {@link #store}, though they may have left again. */
    private final Set<Place> arrivals = ConcurrentHashMap.newKeySet();

    Presence(Database database, Directory directory, Clock clock) {
        this.database = database;
        this.directory = directory;
        this.clock = clock;
    }

    void arrive(Place place) {
        arrivals.add(place);
    }

    boolean isConnected(Place place, Person person) {
        return arrivals.contains(place) || person.seenAt() > clock.millis();
    }

    /** Time before a restart or a failure of the database does not count, since nobody could connect then. */
    boolean hasBeenGone(Person person, Duration time) {
        return clock.millis() - Math.max(person.seenAt(), database.upSince()) >= time.toMillis();
    }

    /** Stores who has come and gone, given who is on this server now. */
    void store(Set<Place> connected) {
        Set<Place> arrived = Set.copyOf(arrivals);
        Set<Place> here = new HashSet<>(connected);
        here.addAll(arrived);
        long now = clock.millis();
        Map<Place, Long> changes = new TreeMap<>(LOCK_ORDER);
        leasedAt.keySet().stream().filter(place -> !here.contains(place)).forEach(place -> changes.put(place, now));
        here.stream()
                .filter(place -> Math.abs(now - leasedAt.getOrDefault(place, 0L)) >= RENEW_MILLIS)
                .forEach(place -> changes.put(place, now + LEASE_MILLIS));
        if (!changes.isEmpty()) {
            directory.setSeenAt(changes);
            changes.keySet().forEach(place -> leasedAt.put(place, now));
            leasedAt.keySet().retainAll(here);
        }
        arrivals.removeAll(arrived);
    }
}
