package dev.facedown.examples.web.room;

import dev.facedown.examples.web.store.Directory.Link;
import java.util.function.BooleanSupplier;

/**
 * One connection to a room.
 *
 * @param isHeard whether the client has lately shown a sign of life, since a dead connection can stay open for long
 * @param onChange is called, and must not block, when the room has a new status
 */
public record Visitor(Link link, BooleanSupplier isHeard, Runnable onChange) {}
