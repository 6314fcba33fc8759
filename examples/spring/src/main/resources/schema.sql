CREATE TABLE IF NOT EXISTS players (
    table_id VARCHAR NOT NULL,
    seat INT NOT NULL,
    bot VARCHAR,
    token VARCHAR,
    PRIMARY KEY (table_id, seat)
);

-- The key keeps a version from being stored twice.
CREATE TABLE IF NOT EXISTS moves (
    table_id VARCHAR NOT NULL,
    version BIGINT NOT NULL,
    line VARCHAR NOT NULL,
    game_over BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, version)
);
