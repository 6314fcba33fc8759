package dev.facedown.examples.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.client.WebSocketClient;

/** One WebSocket. Closing shows as a last message, of the type "closed". */
public final class SocketClient implements Session.Listener, AutoCloseable {
    /** Not the JDK's client, which can miss the end of a connection if it comes just after a message. */
    private static final WebSocketClient JETTY = startJetty();

    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private volatile Session session;
    private volatile boolean stalled;

    SocketClient(URI address) {
        try {
            session = JETTY.connect(this, address).join();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns the versions that a message of any type delivers: its update, or its history entries. */
    static List<JsonNode> versionsIn(JsonNode message) {
        return switch (message.get("type").asText()) {
            case "update" -> List.of(message.get("update"));
            case "history" -> message.get("entries").valueStream().toList();
            default -> List.of();
        };
    }

    public SocketClient send(String singleQuoted) {
        return sendExactly(singleQuoted.replace('\'', '"'));
    }

    SocketClient sendExactly(String text) {
        Callback.Completable.with(sent -> session.sendText(text, sent)).join();
        return this;
    }

    SocketClient sendBinary() {
        Callback.Completable.with(sent -> session.sendBinary(ByteBuffer.allocate(1), sent))
                .join();
        return this;
    }

    public SocketClient command(String id, long version, String singleQuoted) {
        return command(id, version, ApiClient.json(singleQuoted));
    }

    /** For a command whose text may hold an apostrophe. */
    public SocketClient command(String id, long version, JsonNode command) {
        ObjectNode message = JsonNodeFactory.instance.objectNode();
        message.put("type", "command").put("id", id).put("version", version).set("command", command);
        return sendExactly(message.toString());
    }

    public JsonNode next() {
        try {
            String message = inbox.poll(60, TimeUnit.SECONDS);
            if (message == null) {
                throw new AssertionError("the server sent nothing");
            }
            return ApiClient.parse(message);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    /** Skips to the next message of a type. */
    public JsonNode next(String type) {
        JsonNode message = next();
        while (!message.get("type").asText().equals(type)) {
            if (List.of("closed", "error").contains(message.get("type").asText())) {
                throw new AssertionError("expected " + type + ", but got " + message);
            }
            message = next();
        }
        return message;
    }

    /** Skips to the next status in which the value at a JSON pointer is this. */
    public JsonNode statusWith(String pointer, boolean value) {
        JsonNode status = next("status");
        while (status.at(pointer).asBoolean() != value) {
            status = next("status");
        }
        return status;
    }

    /** Reads up to a version, and returns all the versions that came. */
    public List<JsonNode> versionsUpTo(long last) {
        List<JsonNode> versions = new ArrayList<>();
        while (versions.isEmpty()
                || versions.get(versions.size() - 1).get("version").asLong() < last) {
            versions.addAll(versionsIn(next()));
        }
        return versions;
    }

    /** Stops reading from the network, after the message that is on its way. */
    public void stall() {
        stalled = true;
    }

    public void resume() {
        stalled = false;
        session.demand();
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
        opened.demand();
    }

    @Override
    public void onWebSocketText(String message) {
        inbox.add(message);
        if (!stalled) {
            session.demand();
        }
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback callback) {
        ObjectNode closed = JsonNodeFactory.instance.objectNode();
        inbox.add(closed.put("type", "closed")
                .put("status", status)
                .put("reason", reason)
                .toString());
        callback.succeed();
    }

    /** Does nothing, since a close follows every error. */
    @Override
    public void onWebSocketError(Throwable error) {}

    @Override
    public void close() {
        session.disconnect();
    }

    private static WebSocketClient startJetty() {
        WebSocketClient jetty = new WebSocketClient();
        jetty.setMaxTextMessageSize(Integer.MAX_VALUE);
        jetty.setIdleTimeout(Duration.ZERO);
        LifeCycle.start(jetty);
        return jetty;
    }
}
