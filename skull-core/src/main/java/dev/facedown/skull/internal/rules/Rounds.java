package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullEvent.LastChanceReturned;
import dev.facedown.skull.SkullEvent.StarterNamed;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Seat;
import java.util.Optional;

/** How the first round and each later one begin. */
final class Rounds {

    private Rounds() {}

    static void startFirst(Transition move) {
        Board board = move.board();
        Seat starter = board.rules().starter().orElseGet(() -> Seat.of(move.draw(board.players())));
        move.emitRoundStarted(1, starter);
    }

    static void nameStarter(Transition move, Seat seat, Seat starter) {
        move.emit(new StarterNamed(seat, starter));
        next(move, starter);
    }

    /** Ends this round and starts the next. */
    static void next(Transition move, Seat starter) {
        returnLastChance(move);
        start(move, starter);
    }

    /** If the starter is out, the next remaining player clockwise starts. */
    static void start(Transition move, Seat starter) {
        Board board = move.board();
        move.emitRoundStarted(
                board.round() + 1,
                board.isIn(starter) ? starter : board.remaining().nextAfter(starter));
    }

    static void returnLastChance(Transition move) {
        Optional<Seat> holder = move.board().lastChanceHolder();
        if (holder.isPresent()) {
            move.emit(new LastChanceReturned(holder.get()));
        }
    }
}
