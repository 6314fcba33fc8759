/**
 * What a table adds to a match: its setup, its links, and who is present. It knows nothing of HTTP or sockets.
 * Start with {@code Room}.
 */
@NullMarked
package dev.facedown.examples.web.room;

import org.jspecify.annotations.NullMarked;
