package dev.facedown.examples.spring;

import dev.facedown.table.GameType;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.Occupant;
import jakarta.annotation.PostConstruct;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/**
 * Takes in the H2 file of release 0.2.0, before the server listens. It copies each table to {@code old_tables} with its
 * tokens hashed, deletes the file, and then turns each copy into a match. Every step is safe to repeat after a crash.
 */
@Component
class H2Migration {
    private static final Logger LOG = LoggerFactory.getLogger(H2Migration.class);
    private static final String PERSON = "person:";

    private final Host host;
    private final JdbcClient jdbc;
    private final Settings settings;

    /** The seats are separated by commas. Each is a bot's level, or "person:" and a name. */
    record OldTable(String seats, String save) {}

    H2Migration(Host host, JdbcClient jdbc, Settings settings) {
        this.host = host;
        this.jdbc = jdbc;
        this.settings = settings;
    }

    @PostConstruct
    void run() throws IOException {
        jdbc.sql("CREATE TABLE IF NOT EXISTS old_tables (id TEXT PRIMARY KEY, seats TEXT, save TEXT)")
                .update();
        Path file = settings.file(".mv.db");
        if (Files.exists(file)) {
            Database.restrict(file);
            copyTables(file);
            Files.delete(file); // It has the tokens in clear.
            LOG.info("Moved the tables of {} to {}", file, settings.file(".db"));
        }
        for (String id : texts(jdbc, "SELECT id FROM old_tables")) {
            try {
                createMatch(id);
                jdbc.sql("DELETE FROM old_tables WHERE id = ?").param(id).update();
            } catch (SaveException | IllegalArgumentException damaged) {
                LOG.error("Table {} cannot be migrated, and stays in old_tables: {}", id, damaged.getMessage());
            }
        }
    }

    private void copyTables(Path file) {
        String url = "jdbc:h2:file:" + settings.file("") + ";ACCESS_MODE_DATA=r;TRACE_LEVEL_FILE=0";
        try (var source = new SingleConnectionDataSource(url, true)) {
            var h2 = JdbcClient.create(source);
            for (String id : texts(h2, "SELECT table_id FROM players UNION SELECT table_id FROM moves")) {
                List<String> seats = h2.sql("SELECT bot, token FROM players WHERE table_id = ? ORDER BY seat")
                        .param(id)
                        .query((row, number) -> row.getString("token") == null
                                ? row.getString("bot")
                                : PERSON + Tokens.person(row.getString("token")).name())
                        .list();
                List<String> lines = texts(h2, "SELECT line FROM moves WHERE table_id = ? ORDER BY version", id);
                jdbc.sql("INSERT OR REPLACE INTO old_tables VALUES (?, ?, ?)")
                        .params(id, String.join(",", seats), String.join("\n", lines))
                        .update();
            }
        } catch (DataAccessException failure) {
            throw new IllegalStateException(file + " could not be migrated, and is unchanged", failure);
        }
    }

    private void createMatch(String id) {
        var old = jdbc.sql("SELECT seats, save FROM old_tables WHERE id = ?")
                .param(id)
                .query(OldTable.class)
                .single();
        Save save = Save.of(old.save);
        GameType<?, ?, ?> type = GameType.named(save.game());
        var match = host.find(id);
        if (match.isEmpty()) {
            var occupants = Stream.of(old.seats.split(",")).map(H2Migration::occupant);
            host.create(id, type, settings.setup(occupants.toList()), save);
        } else if (!match.get()
                .table()
                .save()
                .startsWith(type.restore(save).open().save())) {
            throw new IllegalArgumentException("a match with its id lacks some of its moves");
        }
    }

    private static Occupant occupant(String seat) {
        return seat.startsWith(PERSON) ? Occupant.person(seat.substring(PERSON.length())) : Occupant.bot(seat);
    }

    private static List<String> texts(JdbcClient database, String query, Object... parameters) {
        return database.sql(query)
                .params(parameters)
                .query((row, number) -> row.getString(1))
                .list();
    }
}
