/**
 * The WebSocket protocol: joining a table, sending commands, and streaming one viewer's updates.
 * Start with {@code ClientConnection} for what comes in, and {@code ViewerSession} for what goes out.
 */
@NullMarked
package dev.facedown.examples.web.socket;

import org.jspecify.annotations.NullMarked;
