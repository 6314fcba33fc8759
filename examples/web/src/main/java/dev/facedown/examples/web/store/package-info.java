/**
 * The database, and what the server keeps there beside the host's matches. It knows no game.
 * Start with {@code Directory}, which has the schema and the queries.
 */
@NullMarked
package dev.facedown.examples.web.store;

import org.jspecify.annotations.NullMarked;
