package dev.facedown.barbarossa;

import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;

/** A state being changed by events. The rules read it and emit; only the folds write to it. */
final class Draft {
    private final List<BarbarossaEvent> events = new ArrayList<>(8);
    private Board board;
    private List<Secrets> secrets;

    Draft(Board board, List<Secrets> secrets) {
        this.board = board;
        this.secrets = secrets;
    }

    void emit(BarbarossaEvent event) {
        Fold.apply(this, event);
        events.add(event);
    }

    List<BarbarossaEvent> events() {
        return events;
    }

    Board board() {
        return board;
    }

    Situation situation() {
        return board.situation();
    }

    List<Secrets> secrets() {
        return secrets;
    }

    Secrets secrets(Seat seat) {
        return secrets.get(seat.index());
    }

    Riddle riddle(int sculpture) {
        return secrets(board.makerOf(sculpture)).riddle(sculpture).orElseThrow();
    }

    void put(Standing player) {
        board = board.with(player);
    }

    void put(Sculpture sculpture) {
        board = board.with(sculpture);
    }

    void put(Situation situation) {
        board = board.with(situation);
    }

    void put(Seat seat, Secrets known) {
        secrets = Lists.replaced(secrets, seat.index(), known);
    }

    void usePeg() {
        board = board.withPegsUsed(board.pegsUsed() + 1);
    }
}
