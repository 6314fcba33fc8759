package dev.facedown.examples.web.store;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.LoggerFactory;

/** Tells other servers which matches have changed, by LISTEN and NOTIFY. If that fails, they find out at a poll. */
public final class PostgresBus implements AutoCloseable {
    private static final String CHANNEL = "facedown_matches";
    private static final int WAIT_MILLIS = 1000;
    private static final int MILLIS_BETWEEN_BATCHES = 10;

    private interface Job {
        void run() throws SQLException, InterruptedException;
    }

    private final Database database;

    /** Begins this server's messages, so that it need not read again what it has just written. */
    private final String sender = UUID.randomUUID() + " ";

    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    public PostgresBus(Database database) {
        this.database = database;
    }

    public void start(Consumer<String> onChange) {
        threads.execute(() -> repeat(this::send));
        threads.execute(() -> repeat(() -> listen(onChange)));
    }

    public void publish(String id) {
        unsent.add(sender + id);
    }

    /** NOTIFY holds a cluster-wide lock through its commit, so it is sent in batches, and outside the moves' commits. */
    private void send() throws InterruptedException {
        List<String> ids = new ArrayList<>(List.of(unsent.take()));
        unsent.drainTo(ids);
        database.read(handle -> handle.createUpdate("SELECT pg_notify(?, id) FROM unnest(?) id")
                .bind(0, CHANNEL)
                .bindArray(1, String.class, ids)
                .execute());
        Thread.sleep(MILLIS_BETWEEN_BATCHES);
    }

    private void listen(Consumer<String> onChange) throws SQLException {
        Properties options = new Properties();
        options.setProperty("socketTimeout", "15");
        options.setProperty("ApplicationName", "facedown listener");
        try (Connection connection = DriverManager.getConnection(database.url, options);
                Statement statement = connection.createStatement()) {
            statement.execute("LISTEN " + CHANNEL);
            while (!threads.isShutdown()) {
                PGNotification[] heard = connection.unwrap(PGConnection.class).getNotifications(WAIT_MILLIS);
                if (heard.length == 0) {
                    statement.execute("SELECT 1"); // A dead connection looks like an idle one.
                }
                for (PGNotification notification : heard) {
                    String message = notification.getParameter();
                    if (!message.startsWith(sender)) {
                        onChange.accept(message.substring(message.indexOf(' ') + 1));
                    }
                }
            }
        }
    }

    private void repeat(Job job) {
        try {
            while (!threads.isShutdown()) {
                try {
                    job.run();
                } catch (SQLException | RuntimeException failure) {
                    LoggerFactory.getLogger(PostgresBus.class)
                            .warn("Servers will hear late of each other's moves: {}", failure.toString());
                    Thread.sleep(WAIT_MILLIS);
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
