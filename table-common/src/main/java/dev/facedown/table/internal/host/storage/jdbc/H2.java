package dev.facedown.table.internal.host.storage.jdbc;

import static dev.facedown.table.internal.host.storage.jdbc.Dialect.refuseIf;
import static java.sql.Connection.TRANSACTION_READ_COMMITTED;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** H2, which shows a commit to others, and returns from it, before it is on disk. */
final class H2 implements Dialect {
    private static final Map<String, Object> COMMIT_LOCKS = new ConcurrentHashMap<>();

    /** One for each database. H2 can deadlock if a commit's write fails while another thread syncs. */
    private final Object commitLock;

    H2(Session session) throws SQLException {
        String path = session.text("SELECT COALESCE(DATABASE_PATH(), 'mem:')");
        refuseIf(
                path.matches("(mem|nioMem)(FS|LZF)?:.*"),
                "the H2 database is in memory",
                "name a file, or use Storage.inMemory()");
        refuseIf(
                session.text(
                                "SELECT COUNT(*) FROM INFORMATION_SCHEMA.USERS WHERE USER_NAME = CURRENT_USER AND IS_ADMIN")
                        .equals("0"),
                "the H2 user may not run CHECKPOINT SYNC, which makes a commit durable",
                "connect as a user with ADMIN rights");
        refuseIf(
                !session.text("SELECT COUNT(*) FROM INFORMATION_SCHEMA.SETTINGS"
                                + " WHERE SETTING_NAME = 'COLLATION' AND SETTING_VALUE <> 'OFF'")
                        .equals("0"),
                "the H2 database has a COLLATION, under which different ids can be equal",
                "use a database with none");
        commitLock = COMMIT_LOCKS.computeIfAbsent(path, name -> new Object());
    }

    /** H2 closes a database when a write to its file fails, in a way that pools do not notice. */
    static boolean hasClosed(SQLException failure) {
        return List.of("90007", "90067", "90098", "90121").contains(String.valueOf(failure.getSQLState()));
    }

    @Override
    public List<String> schema() {
        String id = "VARCHAR_CASESENSITIVE(510)";
        return List.of(Dialect.logsTable(id, DUE_INDEX), Dialect.entriesTable(id, "VARCHAR"));
    }

    @Override
    public void begin(Session session, Call call, boolean writing) throws SQLException {
        // Otherwise a checkpoint can overtake the background writer. It is set each time, as H2 may have reopened.
        session.execute("SET WRITE_DELAY 0");
        Connection connection = session.connection;
        int isolation = connection.getTransactionIsolation();
        if (isolation != TRANSACTION_READ_COMMITTED) {
            connection.setTransactionIsolation(TRANSACTION_READ_COMMITTED);
            session.atEnd(() -> connection.setTransactionIsolation(isolation));
        }
        session.override("SELECT LOCK_TIMEOUT()", "SET LOCK_TIMEOUT ", LOCK_MILLIS);
        session.execute("BEGIN");
    }

    /** Syncs after a read too, which may have seen a commit whose own sync failed or is still under way. */
    @Override
    public void commit(Session session) throws SQLException {
        synchronized (commitLock) {
            session.execute("COMMIT");
            session.execute("CHECKPOINT SYNC");
        }
    }
}
