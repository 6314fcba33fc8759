/**
 * Skull, the bluffing game by Hervé Marly. Players stack flowers and skulls face down, then bid on how many flowers
 * they can flip.
 *
 * <p>Start at {@link dev.facedown.skull.Skull}, which opens a table under some {@link dev.facedown.skull.SkullRules}.
 * Each seat looks at its {@link dev.facedown.skull.SkullView}, sends one of the
 * {@link dev.facedown.skull.SkullCommand}s listed there, and hears of {@link dev.facedown.skull.SkullEvent}s:
 *
 * <pre>{@code
 * var table = Skull.table(4, SkullRules.standard()).open();
 * table.subscribe(Seat.of(0), update -> render(update.events(), update.view()));
 * table.submit(Seat.of(0), new SkullCommand.Place(Disc.SKULL));
 * }</pre>
 *
 * <p>{@link dev.facedown.skull.SkullJson} carries all of these over a network, and
 * {@link dev.facedown.skull.SkullState} is the same game with no table, for search. No method takes or returns null.
 */
@NullMarked
package dev.facedown.skull;

import org.jspecify.annotations.NullMarked;
