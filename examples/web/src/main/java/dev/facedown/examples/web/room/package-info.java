/**
 * Loaded tables, kept in step with the database, each with an {@code Autoplay} for its timers and bots. It knows
 * nothing of HTTP or sockets. Start with {@code Room}.
 */
@NullMarked
package dev.facedown.examples.web.room;

import org.jspecify.annotations.NullMarked;
