package dev.facedown.examples.web.room;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Directory;
import dev.facedown.examples.web.store.Directory.Link;
import dev.facedown.examples.web.store.Directory.Place;
import dev.facedown.table.Seat;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.Match;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Sets tables, and lets this server's visitors at one table share a room. */
public final class Rooms {
    private static final int MAX_SOCKETS_PER_LINK = 100;

    /** How late a room may learn of what is not in its match: presence, and other servers' claims and rematches. */
    private static final Duration STALE = Duration.ofSeconds(2);

    final Directory directory;
    final Clock clock;
    final Presence presence;
    private final Host host;
    private final Duration botPause;

    /** Visitors come and go inside {@code compute}, so that a room is here for just as long as it has any. */
    private final Map<String, Room<?, ?, ?>> visited = new ConcurrentHashMap<>();

    public Rooms(Host host, Database database, Clock clock, Duration botPause) {
        this.host = host;
        this.directory = new Directory(database);
        this.presence = new Presence(database, directory, clock);
        this.clock = clock;
        this.botPause = botPause;
    }

    /**
     * Stores whatever is missing of a table. If that fails halfway, nobody has been given a link to it.
     *
     * @param seenAt when each person was last connected
     * @param standIns the seats that a bot plays until their person comes
     */
    void create(String id, TableSetup setup, Map<Seat, Long> seenAt, List<Link> links, Set<Seat> standIns) {
        directory.create(id, setup.toJson(), seenAt, links);
        try {
            host.create(id, setup.type(), setup.match(standIns).botPause(botPause));
        } catch (IllegalStateException refused) {
            // If it is there, another player was quicker.
            if (host.find(id).isEmpty()) {
                throw refused;
            }
        }
    }

    /** Returns a table's room, up to date. */
    Room<?, ?, ?> get(String id) {
        Room<?, ?, ?> room = find(id);
        room.reload();
        return room;
    }

    /** Returns the visitor's room, which tells them of every change until they {@link #leave}. */
    public Room<?, ?, ?> enter(Visitor visitor) {
        Room<?, ?, ?> found = find(visitor.link().tableId());
        Room<?, ?, ?> room = visited.compute(visitor.link().tableId(), (id, known) -> {
            Room<?, ?, ?> shared = known != null ? known : found;
            if (shared.visitors.stream()
                            .filter(other -> other.link().equals(visitor.link()))
                            .count()
                    >= MAX_SOCKETS_PER_LINK) {
                throw new ApiException(ApiException.Code.TOO_MANY, "socket.tooManySockets", MAX_SOCKETS_PER_LINK);
            }
            shared.visitors.add(visitor);
            return shared;
        });
        try {
            room.followIfVisited();
            room.reload().require(visitor.link());
            if (visitor.link().viewer() instanceof Seat seat) {
                presence.arrive(new Place(room.match.id(), seat));
            }
        } catch (RuntimeException failure) {
            leave(room, visitor);
            throw failure;
        }
        return room;
    }

    public void leave(Room<?, ?, ?> room, Visitor visitor) {
        visited.computeIfPresent(room.match.id(), (id, shared) -> {
            shared.visitors.remove(visitor);
            return shared.visitors.isEmpty() ? null : shared;
        });
        room.followIfVisited();
    }

    /** Stores who is connected, and updates the rooms that have been quiet. Call it about once a second. */
    public void tick() {
        Set<Place> here = new HashSet<>();
        visited.forEach((id, room) ->
                room.setup.people().stream().filter(room::isHere).forEach(seat -> here.add(new Place(id, seat))));
        try {
            presence.store(here);
        } finally {
            // Even a full or locked database can be read.
            visited.values().stream().filter(room -> room.isOlderThan(STALE)).forEach(Room::reload);
        }
    }

    private Room<?, ?, ?> find(String id) {
        // This also catches up with the other servers, which a client may have come from.
        Match<?, ?, ?> match =
                host.find(id).orElseThrow(() -> new ApiException(ApiException.Code.NOT_FOUND, "socket.noOpening"));
        Room<?, ?, ?> known = visited.get(id);
        return known != null
                ? known
                : new Room<>(match, TableSetup.fromJson(directory.setupJson(id).orElseThrow()), this);
    }
}
