/**
 * Simple Skull opponents, written apart from the bots and their training, to test a bot on play that it has never met.
 * Start at {@link Stranger}, which lists them.
 */
@NullMarked
package dev.facedown.examples.lab.strangers;

import org.jspecify.annotations.NullMarked;
