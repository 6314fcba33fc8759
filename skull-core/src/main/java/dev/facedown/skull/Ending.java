package dev.facedown.skull;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import dev.facedown.skull.SkullEvent.GameEnded;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Comparator;

/** Placings: those still in, by successes and then discs; then those who are out, the last to go first. */
final class Ending {
    static final String SUCCESSES = "successes";

    private Ending() {}

    static void end(Draft draft, String reason) {
        Board board = draft.board;
        Comparator<Seat> worstFirst = comparing((Seat seat) -> board.isIn(seat.index()))
                .thenComparing(comparingInt(seat -> board.exit(seat.index())))
                .thenComparing(comparingInt(seat -> board.wins(seat.index())))
                .thenComparing(comparingInt(seat -> board.discs(seat.index())));
        draft.add(new GameEnded(Outcome.ranked(reason, board.players, worstFirst.reversed())));
    }
}
