package dev.facedown.examples.web.room;

import static java.util.stream.Collectors.toMap;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.store.Directory.Link;
import dev.facedown.examples.web.store.Directory.Person;
import dev.facedown.examples.web.store.Tokens;
import dev.facedown.table.StoreException;
import dev.facedown.table.Viewer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Gives out tokens. A seat has one at a time: first its invitation, and then the one of the device that claimed it. */
public final class Links {
    private final Rooms rooms;

    public Links(Rooms rooms) {
        this.rooms = rooms;
    }

    /** Returns where a token leads, even if it is spent. */
    public Link find(String token) {
        return rooms.directory
                .findLink(Tokens.hash(token))
                .orElseThrow(() -> new ApiException(ApiException.Code.NOT_FOUND, "socket.noTable"));
    }

    /** Sets a new table, and returns a token for each person and for the spectators. */
    public Map<Viewer, String> invite(TableSetup setup) {
        String id = UUID.randomUUID().toString();
        Map<Viewer, String> tokens = new HashMap<>(Map.of(Viewer.spectator(), Tokens.generate()));
        setup.people().forEach(seat -> tokens.put(seat, Tokens.generate()));
        List<Link> links = tokens.entrySet().stream()
                .map(token -> new Link(Tokens.hash(token.getValue()), id, token.getKey()))
                .toList();
        long now = rooms.clock.millis();
        rooms.create(id, setup, setup.people().stream().collect(toMap(seat -> seat, seat -> now)), links, Set.of());
        return tokens;
    }

    /**
     * Swaps a seat's token for one that only the device with this secret has, unless it is that device's already. The
     * new token follows from the old one and the secret, so a device that missed the answer can ask again.
     *
     * @param beforeSwap may refuse, by throwing
     */
    public String claim(String token, String secret, Runnable beforeSwap) {
        Link link = find(token);
        Person person = rooms.directory.people(link.tableId()).get(link.viewer());
        if (person == null || Tokens.hash(token + secret).equals(person.claimHash())) {
            return token;
        }
        String claimed = Tokens.claimed(token, secret);
        if (link.tokenHash().equals(person.tokenHash())) {
            beforeSwap.run();
            rooms.directory.swap(link, Tokens.hash(claimed), Tokens.hash(claimed + secret));
        }
        // The new status also sends away the old token's sockets.
        rooms.get(link.tableId()).status().require(new Link(Tokens.hash(claimed), link.tableId(), link.viewer()));
        awaitLeases();
        return claimed;
    }

    /** Until their leases run out, other servers may still take the old token. */
    private static void awaitLeases() {
        try {
            Thread.sleep(Room.TOKEN_LEASE.toMillis());
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new StoreException("the server is stopping", stopping);
        }
    }
}
