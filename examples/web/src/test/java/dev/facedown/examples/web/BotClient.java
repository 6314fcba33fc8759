package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** A client that plays a link to the game's end as fast as it can, and resumes as docs/web-protocol.md says. */
public final class BotClient<C, E, V> {
    /** The version of each command that the server accepted, by id. */
    final Map<String, Long> acknowledged = new ConcurrentHashMap<>();

    private final List<JsonNode> versions = new CopyOnWriteArrayList<>();
    private final GameType<C, E, V> game;
    private final Supplier<ApiClient> server;
    private final String token;
    private final Bot<C, E, V> bot;
    private final CompletableFuture<Void> playing;
    private final Viewer viewer;
    private Update<E, V> latest;
    private String unanswered;

    BotClient(
            GameType<C, E, V> game,
            Supplier<ApiClient> server,
            ApiClient.Links links,
            Viewer viewer,
            Bot<C, E, V> bot) {
        this.game = game;
        this.server = server;
        this.token = links.token(viewer);
        this.viewer = viewer;
        this.bot = bot;
        this.playing = CompletableFuture.runAsync(this::play, task -> {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            thread.start();
        });
    }

    public static <C, E, V> BotClient<C, E, V> of(
            GameType<C, E, V> game, ApiClient server, ApiClient.Links links, Viewer viewer) {
        return new BotClient<>(
                game, () -> server, links, viewer, game.bot("casual", Locale.ENGLISH, RandomSource.secure()));
    }

    public void awaitEnd() {
        playing.orTimeout(3, TimeUnit.MINUTES).join();
    }

    /** Throws what stopped this client, if it has stopped. */
    void assertStillPlaying() {
        if (playing.isDone()) {
            playing.join();
            throw new AssertionError(viewer + " saw the game end at version " + latest.version());
        }
    }

    /**
     * Each version came once and in order, with just what this viewer may know, and each acknowledged move is there.
     */
    public void assertAgreesWith(Journal journal) {
        Table<C, E, V> table = journal.table(game);
        assertThat(versions).hasSize((int) table.version() + 1);
        for (int version = 0; version < versions.size(); version++) {
            JsonNode expected = ApiClient.parse(game.json().writeUpdate(table.updateAt(viewer, version)));
            JsonNode got = versions.get(version);
            if (got.has("view")) {
                assertThat(got).isEqualTo(expected);
            } else {
                assertThat(got.get("version")).isEqualTo(expected.get("version"));
                assertThat(got.get("events")).isEqualTo(expected.get("events"));
            }
        }
        assertThat(journal.versionsById(viewer)).isEqualTo(acknowledged);
    }

    private void play() {
        long giveUpAt = System.nanoTime() + TimeUnit.MINUTES.toNanos(10);
        while (!isDone() && System.nanoTime() - giveUpAt < 0) {
            try (SocketClient client = server.get().join(token, versions.size() - 1)) {
                if (unanswered != null) {
                    client.sendExactly(unanswered);
                }
                while (!isDone() && onMessage(client.next())) {
                    move(client);
                }
            } catch (CompletionException serverIsDown) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            }
        }
    }

    private boolean isDone() {
        return latest != null && latest.awaitedSince().isEmpty() && unanswered == null;
    }

    private boolean onMessage(JsonNode message) {
        for (JsonNode version : SocketClient.versionsIn(message)) {
            versions.add(version);
            version.get("events").forEach(event -> bot.observe(game.json().readEvent(event.toString())));
        }
        switch (message.get("type").asText()) {
            case "hello" ->
                assertThat(message.has("seat") ? Seat.of(message.get("seat").asInt()) : Viewer.spectator())
                        .isEqualTo(viewer);
            case "update" ->
                latest = game.json().readUpdate(message.get("update").toString());
            case "result" -> {
                unanswered = null;
                if (message.at("/result/type").asText().equals("accepted")) {
                    acknowledged.put(
                            message.get("id").asText(),
                            message.at("/result/version").asLong());
                }
            }
            case "error" -> throw new AssertionError(message.toString());
            default -> {}
        }
        return !message.get("type").asText().equals("closed");
    }

    private void move(SocketClient client) {
        if (unanswered != null || latest == null || latest.version() < versions.size() - 1 || isDone()) {
            return;
        }
        if (viewer instanceof Seat) {
            bot.choose(latest.view()).ifPresent(command -> {
                unanswered = "{\"type\":\"command\",\"id\":\"" + UUID.randomUUID() + "\",\"version\":"
                        + latest.version() + ",\"command\":" + game.json().writeCommand(command) + "}";
                client.sendExactly(unanswered);
            });
        }
    }
}
