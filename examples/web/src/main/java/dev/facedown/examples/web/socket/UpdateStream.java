package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.room.Room;
import dev.facedown.examples.web.room.Status;
import dev.facedown.examples.web.store.Directory.Link;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the next message that a socket has yet to hear. The table is the queue, so a slow client buffers nothing. */
final class UpdateStream<C, E, V> implements Supplier<Optional<String>> {
    /** A client that is further behind than this gets events without views. */
    private static final int MAX_LAG = 16;

    private static final int MAX_HISTORY_ENTRIES = 100;

    private final Room<C, E, V> room;
    private final Link link;
    private final JoinOptions options;
    private final ServerMessages<C, E, V> messages;

    /** Earlier versions are sent as history, without views. */
    private final long versionAtJoin;

    // What the client has been sent.
    private long version;
    private Map<Seat, Instant> deadlines;
    private Status.@Nullable Company company;
    private boolean rematch;

    /** The last update that the client has whole, if it wants the next as a patch. */
    private @Nullable Update<E, V> patchBase;

    UpdateStream(Room<C, E, V> room, Link link, JoinOptions options, ServerMessages<C, E, V> messages, Status atJoin) {
        this.room = room;
        this.link = link;
        this.options = options;
        this.messages = messages;
        this.versionAtJoin = atJoin.version();
        this.version = options.after();
        this.deadlines = atJoin.deadlines();
    }

    /** Throws once the link is spent. */
    @Override
    public Optional<String> get() {
        Status status = room.status().require(link);
        if (options.status() && !status.company().equals(company)) {
            company = status.company();
            return Optional.of(messages.status(company));
        } else if (version < status.version()) {
            return Optional.of(nextVersions(status));
        } else if (!status.deadlines().equals(deadlines)) {
            deadlines = status.deadlines();
            return Optional.of(messages.timers(status));
        } else if (status.rematch() && !rematch) {
            rematch = true;
            return Optional.of(ServerMessages.rematch());
        }
        return Optional.empty();
    }

    private String nextVersions(Status status) {
        long next = version + 1;
        if (next < versionAtJoin || status.version() - next > MAX_LAG) {
            version = Math.min(status.version() - 1, version + MAX_HISTORY_ENTRIES);
            return messages.history(next, version);
        }
        version = next;
        deadlines = status.deadlines();
        Update<E, V> update = room.match.table().updateAt(link.viewer(), next);
        String message =
                patchBase == null ? messages.update(update, status) : messages.patch(patchBase, update, status);
        patchBase = options.patches() ? update : null;
        return message;
    }
}
