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

/** The routes that lead to a new table. */
final class Lobby {
    private final Database database;
    private final Settings settings;
    private final RateLimit newTables;

    Lobby(Database database, Settings settings) {
        this.database = database;
        this.settings = settings;
        this.newTables = new RateLimit(settings.tablesPerMinute, Duration.ofMinutes(1), settings.clock);
    }

    void games(Context http) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        ArrayNode games = answer.putArray("games");
        for (Game<?, ?, ?> game : Game.ALL) {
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

    void create(Context http) {
        // Another site's page cannot send this type without our consent, so it cannot make tables here.
        if (!http.isJson()) {
            throw Refusal.badRequest("the Content-Type must be application/json");
        }
        Setup setup = Setup.requested(Input.parse(http.body()));
        if (!newTables.allows(http.ip())) {
            throw new Refusal(Refusal.Code.TOO_MANY, "you may make " + settings.tablesPerMinute + " tables a minute");
        }

        Map<String, Viewer> links = new HashMap<>();
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        ArrayNode seats = answer.putArray("seats");
        for (int i = 0; i < setup.seats().size(); i++) {
            ObjectNode seat = seats.addObject();
            if (!setup.seats().get(i).bot()) {
                link(Seat.of(i), seat, links);
            }
        }
        link(Viewer.spectator(), answer.putObject("spectator"), links);
        open(Game.named(setup.game()).orElseThrow(), setup, links);
        http.status(HttpStatus.CREATED).json(answer);
    }

    private static void link(Viewer viewer, ObjectNode answer, Map<String, Viewer> links) {
        String token = Tokens.next();
        links.put(Tokens.hash(token), viewer);
        answer.put("token", token).put("link", "/#" + token);
    }

    /** Only stores the opening. Whichever server needs the table first loads it, as it would any other. */
    private <C, E, V> void open(Game<C, E, V> game, Setup setup, Map<String, Viewer> links) {
        Table.Builder<C, E, V> table;
        try {
            table = game.table().apply(setup.seats().size(), setup.rules());
        } catch (IllegalArgumentException refused) {
            throw Refusal.badRequest("$.seats: " + refused.getMessage());
        }
        Timers<V> timers = new Timers<>(game, setup, settings);
        String id = UUID.randomUUID().toString();
        table.store(opening -> database.create(id, setup, links, timers.stamp(opening), timers.dueAt(opening.update())))
                .open();
    }
}
