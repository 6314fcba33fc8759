package dev.facedown.examples.web.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class GroupCommitTest {

    @Test
    void workThatFailsIsUndoneWholeAndTakesNoneOfItsGroupWithIt() throws Exception {
        try (Transactions sqlite = GroupCommit.onSqlite("jdbc:sqlite::memory:")) {
            sqlite.run(c -> execute(c, "CREATE TABLE t (n INTEGER PRIMARY KEY)"));
            CompletableFuture<Boolean> writing = new CompletableFuture<>();
            CompletableFuture<Boolean> disk = new CompletableFuture<>();
            Future<?> slow = waiting(() -> sqlite.run(c -> writing.complete(true) && disk.join()));
            writing.join();

            AtomicInteger runs = new AtomicInteger();
            Future<?> before =
                    waiting(() -> sqlite.run(c -> runs.incrementAndGet() + execute(c, "INSERT INTO t VALUES (1)")));
            Future<?> faulty = waiting(() ->
                    sqlite.run(c -> execute(c, "INSERT INTO t VALUES (2)") + execute(c, "INSERT INTO t VALUES (1)")));
            Future<?> after = waiting(() -> sqlite.run(c -> execute(c, "INSERT INTO t VALUES (3)")));
            disk.complete(true);

            slow.get();
            before.get();
            after.get();
            assertThatThrownBy(faulty::get).matches(failure -> Database.isConflict(failure.getCause()));
            assertThat(sqlite.<String>run(GroupCommitTest::rows)).isEqualTo("1,3");
            assertThat(runs)
                    .as("runs: once in the group that failed, and once alone")
                    .hasValue(2);
        }
    }

    /** Starts a call, and returns once it is waiting for its answer. */
    private static Future<?> waiting(Callable<?> call) {
        FutureTask<?> task = new FutureTask<>(call);
        Thread thread = new Thread(task);
        thread.start();
        await().atMost(Duration.ofMinutes(1)).until(() -> thread.getState() == Thread.State.WAITING);
        return task;
    }

    private static int execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return statement.executeUpdate(sql);
        }
    }

    private static String rows(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT group_concat(n) FROM t")) {
            row.next();
            return row.getString(1);
        }
    }
}
