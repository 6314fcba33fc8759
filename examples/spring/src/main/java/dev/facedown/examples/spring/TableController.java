package dev.facedown.examples.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.HttpHeaders.CACHE_CONTROL;
import static org.springframework.http.HttpStatus.BAD_REQUEST;
import static org.springframework.http.HttpStatus.CONFLICT;
import static org.springframework.http.HttpStatus.CONTENT_TOO_LARGE;
import static org.springframework.http.HttpStatus.NOT_FOUND;
import static org.springframework.http.HttpStatus.OK;
import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import dev.facedown.table.GameType;
import dev.facedown.table.JsonException;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.Occupant;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/**
 * The routes, for any game. A route that changes anything says what it produces, so that a 406 comes before the change.
 * It also sets its answer's type, so that nothing is left to negotiate afterwards.
 */
@RestController
@RequestMapping("/tables")
class TableController {
    private static final int MAX_BODY_BYTES = 64 * 1024;

    private final Host host;
    private final Settings settings;
    private final UpdateStreams streams;

    record Opened(String id, List<Player> players) {}

    /** A bot has a level, and a person has a token. */
    record Player(int seat, @Nullable String bot, @Nullable String token) {}

    TableController(Host host, Settings settings, UpdateStreams streams) {
        this.host = host;
        this.settings = settings;
        this.streams = streams;
    }

    /** Runs before each route. */
    @ModelAttribute
    void keepSecrets(HttpServletRequest request, HttpServletResponse response) {
        response.setHeader(CACHE_CONTROL, "no-store");
        if (request.getParameter("token") != null) {
            throw new ResponseStatusException(
                    BAD_REQUEST, "a token in the URL ends up in logs: send it as Authorization: Bearer");
        }
    }

    /** Tomcat would log the parameter's value, which may be a token. */
    @ExceptionHandler(InvalidParameterException.class)
    ProblemDetail badQuery() {
        return ProblemDetail.forStatusAndDetail(BAD_REQUEST, "the query is not percent-encoded UTF-8, or is too long");
    }

    @PostMapping(consumes = APPLICATION_JSON_VALUE, produces = APPLICATION_JSON_VALUE)
    ResponseEntity<Opened> open(@RequestParam String game, @RequestParam List<String> seats, InputStream rules)
            throws IOException {
        var opened = new Opened(UUID.randomUUID().toString(), new ArrayList<>());
        List<Occupant> occupants = new ArrayList<>();
        for (String kind : seats) {
            String token = kind.equals("person") ? UUID.randomUUID().toString() : null;
            opened.players.add(new Player(occupants.size(), token == null ? kind : null, token));
            occupants.add(token == null ? Occupant.bot(kind) : Tokens.person(token));
        }
        try {
            host.create(
                    opened.id, GameType.named(game), settings.setup(occupants).rules(text(rules)));
        } catch (IllegalArgumentException refused) {
            throw new ResponseStatusException(BAD_REQUEST, refused.getMessage());
        }
        return ResponseEntity.created(URI.create("/tables/" + opened.id))
                .contentType(APPLICATION_JSON)
                .body(opened);
    }

    @GetMapping("/{table}")
    Update<?, ?> latest(@PathVariable String table, @RequestHeader @Nullable String authorization) {
        var match = find(table);
        return match.table()
                .updateAt(Tokens.viewer(match, authorization), match.table().version());
    }

    @GetMapping("/{table}/view")
    Object view(@PathVariable String table, @RequestHeader @Nullable String authorization) {
        var match = find(table);
        return match.table().view(Tokens.viewer(match, authorization));
    }

    @PostMapping(path = "/{table}/commands", consumes = APPLICATION_JSON_VALUE, produces = APPLICATION_JSON_VALUE)
    ResponseEntity<Result<?>> submit(
            @PathVariable String table,
            @RequestHeader @Nullable String authorization,
            @RequestParam @Nullable String id,
            @RequestParam @Nullable Long version,
            InputStream command)
            throws IOException {
        var match = find(table);
        Result<?> result = play(match, Tokens.seat(match, authorization), text(command), id, version);
        return ResponseEntity.status(result instanceof Result.Accepted ? OK : CONFLICT)
                .contentType(APPLICATION_JSON)
                .body(result);
    }

    private static <C> Result<?> play(
            Match<C, ?, ?> match, Seat seat, String command, @Nullable String id, @Nullable Long version) {
        Request<C> request = Request.of(seat, match.type().json().readCommand(command));
        request = id == null ? request : request.withId(id);
        request = version == null ? request : request.withVersion(version);
        return match.table().submit(request);
    }

    @GetMapping("/{table}/updates")
    ResponseEntity<SseEmitter> updates(
            @PathVariable String table,
            @RequestHeader @Nullable String authorization,
            @RequestParam @Nullable Integer seat,
            @RequestHeader("Last-Event-ID") @Nullable Long seen,
            HttpServletRequest request) {
        var match = find(table);
        var viewer = seat == null ? Tokens.viewer(match, authorization) : Tokens.seatByCookie(match, seat, request);
        return streams.open(match.table(), viewer, seen);
    }

    private Match<?, ?, ?> find(String table) {
        return host.find(table).orElseThrow(() -> new ResponseStatusException(NOT_FOUND, "there is no such table"));
    }

    /** Gives up at the limit, where {@code @RequestBody String} would buffer a body of any size. */
    private static String text(InputStream body) throws IOException {
        byte[] bytes = body.readNBytes(MAX_BODY_BYTES + 1);
        if (bytes.length > MAX_BODY_BYTES) {
            var refusal = new ResponseStatusException(CONTENT_TOO_LARGE, "the body is longer than 64 KiB");
            refusal.getBody().setProperty("code", "bodyTooLarge");
            throw refusal;
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException malformed) {
            throw new JsonException("$", "the text is not UTF-8");
        }
    }
}
