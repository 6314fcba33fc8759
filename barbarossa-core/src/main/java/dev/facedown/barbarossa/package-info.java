/**
 * Barbarossa, the riddle game by Klaus Teuber. Players model things in clay, then work out each other's by asking for
 * letters and putting yes/no questions. A maker scores best with a sculpture that is solved neither first nor last.
 *
 * <p>Start at {@link dev.facedown.barbarossa.Barbarossa}, which opens a table under some
 * {@link dev.facedown.barbarossa.BarbarossaRules}. Each seat looks at its {@link dev.facedown.barbarossa.BarbarossaView},
 * sends a {@link dev.facedown.barbarossa.BarbarossaCommand} that fits one of the {@link dev.facedown.barbarossa.Choice}s
 * listed there, and hears of {@link dev.facedown.barbarossa.BarbarossaEvent}s:
 *
 * <pre>{@code
 * var table = Barbarossa.table(4, BarbarossaRules.standard()).open();
 * table.subscribe(Seat.of(0), update -> render(update.events(), update.view()));
 * table.submit(Seat.of(0), new BarbarossaCommand.Sculpt("電話", "でんわ", List.of("phone"), "models/17.glb"));
 * }</pre>
 *
 * <p>A view is a player's notebook. Each {@link dev.facedown.barbarossa.Sculpture} has its public
 * {@link dev.facedown.barbarossa.Question}s, {@link dev.facedown.barbarossa.Clue}s and
 * {@link dev.facedown.barbarossa.Attempt}s, and only its maker has its {@link dev.facedown.barbarossa.Riddle}.
 * {@link dev.facedown.barbarossa.Letters} spells readings and compares guesses as the engine does.
 *
 * <p>{@link dev.facedown.barbarossa.BarbarossaJson} carries all of these over a network, and
 * {@link dev.facedown.barbarossa.BarbarossaState} is the same game with no table, for search. No method takes or returns
 * null.
 */
@NullMarked
package dev.facedown.barbarossa;

import org.jspecify.annotations.NullMarked;
