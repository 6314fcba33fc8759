package dev.facedown.examples.lab.speed;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Uniform random four-player Skull. An operation is one move, and a new game starts whenever one ends. */
@State(Scope.Thread)
public class SkullMoves {
    static final int PLAYERS = 4;
    static final SkullRules RULES =
            SkullRules.builder().blindLoss(SkullRules.BlindLoss.DRAWN).build();

    private final RandomSource random = RandomSource.seeded(1);
    SkullState state = Skull.start(PLAYERS, RULES, random);
    Table<SkullCommand, SkullEvent, SkullView> table = newTable();

    /** The listener stores each update here, so that the JIT cannot drop making it as dead code. */
    @Nullable
    Update<SkullEvent, SkullView> lastUpdate;

    @Benchmark
    public List<SkullEvent> pure() {
        if (state.isOver()) {
            state = Skull.start(PLAYERS, RULES, random);
        }
        Seat seat = state.awaiting().get(0);
        Step.Played<SkullState, SkullEvent> played = state.play(seat, randomCommand(state.view(seat), random), random)
                .orThrow();
        state = played.state();
        return played.events();
    }

    @Benchmark
    public Result<SkullEvent> table() {
        if (table.isOver()) {
            table = newTable();
        }
        return move(table, random);
    }

    private Table<SkullCommand, SkullEvent, SkullView> newTable() {
        var opened = Skull.table(PLAYERS, RULES)
                .random(RandomSource.seeded(random.nextInt(Integer.MAX_VALUE)))
                .open();
        opened.subscribe(Seat.of(0), update -> lastUpdate = update);
        return opened;
    }

    static Result<SkullEvent> move(Table<SkullCommand, SkullEvent, SkullView> table, RandomSource random) {
        Seat seat = table.awaiting().get(0);
        return table.submit(seat, randomCommand(table.view(seat), random)).orThrow();
    }

    private static SkullCommand randomCommand(SkullView view, RandomSource random) {
        List<SkullCommand> legal = view.legalCommands();
        return legal.get(random.nextInt(legal.size()));
    }
}
