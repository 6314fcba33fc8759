package dev.facedown.examples.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** The routes that list the games and create a table. */
final class LobbyRoutes {
    private final Database database;
    private final Settings settings;
    private final RateLimiter newTables;

    LobbyRoutes(Database database, Settings settings) {
        this.database = database;
        this.settings = settings;
        this.newTables = new RateLimiter(settings.tablesPerMinute, Duration.ofMinutes(1), settings.clock);
    }

    void listGames(Context http) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        ArrayNode games = answer.putArray("games");
        for (GameType<?, ?, ?> game : GameType.ALL) {
            games.addObject()
                    .put("game", game.name())
                    .put("minPlayers", game.minPlayers())
                    .put("maxPlayers", game.maxPlayers())
                    .putRawValue("rules", new RawValue(game.standardRules()));
        }
        answer.putObject("limits")
                .put("maxNameLength", Limits.NAME_LENGTH)
                .put("minTurnSeconds", Limits.MIN_TURN_SECONDS)
                .put("maxTurnSeconds", Limits.MAX_TURN_SECONDS);
        http.json(answer);
    }

    void createTable(Context http) {
        // Guards against CSRF: another origin cannot send this content type without a CORS preflight, which fails.
        if (!http.isJson()) {
            throw ApiException.badRequest("the Content-Type must be application/json");
        }
        TableSetup setup = TableSetup.requested(JsonInput.parse(http.body()));
        if (!newTables.tryAcquire(http.ip())) {
            throw new ApiException(
                    ApiException.Code.TOO_MANY, "you may make " + settings.tablesPerMinute + " tables a minute");
        }

        Map<String, Viewer> links = new HashMap<>();
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        ArrayNode seats = answer.putArray("seats");
        for (int i = 0; i < setup.seats().size(); i++) {
            ObjectNode seat = seats.addObject();
            if (!setup.seats().get(i).bot()) {
                addLink(Seat.of(i), seat, links);
            }
        }
        addLink(Viewer.spectator(), answer.putObject("spectator"), links);
        open(GameType.named(setup.game()).orElseThrow(), setup, links);
        http.status(HttpStatus.CREATED).json(answer);
    }

    private static void addLink(Viewer viewer, ObjectNode answer, Map<String, Viewer> links) {
        String token = Tokens.generate();
        links.put(Tokens.hash(token), viewer);
        answer.put("token", token).put("link", "/#" + token);
    }

    /** Stores the table's opening without loading a room. The first server to need the table loads it. */
    private <C, E, V> void open(GameType<C, E, V> game, TableSetup setup, Map<String, Viewer> links) {
        Table.Builder<C, E, V> table;
        try {
            table = game.table().apply(setup.seats().size(), setup.rules());
        } catch (IllegalArgumentException refused) {
            throw ApiException.badRequest("$.seats: " + refused.getMessage());
        }
        Timers<V> timers = new Timers<>(game, setup, settings);
        String id = UUID.randomUUID().toString();
        table.store(opening -> database.create(id, setup, links, timers.stamp(opening), timers.dueAt(opening.update())))
                .open();
    }
}
