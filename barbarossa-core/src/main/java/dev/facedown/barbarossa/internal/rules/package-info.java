/**
 * The rules, with one class for each phase of the game. {@code Legality} checks a command, with reasons from
 * {@code Rejections}. {@code Rulebook} then passes the command to its phase, which emits events to a
 * {@code Transition}. {@code LegalCommands} lists the legal moves.
 *
 * <p>The phases are {@code Sculpting}, {@code Turns} (which includes curses), {@code Movement}, {@code Asking},
 * {@code Guessing} (which includes the maker's verdict) and {@code Scoring}. {@code Lapses} handles whatever can no
 * longer get a reply. {@code Leaving} handles resignations, {@code TimeOuts} handles time-outs, and {@code Ending} ends
 * the game. {@code Erasure} chooses and replaces the text to erase.
 */
@NullMarked
package dev.facedown.barbarossa.internal.rules;

import org.jspecify.annotations.NullMarked;
