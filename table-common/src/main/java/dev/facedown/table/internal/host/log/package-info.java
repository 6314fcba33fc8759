/**
 * The entries of a match's log, and the heartbeat. {@code LogFormat} reads and writes their stored JSON.
 */
@NullMarked
package dev.facedown.table.internal.host.log;

import org.jspecify.annotations.NullMarked;
