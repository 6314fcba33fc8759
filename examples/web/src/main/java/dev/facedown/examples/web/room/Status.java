package dev.facedown.examples.web.room;

import static java.util.Objects.requireNonNull;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.store.Directory.Link;
import dev.facedown.examples.web.store.Directory.Person;
import dev.facedown.table.Seat;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A table at one moment, as all its sockets on this server show it. The people were read at most
 * {@link Room#TOKEN_LEASE} before the version. So once a claim has been answered, the old link sees no further move.
 *
 * @param rematch whether a player has set the next table
 */
public record Status(
        long version, Map<Seat, Instant> deadlines, Map<Seat, Person> people, Company company, boolean rematch) {

    /** Who is at the table, and who has paused or resumed it. */
    public record Company(List<Attendance> seats, boolean paused, Optional<Seat> by) {}

    /**
     * Where a seat's person is. All is false for a bot's own seat.
     *
     * @param away whether they have been disconnected for so long that the others may give the seat to a bot
     * @param standIn whether a bot plays for them
     */
    public record Attendance(boolean connected, boolean away, boolean standIn) {}

    /** Returns this status, or throws if the link is spent. */
    public Status require(Link link) {
        if (isSpent(link)) {
            throw new ApiException(ApiException.Code.SPENT, "socket.spent");
        }
        return this;
    }

    boolean isSpent(Link link) {
        return link.viewer() instanceof Seat seat
                && !link.tokenHash().equals(requireNonNull(people.get(seat)).tokenHash());
    }

    Attendance of(Seat seat) {
        return company.seats.get(seat.index());
    }
}
