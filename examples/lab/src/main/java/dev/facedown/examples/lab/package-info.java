/**
 * The command line that trains the bots, and measures them and the engine.
 * Start at {@link Lab}, which lists the commands.
 */
@NullMarked
package dev.facedown.examples.lab;

import org.jspecify.annotations.NullMarked;
