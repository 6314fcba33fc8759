package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.http.JsonInput;
import dev.facedown.examples.web.room.Hints;
import dev.facedown.examples.web.room.Room;
import dev.facedown.examples.web.room.Status;
import dev.facedown.examples.web.store.Directory.Link;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;

/** Serves one socket's requests, once it has joined a room. The viewer comes from the link, never a message. */
final class ViewerSession<C, E, V> {
    private final Room<C, E, V> room;
    private final Link link;
    private final ServerMessages<C, E, V> messages;
    private final SocketWriter writer;

    ViewerSession(Room<C, E, V> room, Link link, JoinOptions options, SocketWriter writer) {
        this.room = room;
        this.link = link;
        this.messages = new ServerMessages<>(room, link.viewer(), options);
        this.writer = writer;
        Status status = status();
        if (options.after() > status.version()) {
            throw ApiException.badRequest("json.versionAhead", "$.after", status.version());
        }
        writer.reply(() -> messages.hello(status));
        writer.follow(new UpdateStream<>(room, link, options, messages, status));
    }

    void serve(String type, JsonInput message) {
        switch (type) {
            case "command" -> submit(message);
            case "look" -> sendPast(message);
            case "hint" -> sendHint(message);
            case "secrets" -> sendSecrets(message);
            case "pause" -> room.pause(asker(message));
            case "resume" -> room.match.resume(asker(message));
            case "takeBack" -> room.takeBack(asker(message));
            case "standIn" -> standIn(message);
            case "ping" -> writer.reply(ServerMessages::pong);
            default -> throw ApiException.badRequest("json.unknownType", message.pathTo("type"));
        }
    }

    private void submit(JsonInput message) {
        message.allowOnlyKeys("type", "id", "version", "command");
        Seat seat = seatIn(room.statusWithPresentTokens());
        String id = message.text("id");
        Request<C> request = Request.of(
                        seat, message.read("command", room.match.type().json()::readCommand))
                .withId(id)
                .withVersion(message.integer("version", 0, Integer.MAX_VALUE));
        Result<E> result = room.submit(request);
        room.status().require(link); // Even a rejection can tell a secret.
        writer.reply(() -> messages.result(id, result));
    }

    private void sendPast(JsonInput message) {
        int version = versionAskedFor(message);
        writer.reply(() -> messages.past(version));
    }

    private void sendHint(JsonInput message) {
        int version = versionAskedFor(message);
        if (!room.setup.hints()) {
            throw ApiException.badRequest("socket.noHints");
        }
        String hint = messages.hint(version, Hints.advice(room.match.table(), seat(), version));
        writer.reply(() -> hint);
    }

    private void sendSecrets(JsonInput message) {
        message.allowOnlyKeys("type");
        room.reload().require(link);
        var replay = room.replay();
        writer.reply(() -> messages.secrets(replay.get()));
    }

    private void standIn(JsonInput message) {
        message.allowOnlyKeys("type", "seat");
        seat();
        room.standIn(Seat.of(message.integer("seat", 0, room.setup.seats().size() - 1)));
    }

    private int versionAskedFor(JsonInput message) {
        message.allowOnlyKeys("type", "version");
        return message.integer("version", 0, (int) status().version());
    }

    private Seat asker(JsonInput message) {
        message.allowOnlyKeys("type");
        return seat();
    }

    /** Returns the seat that this socket may act for, which another server may have just given a new token. */
    private Seat seat() {
        return seatIn(room.reload());
    }

    private Seat seatIn(Status status) {
        status.require(link);
        if (link.viewer() instanceof Seat seat) {
            return seat;
        }
        throw new ApiException(ApiException.Code.SPECTATOR, "socket.spectator");
    }

    private Status status() {
        return room.status().require(link);
    }
}
