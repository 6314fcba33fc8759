package dev.facedown.examples.web;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hears of other servers' moves through PostgreSQL's LISTEN, on a connection of its own. A notification is only a hint
 * to read the database: it holds no secret, and the game is right without it.
 */
final class Notifications implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Notifications.class);
    private static final int WAIT_MILLIS = 1000;

    private final String url;
    private final Rooms rooms;
    private volatile boolean closed;

    Notifications(String url, Rooms rooms) {
        this.url = url;
        this.rooms = rooms;
    }

    void start() {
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
            statement.execute("LISTEN " + Database.CHANNEL);
            rooms.tickAll(); // For whatever happened while nobody was listening.
            while (!closed) {
                PGNotification[] heard = connection.unwrap(PGConnection.class).getNotifications(WAIT_MILLIS);
                if (heard.length == 0) {
                    statement.execute("SELECT 1"); // A dead connection is just as silent as a quiet one.
                }
                for (PGNotification notification : heard) {
                    String[] tableAndVersion = notification.getParameter().split(" ", 2);
                    rooms.changed(tableAndVersion[0], Long.parseLong(tableAndVersion[1]));
                }
            }
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
