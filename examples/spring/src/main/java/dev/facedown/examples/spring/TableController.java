package dev.facedown.examples.spring;

import static org.springframework.http.HttpStatus.BAD_REQUEST;
import static org.springframework.http.HttpStatus.CONFLICT;
import static org.springframework.http.HttpStatus.OK;
import static org.springframework.http.HttpStatus.SERVICE_UNAVAILABLE;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import dev.facedown.table.GameType;
import dev.facedown.table.Result;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** The routes, for any game. A token gives its seat, and is in the query because EventSource cannot set a header. */
@RestController
class TableController {
    private final Rooms rooms;
    private final UpdateStreams streams;

    TableController(Rooms rooms, UpdateStreams streams) {
        this.rooms = rooms;
        this.streams = streams;
    }

    @PostMapping(path = "/tables", consumes = APPLICATION_JSON_VALUE)
    ResponseEntity<Rooms.Opened> open(@RequestParam String game, @RequestParam List<String> seats, InputStream rules)
            throws IOException {
        try {
            var opened = rooms.open(GameType.named(game), seats, FacedownWebSupport.readText(rules));
            return ResponseEntity.created(URI.create("/tables/" + opened.id())).body(opened);
        } catch (IllegalArgumentException refused) {
            throw new ResponseStatusException(BAD_REQUEST, refused.getMessage());
        }
    }

    @GetMapping("/tables/{table}")
    Update<?, ?> latest(@PathVariable String table, @RequestParam @Nullable String token) {
        var room = rooms.get(table);
        return room.table().updateAt(room.viewer(token), room.table().version());
    }

    @GetMapping("/tables/{table}/view")
    Object view(@PathVariable String table, @RequestParam @Nullable String token) {
        var room = rooms.get(table);
        return room.table().view(room.viewer(token));
    }

    @PostMapping(path = "/tables/{table}/commands", consumes = APPLICATION_JSON_VALUE)
    ResponseEntity<Result<?>> submit(
            @PathVariable String table,
            @RequestParam String token,
            @RequestParam @Nullable String id,
            @RequestParam @Nullable Long version,
            InputStream command)
            throws IOException {
        var room = rooms.get(table);
        Result<?> result = room.submit(room.seat(token), FacedownWebSupport.readText(command), id, version);
        return ResponseEntity.status(result instanceof Result.Accepted ? OK : CONFLICT)
                .body(result);
    }

    @GetMapping("/tables/{table}/updates")
    ResponseEntity<SseEmitter> updates(
            @PathVariable String table,
            @RequestParam @Nullable String token,
            @RequestHeader("Last-Event-ID") @Nullable Long seen) {
        var room = rooms.get(table);
        Viewer viewer = room.viewer(token);
        Update<?, ?> latest = latest(table, token);
        long after = seen == null ? latest.version() - 1 : seen;
        if (after < -1 || after > latest.version()) {
            throw new ResponseStatusException(BAD_REQUEST, "Last-Event-ID must be from -1 to " + latest.version());
        }
        return after == latest.version() && latest.awaitedSince().isEmpty()
                ? ResponseEntity.noContent().build() // Tells EventSource to stop reconnecting.
                : ResponseEntity.ok(streams.open(room.table(), viewer, after));
    }

    /** Names only the class, since the message has SQL and may quote a token. */
    @ExceptionHandler
    ProblemDetail databaseFailed(DataAccessException failure) {
        String detail = "the database failed: " + failure.getClass().getName();
        LoggerFactory.getLogger(TableController.class).error(detail);
        return ProblemDetail.forStatusAndDetail(SERVICE_UNAVAILABLE, detail);
    }
}
