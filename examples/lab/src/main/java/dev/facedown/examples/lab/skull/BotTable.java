package dev.facedown.examples.lab.skull;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import java.util.List;
import java.util.function.Consumer;

/** Plays one game between bots, in the pure layer. */
final class BotTable {

    private BotTable() {}

    /** Returns the winner. The watcher is shown the opening and every move but the last, with all their secrets. */
    static Seat play(
            List<Bot<SkullCommand, SkullEvent, SkullView>> bots,
            SkullRules rules,
            RandomSource random,
            Consumer<Step.Played<SkullState, SkullEvent>> watcher) {
        Step.Played<SkullState, SkullEvent> step = Skull.opening(bots.size(), rules, random);
        while (!step.state().isOver()) {
            watcher.accept(step);
            SkullState state = step.state();
            for (SkullEvent event : step.events()) {
                for (int seat = 0; seat < bots.size(); seat++) {
                    bots.get(seat).observe(state.redact(event, Seat.of(seat)));
                }
            }
            Seat seat = state.awaiting().get(0);
            SkullCommand command =
                    bots.get(seat.index()).choose(state.view(seat)).orElseThrow();
            step = state.play(seat, command, random).orThrow();
        }
        return step.state().outcome().orElseThrow().winners().get(0);
    }
}
