package dev.facedown.examples.web.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.facedown.examples.web.Sql;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupCommitTest {

    @Test
    void workThatFailsIsUndoneWholeAndTakesNoneOfItsGroupWithIt(@TempDir Path folder) throws Exception {
        try (GroupCommit sqlite = new GroupCommit(Jdbi.open("jdbc:sqlite:" + folder.resolve("test.db")))) {
            sqlite.run(c -> c.execute("CREATE TABLE t (n INTEGER PRIMARY KEY)"));
            CompletableFuture<Boolean> writing = new CompletableFuture<>();
            CompletableFuture<Boolean> disk = new CompletableFuture<>();
            Future<?> slow = waiting(() -> sqlite.run(c -> writing.complete(true) && disk.join()));
            writing.join();

            AtomicInteger runs = new AtomicInteger();
            Future<?> before =
                    waiting(() -> sqlite.run(c -> runs.incrementAndGet() + c.execute("INSERT INTO t VALUES (1)")));
            Future<?> faulty = waiting(() ->
                    sqlite.run(c -> c.execute("INSERT INTO t VALUES (2)") + c.execute("INSERT INTO t VALUES (1)")));
            Future<?> after = waiting(() -> sqlite.run(c -> c.execute("INSERT INTO t VALUES (3)")));
            disk.complete(true);

            slow.get();
            before.get();
            after.get();
            assertThatThrownBy(faulty::get).matches(failure -> Database.isConflict(failure.getCause()));
            assertThat(sqlite.<String>run(c -> c.select("SELECT group_concat(n) FROM t")
                            .mapTo(String.class)
                            .one()))
                    .isEqualTo("1,3");
            assertThat(runs)
                    .as("runs: once in the group that failed, and once alone")
                    .hasValue(2);
        }
    }

    @Test
    void afterSqliteRollsBackByItselfWorkIsStillStoredWholeOrNotAtAll(@TempDir Path folder) {
        String url = "jdbc:sqlite:" + folder.resolve("test.db") + "?max_page_count=10";
        try (GroupCommit sqlite = new GroupCommit(Jdbi.open(url))) {
            sqlite.run(c -> c.execute("CREATE TABLE t (n)"));

            for (int i = 0; i < 3; i++) {
                assertThatThrownBy(() -> sqlite.run(c -> c.execute("INSERT INTO t VALUES (1)")
                                + c.execute("INSERT INTO t VALUES (zeroblob(100000))")))
                        .hasMessageContaining("SQLITE_FULL");
            }
            sqlite.run(c -> c.execute("INSERT INTO t VALUES (2)"));

            assertThat(Sql.number(url, "SELECT sum(n) FROM t")).isEqualTo(2);
        }
    }

    /** Starts a call, and returns once it is waiting for its answer. */
    private static Future<?> waiting(Callable<?> call) {
        FutureTask<?> task = new FutureTask<>(call);
        Thread thread = new Thread(task);
        thread.start();
        await().pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofMinutes(1))
                .until(() -> thread.getState() == Thread.State.WAITING);
        return task;
    }
}
