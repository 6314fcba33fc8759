package dev.facedown.examples.web.http;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.facedown.examples.web.room.Hints;
import dev.facedown.examples.web.room.Room;
import dev.facedown.examples.web.room.RoomRegistry;
import dev.facedown.examples.web.room.TableSetup;
import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.DatabaseException;
import dev.facedown.examples.web.store.Tokens;
import dev.facedown.table.GameType;
import dev.facedown.table.JsonException;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** The routes that list the games, and create a table or its rematch. */
final class LobbyRoutes {
    /** The request attribute that has the language which the body names, for wording an error. */
    static final String BODY_LANGUAGE = "bodyLanguage";

    /** Every game on the class path. Skull stays first, since clients start on the first that is listed. */
    private final List<GameType<?, ?, ?>> types = GameType.all().stream()
            .sorted(Comparator.comparing(type -> !type.name().equals("skull")))
            .toList();

    private final Database database;
    private final RoomRegistry rooms;
    private final int tablesPerMinute;
    private final RateLimiter newTables;

    LobbyRoutes(Database database, RoomRegistry rooms, int tablesPerMinute, Clock clock) {
        this.database = database;
        this.rooms = rooms;
        this.tablesPerMinute = tablesPerMinute;
        this.newTables = new RateLimiter(tablesPerMinute, Duration.ofMinutes(1), clock);
    }

    void listGames(Context http) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        ArrayNode games = answer.putArray("games");
        for (GameType<?, ?, ?> game : types) {
            ObjectNode schemas = games.addObject()
                    .put("game", game.name())
                    .put("minPlayers", game.minPlayers())
                    .put("maxPlayers", game.maxPlayers())
                    .putPOJO("botLevels", game.botLevels())
                    .put("hints", Hints.existFor(game))
                    .putRawValue("rules", new RawValue(game.completeRules("{}")))
                    .putObject("rulesSchemas");
            for (Locale language : Languages.ALL) {
                schemas.putRawValue(language.toLanguageTag(), new RawValue(game.rulesSchema(language)));
            }
        }
        answer.putObject("limits")
                .put("maxNameLength", SetupParser.MAX_NAME_LENGTH)
                .put("minTurnSeconds", SetupParser.MIN_TURN_SECONDS)
                .put("maxTurnSeconds", SetupParser.MAX_TURN_SECONDS);
        http.json(answer);
    }

    void createTable(Context http) {
        TableSetup setup = SetupParser.parse(bodyOf(http), types);
        countNewTable(http);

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
        store(UUID.randomUUID().toString(), GameType.named(setup.game()), setup, links);
        http.status(HttpStatus.CREATED).json(answer);
    }

    /** Answers with the asker's link to the table that follows theirs, which the first player to ask sets. */
    void joinRematch(Context http) {
        JsonInput request = bodyOf(http);
        request.allowOnlyKeys("token", "language");
        String token = request.text("token");
        Database.Link link = database.findLink(Tokens.hash(token))
                .orElseThrow(() -> new ApiException(ApiException.Code.NOT_FOUND, "socket.noTable"));
        Room<?, ?, ?> room = rooms.visit(link.tableId());
        if (!room.table().isOver()) {
            throw ApiException.badRequest("http.notOver");
        }
        if (!room.rematch().exists()) {
            if (!(link.viewer() instanceof Seat)) {
                throw new ApiException(ApiException.Code.SPECTATOR, "http.spectatorRematch");
            }
            countNewTable(http);
            storeRematch(room);
        }
        http.json(withLink(JsonNodeFactory.instance.objectNode(), room.rematch().admit(token, link.viewer())));
    }

    private void storeRematch(Room<?, ?, ?> room) {
        try {
            store(room.rematch().tableId(), room.game(), room.setup(), Map.of());
        } catch (DatabaseException failure) {
            // A conflict only means that another player was quicker.
            if (!Database.isConflict(failure)) {
                throw failure;
            }
        }
        room.rematch().refresh();
    }

    private static JsonInput bodyOf(Context http) {
        // Guards against CSRF: another origin cannot send this content type without a CORS preflight, which fails.
        if (!http.isJson()) {
            throw ApiException.badRequest("http.notJson");
        }
        JsonInput request = JsonInput.parse(http.body());
        http.attribute(BODY_LANGUAGE, request.peekText("language"));
        return request;
    }

    private void countNewTable(Context http) {
        if (!newTables.tryAcquire(http.ip())) {
            throw new ApiException(ApiException.Code.TOO_MANY, "http.tooManyTables", tablesPerMinute);
        }
    }

    private static void addLink(Viewer viewer, ObjectNode answer, Map<String, Viewer> links) {
        String token = Tokens.generate();
        links.put(Tokens.hash(token), viewer);
        withLink(answer, token);
    }

    private static ObjectNode withLink(ObjectNode answer, String token) {
        return answer.put("token", token).put("link", "/#" + token);
    }

    private <C, E, V> void store(String id, GameType<C, E, V> game, TableSetup setup, Map<String, Viewer> links) {
        Table.Builder<C, E, V> table;
        try {
            table = game.table(setup.seats().size(), setup.rules());
        } catch (JsonException refused) {
            throw JsonInput.refused("$.rules", refused);
        } catch (IllegalArgumentException refused) {
            throw ApiException.badRequest("json.refused", "$.seats", String.valueOf(refused.getMessage()));
        }
        rooms.create(id, game, setup, table.open(), links);
    }
}
