package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.http.ApiException;
import dev.facedown.examples.web.http.JsonInput;
import dev.facedown.examples.web.room.Hints;
import dev.facedown.examples.web.room.Room;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Subscription;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One socket's subscription to a room, from joining until it closes. The viewer comes from the link, never a message.
 */
final class ViewerSession<C, E, V> implements AutoCloseable {
    /** A client that is further behind than this gets events without views. */
    private static final int MAX_LAG = 16;

    private static final int MAX_HISTORY_ENTRIES = 100;

    private final Room<C, E, V> room;
    private final Viewer viewer;
    private final ServerMessages<C, E, V> messages;
    private final SocketWriter writer;
    private final Subscription subscription;
    private final Subscription timerSubscription;
    private final Subscription rematchSubscription;
    private final AtomicBoolean timersChanged = new AtomicBoolean();

    /** Earlier versions are sent as history, without views. */
    private final long versionAtJoin;

    private final boolean wantsPatches;
    private long lastSentVersion;
    private boolean toldOfRematch;

    /** The last update that the client has whole, if it wants the next as a patch. */
    private @Nullable Update<E, V> patchBase;

    ViewerSession(Room<C, E, V> room, Viewer viewer, JoinOptions options, SocketWriter writer) {
        room.catchUp(); // The client may come from a server that is further on.
        this.versionAtJoin = room.table().version();
        if (options.after() > versionAtJoin) {
            throw ApiException.badRequest("json.versionAhead", "$.after", versionAtJoin);
        }
        this.room = room;
        this.viewer = viewer;
        this.messages = new ServerMessages<>(room, viewer, options);
        this.writer = writer;
        this.wantsPatches = options.patches();
        this.lastSentVersion = options.after();
        this.subscription = room.table().subscribe(viewer, update -> writer.iterate());
        this.timerSubscription = room.onTimersChanged(() -> {
            timersChanged.set(true);
            writer.iterate();
        });
        this.rematchSubscription = room.rematch().onFound(writer::iterate);
    }

    void start() {
        writer.reply(messages::hello);
        writer.follow(this::nextMessage);
    }

    void submit(JsonInput message) {
        message.allowOnlyKeys("type", "id", "version", "command");
        Seat seat = seat();
        String id = message.text("id");
        Request<C> request = Request.of(
                        seat, message.read("command", room.game().json()::readCommand))
                .withId(id)
                .withVersion(message.integer("version", 0, Integer.MAX_VALUE));
        String result = messages.result(id, room.submit(request));
        writer.reply(() -> result);
    }

    void sendPast(JsonInput message) {
        int version = versionAskedFor(message);
        writer.reply(() -> messages.past(version));
    }

    void sendHint(JsonInput message) {
        int version = versionAskedFor(message);
        if (!room.setup().hints()) {
            throw ApiException.badRequest("socket.noHints");
        }
        String hint = messages.hint(version, Hints.advice(room.table(), seat(), version));
        writer.reply(() -> hint);
    }

    private int versionAskedFor(JsonInput message) {
        message.allowOnlyKeys("type", "version");
        return message.integer("version", 0, (int) room.table().version());
    }

    private Seat seat() {
        if (viewer instanceof Seat seat) {
            return seat;
        }
        throw new ApiException(ApiException.Code.SPECTATOR, "socket.spectator");
    }

    /**
     * Builds the next update, patch or history. The table's history is the queue, so a slow client buffers nothing.
     */
    private Optional<String> nextMessage() {
        long latest = room.table().version();
        if (lastSentVersion == latest) {
            return newsAt(latest);
        }
        long next = lastSentVersion + 1;
        if (next < versionAtJoin || latest - next > MAX_LAG) {
            lastSentVersion = Math.min(latest - 1, lastSentVersion + MAX_HISTORY_ENTRIES);
            return Optional.of(messages.history(next, lastSentVersion));
        }
        lastSentVersion = next;
        Update<E, V> update = room.table().updateAt(viewer, next);
        String message = patchBase == null ? messages.update(update) : messages.patch(patchBase, update);
        patchBase = wantsPatches ? update : null;
        return Optional.of(message);
    }

    /** Builds what a client that has every version has yet to hear. */
    private Optional<String> newsAt(long version) {
        if (!toldOfRematch && room.rematch().exists()) {
            toldOfRematch = true;
            return Optional.of(ServerMessages.rematch());
        }
        return timersChanged.getAndSet(false) ? Optional.of(messages.timers(version)) : Optional.empty();
    }

    @Override
    public void close() {
        subscription.close();
        timerSubscription.close();
        rematchSubscription.close();
    }
}
