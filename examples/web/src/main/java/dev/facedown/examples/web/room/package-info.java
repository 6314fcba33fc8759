/**
 * Loaded tables, kept in step with the database, with their timers and bots. It knows nothing of HTTP or sockets.
 * Start with {@code Room}.
 */
@NullMarked
package dev.facedown.examples.web.room;

import org.jspecify.annotations.NullMarked;
