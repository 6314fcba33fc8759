package dev.facedown.examples.web.http;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.error.RateLimiter;
import dev.facedown.examples.web.room.Hints;
import dev.facedown.examples.web.room.Links;
import dev.facedown.examples.web.room.Rematches;
import dev.facedown.examples.web.room.TableSetup;
import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The routes that list the games, create a table or its rematch, and claim a seat. */
final class LobbyRoutes {
    /** The request attribute that has the language which the body names, for wording an error. */
    static final String BODY_LANGUAGE = "bodyLanguage";

    private static final int MIN_SECRET_LENGTH = 22;

    /** Every game on the class path. Skull stays first, since clients start on the first that is listed. */
    private final List<GameType<?, ?, ?>> types = GameType.all().stream()
            .sorted(Comparator.comparing(type -> !type.name().equals("skull")))
            .toList();

    private final Links links;
    private final Rematches rematches;
    private final RateLimiter newTables;
    private final RateLimiter claims;

    LobbyRoutes(Links links, Rematches rematches, int tablesPerMinute, Clock clock) {
        this.links = links;
        this.rematches = rematches;
        this.newTables = new RateLimiter(tablesPerMinute, Duration.ofMinutes(1), clock);
        this.claims = new RateLimiter(10L * tablesPerMinute, Duration.ofMinutes(1), clock);
    }

    void listGames(Context http) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        ArrayNode games = answer.putArray("games");
        for (GameType<?, ?, ?> game : types) {
            ObjectNode offer = games.addObject()
                    .put("game", game.name())
                    .put("minPlayers", game.minPlayers())
                    .put("maxPlayers", game.maxPlayers())
                    .putPOJO("botLevels", game.botLevels())
                    .put("hints", Hints.existFor(game))
                    .putRawValue("rules", new RawValue(game.completeRules("{}")));
            ArrayNode presets = offer.putArray("presets");
            game.presets()
                    .forEach((name, rules) -> presets.addObject()
                            .put("name", name)
                            .putRawValue("rules", new RawValue(game.completeRules(rules))));
            ObjectNode titles = offer.putObject("titles");
            ObjectNode schemas = offer.putObject("rulesSchemas");
            for (Locale language : Languages.ALL) {
                titles.put(language.toLanguageTag(), game.narrator(language).say(game.title()));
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
        newTables.require(http.ip(), "http.tooManyTables");
        Map<Viewer, String> tokens = links.invite(setup);
        http.status(HttpStatus.CREATED)
                .json(Map.of(
                        "seats",
                        IntStream.range(0, setup.seats().size())
                                .mapToObj(seat -> link(tokens.get(Seat.of(seat))))
                                .toList(),
                        "spectator",
                        link(tokens.get(Viewer.spectator()))));
    }

    void claimSeat(Context http) {
        JsonInput request = bodyOf(http);
        request.allowOnlyKeys("token", "secret", "language");
        String secret = request.text("secret");
        if (secret.length() < MIN_SECRET_LENGTH) {
            throw ApiException.badRequest("json.shortSecret", request.pathTo("secret"), MIN_SECRET_LENGTH);
        }
        http.json(link(
                links.claim(request.text("token"), secret, () -> claims.require(http.ip(), "http.tooManyClaims"))));
    }

    void joinRematch(Context http) {
        JsonInput request = bodyOf(http);
        request.allowOnlyKeys("token", "language");
        String token = request.text("token");
        http.json(link(
                rematches.join(token, links.find(token), () -> newTables.require(http.ip(), "http.tooManyTables"))));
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

    /** A bot's seat has no token. */
    private static ObjectNode link(@Nullable String token) {
        ObjectNode link = JsonNodeFactory.instance.objectNode();
        return token == null ? link : link.put("token", token).put("link", "/#" + token);
    }
}
