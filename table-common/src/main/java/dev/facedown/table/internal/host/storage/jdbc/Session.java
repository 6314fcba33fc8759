package dev.facedown.table.internal.host.storage.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransactionRollbackException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** One use of a borrowed connection. Closing it undoes every change to the connection, and gives it back. */
final class Session implements AutoCloseable {
    interface Undo extends AutoCloseable {
        @Override
        void close() throws SQLException;
    }

    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    final Connection connection;
    /** From the first statement that touches an entry, the driver's messages may quote it. */
    boolean touchedEntries;

    boolean erasedSecrets;
    boolean mayHaveCommitted;

    private final Deque<Undo> undos = new ArrayDeque<>();

    Session(Connection connection) {
        this.connection = connection;
        atEnd(connection::close);
    }

    /** The time-out is for each answer, so a long run of statements may take longer. */
    void prepare(Call call) throws SQLException {
        int timeout = connection.getNetworkTimeout();
        connection.setNetworkTimeout(Runnable::run, (int) Math.max(500, call.millisLeft()));
        atEnd(() -> connection.setNetworkTimeout(Runnable::run, timeout));
        if (!connection.getAutoCommit()) {
            connection.setAutoCommit(true); // Each dialect begins its transactions in its own words.
            atEnd(() -> connection.setAutoCommit(false));
        }
    }

    void atEnd(Undo undo) {
        undos.push(undo);
    }

    /** Changes a setting of the connection until the session ends. */
    void override(String query, String assignment, int value) throws SQLException {
        String old = text(query);
        if (!old.equals(String.valueOf(value))) {
            execute(assignment + value);
            atEnd(() -> execute(assignment + old));
        }
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Returns the first value that a query finds. */
    String text(String sql) throws SQLException {
        return query(sql, List.of(), row -> String.valueOf(row.getString(1))).get(0);
    }

    <T> List<T> query(String sql, List<?> values, Reader<T> reader) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet rows = bind(statement, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        }
    }

    void update(String sql, List<?> values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values).executeUpdate();
        }
    }

    <T> void updateEach(String sql, List<T> items, Function<T, List<?>> values) throws SQLException {
        if (!items.isEmpty()) {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                for (T item : items) {
                    bind(statement, values.apply(item)).addBatch();
                }
                statement.executeBatch();
            }
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, List<?> values) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            statement.setObject(i + 1, values.get(i));
        }
        return statement;
    }

    /** Returns what to throw for a failure: it quotes no entry, and is a rollback if the work is safe to repeat. */
    SQLException report(SQLException failure) {
        String message = touchedEntries
                ? "the database failed with SQLState " + failure.getSQLState() + " and code " + failure.getErrorCode()
                        + (isFull(failure) ? ": it is full" : ". Its message is left out, since it may quote a secret")
                : failure.getMessage();
        Throwable cause = touchedEntries ? null : failure;
        return mayHaveCommitted
                ? new SQLException(message, failure.getSQLState(), failure.getErrorCode(), cause)
                : new SQLTransactionRollbackException(message, failure.getSQLState(), failure.getErrorCode(), cause);
    }

    /** SQLite, which has no SQLState, then PostgreSQL, then MariaDB and MySQL. */
    private static boolean isFull(SQLException failure) {
        return Set.of("null 13", "53100 0", "HY000 1114")
                .contains(failure.getSQLState() + " " + failure.getErrorCode());
    }

    /** Runs the undos, the latest first. One that fails does not stop the rest. */
    @Override
    public void close() throws SQLException {
        if (!undos.isEmpty()) {
            Undo earliest = undos.removeLast();
            try (earliest) {
                close();
            }
        }
    }
}
