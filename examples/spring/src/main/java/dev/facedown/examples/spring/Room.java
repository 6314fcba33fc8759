package dev.facedown.examples.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.HttpStatus.FORBIDDEN;

import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.security.MessageDigest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.server.ResponseStatusException;

/** A table in memory, and who may sit at it. */
record Room<C, E, V>(
        GameType<C, E, V> type,
        Table<C, E, V> table,
        Autoplay<C, E, V> autoplay,
        JdbcStore<E, V> store,
        List<Player> players) {

    /** A bot has a level, and a person has a token. */
    record Player(int seat, @Nullable String bot, @Nullable String token) {}

    Viewer viewer(@Nullable String token) {
        return token == null ? Viewer.spectator() : seat(token);
    }

    Seat seat(String token) {
        byte[] given = token.getBytes(UTF_8);
        return players.stream()
                .filter(player -> player.token != null && MessageDigest.isEqual(given, player.token.getBytes(UTF_8)))
                .map(player -> Seat.of(player.seat))
                .findFirst()
                .orElseThrow(() -> new ResponseStatusException(FORBIDDEN, "no seat at this table has that token"));
    }

    Result<E> submit(Seat seat, String command, @Nullable String id, @Nullable Long version) {
        Request<C> request = Request.of(seat, type.json().readCommand(command));
        request = id == null ? request : request.withId(id);
        request = version == null ? request : request.withVersion(version);
        table.catchUp(store.linesAfter(table.version())); // A write that seemed to fail may have gone through.
        return table.submit(request);
    }
}
