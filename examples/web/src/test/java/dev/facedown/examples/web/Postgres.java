package dev.facedown.examples.web;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** The throwaway PostgreSQL that .ci/system starts. */
final class Postgres {

    private Postgres() {}

    /** Returns the URL of a new, empty database. */
    static String newDatabase() throws SQLException {
        String url = requireNonNull(System.getenv("FACEDOWN_TEST_POSTGRES"), "run this test through .ci/system");
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        }
        return url.replace("/postgres?", "/" + name + "?");
    }

    static long number(String url, String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getLong(1);
        }
    }
}
