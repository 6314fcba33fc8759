/**
 * The rules, with one class for each phase of the game. {@code Legality} checks a command, with reasons from
 * {@code Rejections}. {@code Rulebook} then passes the command to its phase, which emits events to a
 * {@code Transition}. {@code LegalCommands} lists the legal moves.
 *
 * <p>The phases are {@code Rounds}, {@code Placing}, {@code Bidding}, {@code Challenge} and {@code Loss}.
 * {@code Leaving} handles resignations, {@code TimeOuts} handles time-outs, and {@code Ending} ends the game.
 */
@NullMarked
package dev.facedown.skull.internal.rules;

import org.jspecify.annotations.NullMarked;
