package dev.facedown.examples.web.store;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import java.util.function.ObjLongConsumer;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Learns of other servers' moves through PostgreSQL's LISTEN/NOTIFY, on a dedicated connection. A notification is only
 * a hint to read the database: it holds no secret, and losing one only delays an update.
 */
public final class PostgresListener implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresListener.class);
    private static final int WAIT_MILLIS = 1000;

    private final String url;
    private final Runnable onConnect;
    private final ObjLongConsumer<String> onMove;
    private volatile boolean closed;

    /**
     * Makes a listener that is not yet started.
     *
     * @param onConnect runs after each connection, since notifications sent while disconnected are lost
     * @param onMove is given the table's id and the version of each stored move
     */
    public PostgresListener(String url, Runnable onConnect, ObjLongConsumer<String> onMove) {
        this.url = url;
        this.onConnect = onConnect;
        this.onMove = onMove;
    }

    public void start() {
        Thread thread = new Thread(this::keepListening, "notifications");
        thread.setDaemon(true);
        thread.start();
    }

    private void keepListening() {
        while (!closed) {
            try {
                listen();
            } catch (SQLException | RuntimeException failure) {
                LOG.warn("Not hearing of other servers' moves, and trying again: {}", failure.toString());
                try {
                    Thread.sleep(WAIT_MILLIS);
                } catch (InterruptedException interrupted) {
                    return;
                }
            }
        }
    }

    private void listen() throws SQLException {
        Properties options = new Properties();
        options.setProperty("socketTimeout", "15");
        options.setProperty("ApplicationName", "facedown listener");
        try (Connection connection = DriverManager.getConnection(url, options);
                Statement statement = connection.createStatement()) {
            statement.execute("LISTEN " + PostgresNotifier.CHANNEL);
            onConnect.run();
            while (!closed) {
                PGNotification[] heard = connection.unwrap(PGConnection.class).getNotifications(WAIT_MILLIS);
                if (heard.length == 0) {
                    statement.execute("SELECT 1"); // A heartbeat, since a dead connection looks like an idle one.
                }
                for (PGNotification notification : heard) {
                    String[] tableAndVersion = notification.getParameter().split(" ", 2);
                    onMove.accept(tableAndVersion[0], Long.parseLong(tableAndVersion[1]));
                }
            }
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
