package dev.facedown.examples.web.socket;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.Reply;
import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.room.Room;
import dev.facedown.examples.web.room.Status;
import dev.facedown.examples.web.room.TableSetup;
import dev.facedown.table.GameJson;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.Replay;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the JSON messages for one viewer. But for {@link #secrets}, it reads only that viewer's updates. */
final class ServerMessages<C, E, V> {
    private final Room<C, E, V> room;
    private final Viewer viewer;
    private final GameJson<C, E, V> json;
    private final List<String> names;
    private final Narrator<E> narrator;
    private final boolean wantsMessages;

    ServerMessages(Room<C, E, V> room, Viewer viewer, JoinOptions options) {
        this.room = room;
        this.viewer = viewer;
        this.json = room.match.type().json();
        this.wantsMessages = options.messages();
        Narrator<E> plain = room.match.type().narrator(options.language());
        this.names = room.setup.names(plain::name);
        this.narrator = plain.withNames(seat -> names.get(seat.index()));
    }

    static String pong() {
        return message("pong").toString();
    }

    static String rematch() {
        return message("rematch").toString();
    }

    static String error(ApiException apiError, Locale language, @Nullable String id) {
        ObjectNode error = message("error");
        error.setAll(apiError.toJson(language));
        return (id == null ? error : error.put("id", id)).toString();
    }

    String hello(Status status) {
        GameType<C, E, V> type = room.match.type();
        ObjectNode hello = message("hello").put("game", type.name()).put("title", narrator.say(type.title()));
        if (viewer instanceof Seat seat) {
            hello.put("seat", seat.index());
        }
        ArrayNode seats = hello.putArray("seats");
        for (int i = 0; i < room.match.table().players(); i++) {
            TableSetup.Player player = room.setup.seats().get(i);
            ObjectNode seat = seats.addObject().put("name", names.get(i)).put("bot", player.bot());
            if (player.bot()) {
                seat.put("level", player.levelIn(type));
            }
        }
        hello.putRawValue("rules", new RawValue(room.setup.rules()));
        hello.putPOJO(
                "howToPlay",
                type.howToPlay(room.setup.rules()).stream().map(narrator::say).toList());
        if (room.setup.turnSeconds() > 0) {
            hello.put("turnSeconds", room.setup.turnSeconds());
        }
        if (room.setup.hints()) {
            hello.put("hints", true);
        }
        if (room.setup.revealSecrets()) {
            hello.put("revealSecrets", true);
        }
        if (type.name().equals(Barbarossa.type().name())) {
            ObjectNode labels = hello.putObject("labels");
            for (Reply answer : Reply.values()) {
                labels.put(answer.label().key(), narrator.say(answer.label()));
            }
        }
        hello.put("language", room.setup.language().toLanguageTag()).put("version", status.version());
        return withTimers(hello, updateAt(status.version()), status).toString();
    }

    String update(Update<E, V> update, Status status) {
        return withTimers(withView("update", update), update, status).toString();
    }

    String patch(Update<E, V> earlier, Update<E, V> update, Status status) {
        ObjectNode patch = message("patch").putRawValue("patch", new RawValue(json.writePatch(earlier, update)));
        return withTimers(withSentences(patch, update), update, status).toString();
    }

    String timers(Status status) {
        return withTimers(message("timers"), updateAt(status.version()), status).toString();
    }

    String status(Status.Company company) {
        ObjectNode status = message("status").put("paused", company.paused());
        company.by().ifPresent(seat -> status.put("by", seat.index()));
        return status.put("awaySeconds", room.setup.patience().toSeconds())
                .putPOJO("seats", company.seats())
                .toString();
    }

    String past(long version) {
        return withView("past", updateAt(version)).toString();
    }

    String hint(long version, Map<C, Double> advice) {
        ObjectNode hint = message("hint").put("version", version);
        ArrayNode options = hint.putArray("advice");
        advice.forEach((command, chance) -> options.addObject()
                .putRawValue("command", new RawValue(json.writeCommand(command)))
                .put("chance", chance));
        return hint.toString();
    }

    String secrets(Replay<C, E, V> replay) {
        ObjectNode secrets = message("secrets");
        ArrayNode versions = secrets.putArray("sentences");
        for (long version = 0; version <= replay.lastVersion(); version++) {
            versions.addPOJO(replay.tell(version, narrator));
        }
        return secrets.toString();
    }

    String history(long first, long last) {
        ObjectNode history = message("history");
        ArrayNode entries = history.putArray("entries");
        for (long version = first; version <= last; version++) {
            Update<E, V> update = updateAt(version);
            ObjectNode entry = entries.addObject().put("version", version).put("timedOut", update.timedOut());
            if (update.erased()) {
                entry.put("erased", true);
            }
            update.actor().ifPresent(actor -> entry.put("actor", actor.index()));
            ArrayNode events = entry.putArray("events");
            update.events().forEach(event -> events.addRawValue(new RawValue(json.writeEvent(event))));
            withSentences(entry, update);
        }
        return history.toString();
    }

    String result(String id, Result<E> result) {
        ObjectNode message = message("result").put("id", id);
        message.putRawValue("result", new RawValue(json.writeResult(result)));
        if (result instanceof Result.Rejected<E> rejected) {
            message.put("explanation", narrator.explain(rejected.reason()));
        }
        return message.toString();
    }

    private ObjectNode withView(String type, Update<E, V> update) {
        return withSentences(message(type).putRawValue("update", new RawValue(json.writeUpdate(update))), update);
    }

    private ObjectNode withSentences(ObjectNode message, Update<E, V> update) {
        ArrayNode sentences = message.putArray("sentences");
        narrator.tell(update, viewer).forEach(sentences::add);
        if (wantsMessages) {
            ArrayNode keyed = message.putArray("messages");
            narrator.messages(update, viewer).forEach(each -> keyed.addRawValue(new RawValue(json.writeMessage(each))));
        }
        return message;
    }

    private ObjectNode withTimers(ObjectNode message, Update<E, V> update, Status status) {
        ArrayNode timers = message.putArray("timers");
        status.deadlines().forEach((seat, deadline) -> {
            if (update.awaitedSince().containsKey(seat)) {
                long left = room.millisUntil(deadline);
                long whole = Math.max(left, room.setup.timeFor(seat, update).toMillis());
                timers.addObject()
                        .put("seat", seat.index())
                        .put("millisLeft", left)
                        .put("millis", whole);
            }
        });
        return message;
    }

    private Update<E, V> updateAt(long version) {
        return room.match.table().updateAt(viewer, version);
    }

    private static ObjectNode message(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }
}
