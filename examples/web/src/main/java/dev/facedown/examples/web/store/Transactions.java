package dev.facedown.examples.web.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;

/** Runs work in transactions on a connection pool. An {@link SQLException} is wrapped in an unchecked exception. */
class Transactions implements AutoCloseable {

    interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    private final HikariDataSource pool;

    Transactions(HikariConfig config) {
        this.pool = new HikariDataSource(config);
    }

    static Transactions onPostgresql(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setConnectionTimeout(5000);
        config.addDataSourceProperty("socketTimeout", "15");
        config.addDataSourceProperty("logServerErrorDetail", "false"); // It can quote a move's secrets.
        return new Transactions(config);
    }

    /** Returns once the work is durable. The pool rolls back whatever was not committed. */
    <T> T run(Work<T> work) {
        try (Connection connection = pool.getConnection()) {
            connection.setAutoCommit(false);
            T result = work.run(connection);
            connection.commit();
            return result;
        } catch (SQLException failure) {
            throw new IllegalStateException("the database failed: " + failure.getMessage(), failure);
        }
    }

    @Override
    public void close() {
        pool.close();
    }
}
