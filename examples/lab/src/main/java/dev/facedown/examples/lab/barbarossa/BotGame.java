package dev.facedown.examples.lab.barbarossa;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaState;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;

/** Plays a game between bots, asking its seats in random order. */
final class BotGame {
    private BotGame() {}

    /** Returns what a spectator sees at the end. */
    static BarbarossaView play(
            BarbarossaRules rules,
            List<Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView>> bots,
            RandomSource random) {
        BarbarossaState state = Barbarossa.start(bots.size(), rules, random);
        while (!state.isOver()) {
            // Any seat may be quickest, so a curse sometimes comes before the awaited move and sometimes too late.
            Seat seat = Seat.of(random.nextInt(bots.size()));
            Optional<BarbarossaCommand> command = bots.get(seat.index()).choose(state.view(seat));
            if (command.isPresent()) {
                state = state.play(seat, command.get(), random).orThrow().state();
            }
        }
        return state.view(Viewer.spectator());
    }
}
