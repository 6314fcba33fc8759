package dev.facedown.examples.web;

import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Subscription;
import dev.facedown.table.Viewer;
import java.util.Locale;
import java.util.Optional;

/** One viewer in one room, from joining until the socket closes. The viewer comes from the link and nowhere else. */
final class Visit<C, E, V> implements AutoCloseable {
    /** A client that is further behind than this gets events without views. */
    private static final int MAX_LAG = 16;

    private static final int HISTORY_ENTRIES = 100;

    private final Room<C, E, V> room;
    private final Viewer viewer;
    private final Messages<C, E, V> messages;
    private final Outbox outbox;
    private final Subscription subscription;

    /** The version at joining: what came before it is history. */
    private final long joinedAt;

    private long sent;

    Visit(Room<C, E, V> room, Viewer viewer, Locale language, long after, Outbox outbox) {
        room.catchUp(); // The client may come from a server that is further on.
        this.joinedAt = room.table.version();
        if (after > joinedAt) {
            throw Refusal.badRequest("$.after: the table is only at version " + joinedAt);
        }
        this.room = room;
        this.viewer = viewer;
        this.messages = new Messages<>(room, viewer, language);
        this.outbox = outbox;
        this.sent = after;
        this.subscription = room.table.subscribe(viewer, update -> outbox.iterate());
    }

    void begin() {
        outbox.reply(messages::hello);
        outbox.follow(this::nextVersions);
    }

    void command(Input message) {
        message.allow("type", "id", "version", "command");
        if (!(viewer instanceof Seat seat)) {
            throw new Refusal(Refusal.Code.SPECTATOR, "a spectator cannot play");
        }
        String id = message.text("id");
        Request<C> request = Request.of(seat, message.read("command", room.game.json()::readCommand))
                .withId(id)
                .withVersion(message.number("version", 0, Integer.MAX_VALUE));
        String result = messages.result(id, room.submit(request));
        outbox.reply(() -> result);
    }

    void look(Input message) {
        message.allow("type", "version");
        int version = message.number("version", 0, (int) room.table.version());
        outbox.reply(() -> messages.past(version));
    }

    /** The table's own history is the queue, so a slow client costs one number. */
    private Optional<String> nextVersions() {
        long latest = room.table.version();
        if (sent == latest) {
            return Optional.empty();
        }
        long next = sent + 1;
        if (next < joinedAt || latest - next > MAX_LAG) {
            sent = Math.min(latest - 1, sent + HISTORY_ENTRIES);
            return Optional.of(messages.history(next, sent));
        }
        sent = next;
        return Optional.of(messages.update(next));
    }

    @Override
    public void close() {
        subscription.close();
    }
}
