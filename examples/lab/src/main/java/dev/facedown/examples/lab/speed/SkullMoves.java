package dev.facedown.examples.lab.speed;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Uniform random four-player Skull. A new game starts whenever one ends. */
final class SkullMoves {
    static final SkullRules RULES =
            SkullRules.builder().blindLoss(SkullRules.BlindLoss.DRAWN).build();

    /** A play-out does not say how many moves it made, so a test steps through the same games and counts them. */
    static final int PLAY_OUTS = 2000;

    static final int PLAY_OUT_MOVES = 189_969;

    /** The listener keeps each update, so that the JIT cannot drop making it as dead code. */
    @Nullable
    Update<SkullEvent, SkullView> lastUpdate;

    private final RandomSource random = RandomSource.seeded(1);
    private @Nullable SkullState state;
    private @Nullable Table<SkullCommand, SkullEvent, SkullView> table;

    List<SkullEvent> step() {
        if (state == null || state.isOver()) {
            state = Skull.start(Subject.PLAYERS, RULES, random);
        }
        Seat seat = state.awaiting().get(0);
        var played = state.play(seat, Subject.oneOf(state.view(seat).legalCommands(), random), random)
                .orThrow();
        state = played.state();
        return played.events();
    }

    Outcome playOut() {
        return Skull.start(Subject.PLAYERS, RULES, random).playOut(random);
    }

    Result<SkullEvent> atTable() {
        if (table == null || table.isOver()) {
            table = Skull.table(Subject.PLAYERS, RULES)
                    .random(RandomSource.seeded(random.nextInt(Integer.MAX_VALUE)))
                    .open();
            table.subscribe(Seat.of(0), update -> lastUpdate = update);
        }
        Seat seat = table.awaiting().get(0);
        return table.submit(seat, Subject.oneOf(table.view(seat).legalCommands(), random))
                .orThrow();
    }
}
