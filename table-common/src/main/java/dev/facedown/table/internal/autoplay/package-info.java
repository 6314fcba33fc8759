/**
 * What is behind {@code Autoplay}. Start at {@code Driver}, which makes the move that is due:
 * {@code Clocks} says when that is, and {@code BotSeats} asks the bots.
 */
@NullMarked
package dev.facedown.table.internal.autoplay;

import org.jspecify.annotations.NullMarked;
