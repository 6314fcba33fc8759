package dev.facedown.examples.web;

import static java.util.Objects.requireNonNull;

import java.util.UUID;

/** The throwaway PostgreSQL that .ci/system starts. */
final class Postgres {

    private Postgres() {}

    /** Returns the URL of the database that it starts with. */
    static String adminUrl() {
        return requireNonNull(System.getenv("FACEDOWN_TEST_POSTGRES"), "run this test through .ci/system");
    }

    /** Returns the URL of a new, empty database. */
    static String newDatabase(String... options) {
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        Sql.run(adminUrl(), "CREATE DATABASE " + name + " " + String.join(" ", options));
        return adminUrl().replace("/postgres?", "/" + name + "?");
    }
}
