package dev.facedown.examples.embedding;

import dev.facedown.table.GameType;
import dev.facedown.table.JsonException;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Subscription;
import dev.facedown.table.Viewer;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import javax.sql.DataSource;

/** The games' part of a server, for any web framework to call. An account is the id of a user who has signed in. */
final class GameServer implements AutoCloseable {
    record Response(int status, String body) {}

    private final ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(4);
    private final Host host;

    GameServer(DataSource dataSource) {
        host = Host.builder(Storage.jdbc(dataSource)).open(scheduler);
    }

    @Override
    public void close() {
        host.close();
        scheduler.shutdown();
    }

    String create(String game, String rules, List<String> accounts) {
        var people = accounts.stream().map(Occupant::person).toList();
        var setup = MatchSetup.of(people).rules(rules).decisionTime(Duration.ofMinutes(1));
        return host.create(UUID.randomUUID().toString(), GameType.named(game), setup)
                .id();
    }

    private static Viewer viewerOf(Match<?, ?, ?> match, String account) {
        int index = match.occupants().indexOf(Occupant.person(account));
        return index < 0 ? Viewer.spectator() : Seat.of(index);
    }

    Response command(String matchId, String account, String requestId, long version, String body) {
        try {
            return play(host.find(matchId).orElseThrow(), account, requestId, version, body);
        } catch (JsonException malformed) {
            return new Response(400, malformed.path() + ": " + malformed.problem());
        } catch (NoSuchElementException unknown) {
            return new Response(404, "There is no such match.");
        } catch (StoreException outage) {
            return new Response(503, "Send the same request again.");
        }
    }

    private static <C, E> Response play(
            Match<C, E, ?> match, String account, String requestId, long version, String body) {
        if (!(viewerOf(match, account) instanceof Seat seat)) {
            return new Response(403, "You have no seat in this match.");
        }
        var json = match.type().json();
        var request = Request.of(seat, json.readCommand(body)).withId(requestId).withVersion(version);
        Result<E> result = match.table().submit(request);
        return new Response(result instanceof Result.Accepted ? 200 : 409, json.writeResult(result));
    }

    Subscription connect(String matchId, String account, long lastVersion, Consumer<String> client) {
        return stream(host.find(matchId).orElseThrow(), account, lastVersion, client);
    }

    private static <E, V> Subscription stream(
            Match<?, E, V> match, String account, long lastVersion, Consumer<String> client) {
        var json = match.type().json();
        Viewer viewer = viewerOf(match, account);
        return match.table().subscribe(viewer, lastVersion, update -> {
            // The seat may have gone to a substitute since the client connected.
            if (viewerOf(match, account).equals(viewer)) {
                client.accept(json.writeUpdate(update));
            }
        });
    }
}
