package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.barbarossa.BarbarossaEvent.GameEnded;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.PlayerData;
import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.barbarossa.internal.state.TurnState.BeforePlay;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** When the game ends, and what follows: the settlement, the reveal and the placings. */
final class Ending {

    /** Those who resigned come first, in the order that they left, and then the others by ascending score. */
    private static final Comparator<PlayerData> WORST_FIRST = Comparator.comparing(PlayerData::isIn)
            .thenComparingInt(player -> player.isIn() ? player.score() : player.exit());

    private Ending() {}

    /** To be called once all the points of a peg or a dragon are given. Returns whether the game ended. */
    static boolean endIfDue(Transition move) {
        String reason = reason(move.board());
        if (reason != null) {
            Lapses.closeAll(move);
            Scoring.settle(move);
            close(move, reason);
        }
        return reason != null;
    }

    /** An aborted game has no settlement, as nobody wins it. */
    static void abort(Transition move) {
        Lapses.closeAll(move);
        close(move, Outcome.ABORTED);
    }

    private static @Nullable String reason(Board board) {
        boolean solvable = board.turnState() instanceof BeforePlay;
        for (PlayerData player : board.seats()) {
            if (player.score() == board.rules().goal()) {
                return BarbarossaCodes.GOAL;
            }
            solvable = solvable || (player.isIn() && board.hasTarget(player.seat()));
        }
        if (board.pegsUsed() == board.pegTable().size()) {
            return BarbarossaCodes.LAST_PEG;
        } else if (board.playersIn() == 1) {
            return Outcome.LAST_PLAYER;
        }
        return solvable ? null : BarbarossaCodes.NOTHING_TO_SOLVE;
    }

    private static void close(Transition move, String reason) {
        Board board = move.board();
        for (SculptureData sculpture : board.sculptures()) {
            Riddle riddle = move.riddle(sculpture.number());
            move.emit(new TopicRevealed(sculpture.maker(), sculpture.number(), riddle.topic(), riddle.reading()));
        }
        Comparator<Seat> bestFirst = Comparator.comparing(board::seat, WORST_FIRST.reversed());
        move.emit(new GameEnded(Outcome.ranked(reason, board.players(), bestFirst)));
    }
}
