/**
 * Tables, links, moves and outages in SQLite or PostgreSQL. It knows no game.
 * Start with {@code Database}, which has the schema and the queries.
 */
@NullMarked
package dev.facedown.examples.web.store;

import org.jspecify.annotations.NullMarked;
