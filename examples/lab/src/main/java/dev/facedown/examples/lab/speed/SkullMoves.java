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
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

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
        Step.Played<SkullState, SkullEvent> played = step(state, random);
        state = played.state();
        return played.events();
    }

    /** Plays out a fixed run of games, which is too long for a branch predictor to learn. */
    @Benchmark
    @OperationsPerInvocation(CountedGames.MOVES)
    public void playOut(CountedGames counted, Blackhole outcomes) {
        RandomSource luck = RandomSource.seeded(CountedGames.SEED);
        for (int game = 0; game < CountedGames.GAMES; game++) {
            outcomes.consume(Skull.start(PLAYERS, RULES, luck).playOut(luck));
        }
    }

    /** A play-out does not say how many moves it made, so the same games are stepped through first, and counted. */
    @State(Scope.Thread)
    public static class CountedGames {
        static final long SEED = 1;
        static final int GAMES = 10_000;
        static final int MOVES = 949_343;

        @Setup
        public void checkTheCount() {
            RandomSource luck = RandomSource.seeded(SEED);
            int moves = 0;
            for (int game = 0; game < GAMES; game++) {
                for (SkullState state = Skull.start(PLAYERS, RULES, luck); !state.isOver(); moves++) {
                    state = step(state, luck).state();
                }
            }
            if (moves != MOVES) {
                throw new IllegalStateException("the games have " + moves + " moves, not " + MOVES);
            }
        }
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

    private static Step.Played<SkullState, SkullEvent> step(SkullState state, RandomSource random) {
        Seat seat = state.awaiting().get(0);
        return state.play(seat, randomCommand(state.view(seat), random), random).orThrow();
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
