package dev.facedown.examples.spring;

import static org.springframework.http.HttpStatus.NOT_FOUND;

import dev.facedown.examples.spring.Room.Player;
import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import jakarta.annotation.PostConstruct;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.web.server.ResponseStatusException;

/** Opens tables, loads them from the database, and runs their bots and timers. */
@Service
class Rooms {
    private final Map<String, Room<?, ?, ?>> loaded = new ConcurrentHashMap<>();
    private final JdbcClient jdbc;
    private final Duration botPause;
    private final Duration decisionTime;

    record Opened(String id, List<Player> players) {}

    Rooms(
            JdbcClient jdbc,
            @Value("${facedown.bot-pause}") Duration botPause,
            @Value("${facedown.decision-time}") Duration decisionTime) {
        this.jdbc = jdbc;
        this.botPause = botPause;
        this.decisionTime = decisionTime;
    }

    /** Each of the seats is "person" or a bot's level. Nothing is stored unless all is in order. */
    Opened open(GameType<?, ?, ?> type, List<String> seats, String rules) {
        Table.Builder<?, ?, ?> builder = type.table(seats.size(), rules);
        List<Player> players = new ArrayList<>();
        for (String kind : seats) {
            if (kind.equals("person")) {
                players.add(new Player(players.size(), null, UUID.randomUUID().toString()));
            } else if (type.botLevels().contains(kind)) {
                players.add(new Player(players.size(), kind, null));
            } else {
                throw new IllegalArgumentException("a seat must be person or one of " + type.botLevels());
            }
        }
        String id = UUID.randomUUID().toString();
        players.forEach(player -> jdbc.sql("INSERT INTO players (table_id, seat, bot, token) VALUES (?, ?, ?, ?)")
                .params(id, player.seat())
                .param(player.bot())
                .param(player.token())
                .update());
        builder.store(new JdbcStore<>(jdbc, id)).open(); // The table exists once its opening is stored.
        get(id);
        return new Opened(id, players);
    }

    Room<?, ?, ?> get(String id) {
        return loaded.computeIfAbsent(id, absent -> {
            Save save = Save.of(String.join("\n", new JdbcStore<>(jdbc, id).linesAfter(-1)));
            if (save.text().isEmpty()) {
                throw new ResponseStatusException(NOT_FOUND, "there is no such table");
            }
            return restore(id, GameType.named(save.game()), save);
        });
    }

    private <C, E, V> Room<C, E, V> restore(String id, GameType<C, E, V> type, Save save) {
        var store = new JdbcStore<E, V>(jdbc, id);
        var table = type.restore(save).store(store).open();
        var autoplay =
                Autoplay.of(table).botPause(botPause).decisionTime(decisionTime).storedLines(store::linesAfter);
        List<Player> players = jdbc.sql("SELECT seat, bot, token FROM players WHERE table_id = ?")
                .param(id)
                .query((row, number) -> new Player(row.getInt("seat"), row.getString("bot"), row.getString("token")))
                .list();
        for (Player player : players) {
            if (player.bot() != null) {
                autoplay.seat(Seat.of(player.seat()), type.bot(player.bot(), Locale.ENGLISH, RandomSource.secure()));
            }
        }
        return new Room<>(type, table, autoplay, store, players);
    }

    @PostConstruct
    void resume() {
        var unfinished = jdbc.sql("SELECT table_id FROM moves GROUP BY table_id HAVING NOT BOOL_OR(game_over)");
        for (String id :
                unfinished.query((row, number) -> row.getString("table_id")).list()) {
            try {
                get(id);
            } catch (SaveException damaged) {
                LoggerFactory.getLogger(Rooms.class).error("Table {} cannot be resumed", id, damaged);
            }
        }
    }

    @Scheduled(fixedDelayString = "${facedown.tick}")
    void advance() {
        loaded.values().forEach(room -> room.autoplay().advance(System.currentTimeMillis()));
        loaded.values().removeIf(room -> room.table().isOver());
    }
}
