package dev.facedown.examples.web;

import static java.util.stream.Collectors.toMap;

import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Directory;
import dev.facedown.examples.web.store.Tokens;
import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** What the database holds of one table. */
public record Journal(List<String> lines) {
    private static final String LINE = ",\"line\":";

    public static Journal of(String url, ApiClient.Links links) {
        try (Database database = new Database(url, Clock.systemUTC())) {
            return new Journal(database.storage.read(idOf(database, links), 0).stream()
                    .filter(entry -> entry.contains(LINE))
                    .map(entry -> entry.substring(entry.indexOf(LINE) + LINE.length(), entry.length() - 1))
                    .toList());
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    static String idOf(Database database, ApiClient.Links links) {
        return new Directory(database)
                .findLink(Tokens.hash(links.spectator()))
                .orElseThrow()
                .tableId();
    }

    public <C, E, V> Table<C, E, V> table(GameType<C, E, V> game) {
        return game.restore(String.join("\n", lines)).open();
    }

    Map<String, Long> versionsById(Viewer viewer) {
        return lines.stream()
                .map(ApiClient::parse)
                .filter(line ->
                        line.has("id") && viewer.equals(Seat.of(line.get("seat").asInt())))
                .collect(toMap(
                        line -> line.get("id").asText(),
                        line -> line.get("version").asLong()));
    }
}
