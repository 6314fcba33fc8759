package dev.facedown.barbarossa.bot;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Plays a whole game, asking every seat before each move as a host would. An illegal command fails the test. */
final class BotGame {
    private static final int MOST_MOVES = 20_000;

    private BotGame() {}

    /** Fills a seat, given its number and a source of its own. */
    interface BotFactory
            extends BiFunction<Integer, RandomSource, Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView>> {}

    /** Returns what a spectator sees at the end. */
    static BarbarossaView play(int players, BarbarossaRules rules, long seed, BotFactory factory) {
        RandomSource luck = RandomSource.seeded(seed);
        List<Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView>> bots = new ArrayList<>();
        for (int seat = 0; seat < players; seat++) {
            bots.add(factory.apply(seat, RandomSource.seeded(luck.nextInt(Integer.MAX_VALUE))));
        }
        BarbarossaState state = Barbarossa.start(players, rules, luck);
        for (int moves = 0; !state.isOver(); moves++) {
            assertThat(moves).as("moves with seed %d", seed).isLessThan(MOST_MOVES);
            state = move(state, bots, luck);
        }
        for (int seat = 0; seat < players; seat++) {
            assertThat(bots.get(seat).choose(state.view(Seat.of(seat)))).isEmpty();
        }
        return state.view(Viewer.spectator());
    }

    private static BarbarossaState move(
            BarbarossaState state,
            List<Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView>> bots,
            RandomSource luck) {
        int first = luck.nextInt(bots.size());
        for (int i = 0; i < bots.size(); i++) {
            Seat seat = Seat.of((first + i) % bots.size());
            Optional<BarbarossaCommand> command = bots.get(seat.index()).choose(state.view(seat));
            if (command.isPresent() || state.awaiting().contains(seat)) {
                return state.play(seat, command.orElseThrow(), luck).orThrow().state();
            }
        }
        throw new AssertionError("nobody is awaited");
    }
}
