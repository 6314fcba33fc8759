/**
 * The game loop, prompts, hot-seat privacy and flags that both games share.
 * Start with {@code Match}. Each game plugs in through {@code Presenter} and {@code GameFlags}.
 */
@NullMarked
package dev.facedown.examples.terminal.match;

import org.jspecify.annotations.NullMarked;
