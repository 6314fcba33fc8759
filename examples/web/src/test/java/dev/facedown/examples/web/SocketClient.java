package dev.facedown.examples.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** One WebSocket. Closing shows as a last message, of the type "closed". */
public final class SocketClient implements WebSocket.Listener, AutoCloseable {
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final StringBuilder parts = new StringBuilder();
    private final WebSocket socket;
    private volatile boolean stalled;

    SocketClient(URI address) {
        socket = ApiClient.HTTP.newWebSocketBuilder().buildAsync(address, this).join();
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
        socket.sendText(text, true).join();
        return this;
    }

    public SocketClient command(String id, long version, String command) {
        return send("{'type':'command','id':'" + id + "','version':" + version + ",'command':" + command + "}");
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
        socket.request(1);
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        parts.append(part);
        if (last) {
            inbox.add(parts.toString());
            parts.setLength(0);
        }
        if (!stalled) {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        inbox.add("{\"type\":\"closed\",\"status\":" + status + "}");
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        inbox.add("{\"type\":\"closed\"}");
    }

    @Override
    public void close() {
        socket.abort();
    }
}
