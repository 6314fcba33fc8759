package dev.facedown.examples.web;

/** Earlier releases had the same schema on both databases. */
class PostgresMigrationIT extends MigrationTest {
    private final String db = Postgres.newDatabase();

    @Override
    protected String db() {
        return db;
    }
}
