package dev.facedown.examples.web;

import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A test's own access to a database, beside the server's. */
public final class Sql {

    private Sql() {}

    public static void run(String url, String... statements) {
        Jdbi.create(url).useHandle(handle -> List.of(statements).forEach(handle::execute));
    }

    public static long number(String url, String query) {
        return Jdbi.create(url)
                .withHandle(handle -> handle.select(query).mapTo(long.class).one());
    }

    public static String text(String url, String query) {
        return Jdbi.create(url)
                .withHandle(handle -> handle.select(query).mapTo(String.class).one());
    }

    /** Runs statements on a connection that stays open, and so keeps the locks that they take. */
    public static Handle hold(String url, String... statements) {
        Handle handle = Jdbi.open(url);
        List.of(statements).forEach(handle::execute);
        return handle;
    }
}
