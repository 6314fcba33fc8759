package dev.facedown.examples.web.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.store.Directory.Link;
import dev.facedown.examples.web.store.Tokens;
import dev.facedown.table.Seat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * The tables that follow finished ones. A rematch's id follows from the old table's, so players who ask at once, on any
 * servers, set one table. Each new token follows from the old token, so asking twice gives the same link.
 */
public final class Rematches {
    private final Rooms rooms;

    public Rematches(Rooms rooms) {
        this.rooms = rooms;
    }

    static String idAfter(String tableId) {
        return UUID.nameUUIDFromBytes(("rematch " + tableId).getBytes(UTF_8)).toString();
    }

    /**
     * Gives the holder of a token the same place at the next table, and returns their token there.
     *
     * @param beforeNewTable may refuse, by throwing
     */
    public String join(String token, Link link, Runnable beforeNewTable) {
        Room<?, ?, ?> old = rooms.get(link.tableId());
        old.status().require(link);
        if (!old.match.table().isOver()) {
            throw ApiException.badRequest("http.notOver");
        } else if (!old.status().rematch()) {
            if (!(link.viewer() instanceof Seat)) {
                throw new ApiException(ApiException.Code.SPECTATOR, "http.spectatorRematch");
            }
            beforeNewTable.run();
        }
        String id = idAfter(link.tableId());
        create(id, old);
        old.reload();

        String next = Tokens.following(token);
        Link given = new Link(Tokens.hash(next), id, link.viewer());
        rooms.directory.addLink(given);
        if (rooms.directory.findLink(given.tokenHash()).isEmpty()) {
            throw new ApiException(ApiException.Code.SPENT, "http.rematchTaken");
        } else if (link.viewer() instanceof Seat seat) {
            Room<?, ?, ?> room = rooms.get(id);
            if (!room.status().isSpent(given)) {
                room.takeBack(seat);
            }
        }
        return next;
    }

    /** Nobody has to wait again for a player who has gone, and a bot that stood in for one plays on. */
    private void create(String id, Room<?, ?, ?> old) {
        Status status = old.status();
        long now = rooms.clock.millis();
        Map<Seat, Long> seenAt = new HashMap<>();
        status.people()
                .forEach((seat, person) -> seenAt.put(seat, status.of(seat).connected() ? now : person.seenAt()));
        Set<Seat> standIns = old.setup.people().stream()
                .filter(seat -> status.of(seat).standIn() && !status.of(seat).connected())
                .collect(toSet());
        rooms.create(id, old.setup, seenAt, List.of(), standIns);
    }
}
