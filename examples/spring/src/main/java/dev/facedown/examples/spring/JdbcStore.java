package dev.facedown.examples.spring;

import dev.facedown.table.Store;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One table's journal, a row for each version. It holds every secret. */
record JdbcStore<E, V>(JdbcClient jdbc, String tableId) implements Store<E, V> {
    @Override
    public void append(Entry<E, V> entry) {
        jdbc.sql("INSERT INTO moves (table_id, version, line, game_over) VALUES (?, ?, ?, ?)")
                .params(
                        tableId,
                        entry.version(),
                        entry.line(),
                        entry.update().awaitedSince().isEmpty())
                .update();
        jdbc.sql("CHECKPOINT SYNC").update(); // H2 alone needs this: its commits return before they are on disk.
    }

    List<String> linesAfter(long version) {
        return jdbc.sql("SELECT line FROM moves WHERE table_id = ? AND version > ? ORDER BY version")
                .params(tableId, version)
                .query((row, number) -> row.getString("line"))
                .list();
    }
}
