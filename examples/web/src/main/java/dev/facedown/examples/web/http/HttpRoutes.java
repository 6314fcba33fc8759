package dev.facedown.examples.web.http;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.room.Links;
import dev.facedown.examples.web.room.Rematches;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.time.Clock;
import java.util.Locale;

/** Registers the page and the JSON routes, with the headers and error responses that they share. */
public final class HttpRoutes {
    private static final int MAX_BODY_BYTES = 16 << 10;
    private static final String CONTENT_SECURITY_POLICY = "default-src 'self'; img-src 'self' data:; "
            + "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private HttpRoutes() {}

    public static void register(
            JavalinConfig config, Links links, Rematches rematches, int tablesPerMinute, Clock clock) {
        config.http.maxRequestSize = MAX_BODY_BYTES;
        config.staticFiles.add("/page");

        LobbyRoutes lobby = new LobbyRoutes(links, rematches, tablesPerMinute, clock);
        config.routes.before(HttpRoutes::addSecurityHeaders);
        config.routes.get("/api/games", lobby::listGames);
        config.routes.get("/api/games/barbarossa/topics", TopicRoutes::topics);
        config.routes.get("/api/games/barbarossa/questions", TopicRoutes::questions);
        config.routes.post("/api/tables", lobby::createTable);
        config.routes.post("/api/claim", lobby::claimSeat);
        config.routes.post("/api/rematch", lobby::joinRematch);
        config.routes.exception(Exception.class, (failure, http) -> sendError(http, ApiException.from(failure)));
        config.routes.exception(HttpResponseException.class, (failure, http) -> sendError(http, fromJavalin(failure)));
    }

    private static void addSecurityHeaders(Context http) {
        http.header("Content-Security-Policy", CONTENT_SECURITY_POLICY);
        http.header("Referrer-Policy", "no-referrer");
        http.header("X-Content-Type-Options", "nosniff");
        if (http.path().startsWith("/api/")) {
            http.header("Cache-Control", "no-store");
        }
    }

    private static ApiException fromJavalin(HttpResponseException failure) {
        if (failure.getStatus() >= 500) {
            return ApiException.from(failure);
        }
        return switch (failure.getStatus()) {
            case 404 -> new ApiException(ApiException.Code.NOT_FOUND, "http.notFound");
            case 413 -> new ApiException(ApiException.Code.TOO_LARGE, "http.tooLarge", MAX_BODY_BYTES);
            default -> ApiException.badRequest("http.malformed");
        };
    }

    private static void sendError(Context http, ApiException apiError) {
        String inBody = http.attribute(LobbyRoutes.BODY_LANGUAGE);
        Locale language = Languages.forErrors(inBody == null ? http.queryParam("language") : inBody);
        http.status(apiError.code.status).json(apiError.toJson(language));
    }
}
