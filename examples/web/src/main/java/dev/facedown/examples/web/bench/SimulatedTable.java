package dev.facedown.examples.web.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A game of Skull with a socket for each of its four seats, which play random legal moves when told to. */
final class SimulatedTable {
    static final int SEATS = 4;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final List<Player> players = new ArrayList<>();
    private final Random random;

    /** Completes when every seat has the update of {@link #version}. */
    private CompletableFuture<Boolean> receivedByAll = new CompletableFuture<>();

    private @Nullable IllegalStateException failure;
    private int received;
    private long version;

    private SimulatedTable(long seed) {
        this.random = new Random(seed);
    }

    static SimulatedTable open(HttpClient http, URI server, long seed) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(server.resolve("/api/tables"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        "{\"game\":\"skull\",\"seats\":[{},{},{},{}],\"turnSeconds\":60}"))
                .build();
        HttpResponse<String> created = http.send(request, HttpResponse.BodyHandlers.ofString());
        if (created.statusCode() != 201) {
            throw new IOException("no table was made: " + created.body());
        }
        SimulatedTable table = new SimulatedTable(seed);
        for (JsonNode seat : parse(created.body()).path("seats")) {
            Player player = table.new Player();
            table.players.add(player);
            http.newWebSocketBuilder()
                    .buildAsync(URI.create("ws://" + server.getAuthority() + "/api/socket"), player)
                    .thenCompose(s -> s.sendText("{\"type\":\"join\",\"token\":" + seat.path("token") + "}", true))
                    .join();
        }
        table.receivedByAll.join();
        return table;
    }

    /** Sends a move. The future completes once all four seats have its update, with whether the game goes on. */
    synchronized CompletableFuture<Boolean> move() {
        if (failure != null) {
            throw failure;
        }
        for (Player player : players) {
            JsonNode legal = parse(player.update).at("/update/view/legal");
            if (!legal.isEmpty() && player.socket != null) {
                String command = "{\"type\":\"command\",\"id\":\"move " + version + "\",\"version\":" + version
                        + ",\"command\":" + legal.get(random.nextInt(legal.size())) + "}";
                version++;
                received = 0;
                receivedByAll = new CompletableFuture<>();
                return player.socket.sendText(command, true).thenCombine(receivedByAll, (socket, goesOn) -> goesOn);
            }
        }
        throw new IllegalStateException("nobody can move");
    }

    synchronized void close() {
        for (Player player : players) {
            if (player.socket != null) {
                player.socket.abort();
            }
        }
    }

    /** Matches the text without parsing it, since the benchmark shares the processors with the server. */
    private synchronized void onMessage(Player player, String message) {
        if (message.startsWith("{\"type\":\"update\",\"update\":{\"version\":" + version + ",")) {
            player.update = message;
            if (++received == SEATS) {
                receivedByAll.complete(!message.contains("\"awaitedSince\":[]"));
            }
        } else if (!message.startsWith("{\"type\":\"hello\"")
                && !message.startsWith("{\"type\":\"timers\"")
                && !message.contains("{\"type\":\"accepted\"")) {
            fail("unexpected: " + message);
        }
    }

    private synchronized void fail(String cause) {
        failure = new IllegalStateException(cause);
        receivedByAll.completeExceptionally(failure);
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    private final class Player implements WebSocket.Listener {
        private final StringBuilder parts = new StringBuilder();
        private volatile @Nullable WebSocket socket;
        private String update = "{}";

        @Override
        public void onOpen(WebSocket opened) {
            socket = opened;
            opened.request(Long.MAX_VALUE);
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            parts.append(part);
            if (last) {
                onMessage(this, parts.toString());
                parts.setLength(0);
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            fail("the server closed a socket: " + status + " " + reason);
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            fail("a socket failed: " + error);
        }
    }
}
