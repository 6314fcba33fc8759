package dev.facedown.barbarossa.internal.state;

import static dev.facedown.barbarossa.internal.state.EventChecks.require;

import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.barbarossa.internal.state.TurnState.Turn;
import dev.facedown.table.Seat;
import java.util.Optional;

/** Checks a board that came from outside: from a host's set-up, from replayed events, or from a view's JSON. */
final class BoardChecks {
    private BoardChecks() {}

    static void requirePlayers(int players, BarbarossaRules rules) {
        if (players < rules.minPlayers() || players > rules.maxPlayers()) {
            throw new IllegalArgumentException(
                    "Barbarossa is for " + rules.minPlayers() + " to " + rules.maxPlayers() + " players");
        }
    }

    /** Returns whether the game is over or can be played to an end, as it can after a whole move. */
    static boolean isPlayable(Board board) {
        TurnState now = board.turnState();
        Seat actor = now.actor();
        return board.isOver()
                || (!anyHasYetToLeave(board)
                        && board.nextPeg().isPresent()
                        && board.playersIn() > 1
                        && (actor == null
                                ? !board.awaiting().isEmpty()
                                : board.seat(actor).isIn())
                        && !board.waitsOnAbsentPlayerOrSculpture(now)
                        && !(now instanceof Cursed cursed && board.waitsOnAbsentPlayerOrSculpture(cursed.frozen())));
    }

    /** A loop, since a restore asks this at every line. */
    private static boolean anyHasYetToLeave(Board board) {
        for (int number = 0; number < board.sculptures().size(); number++) {
            if (hasYetToLeave(board.sculpture(number), board)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasYetToLeave(SculptureData sculpture, Board board) {
        return sculpture.isOnStage()
                && (sculpture.pegs().size() >= SculptureData.MAX_PEGS
                        || !board.seat(sculpture.maker()).isIn());
    }

    /** Events cannot put a piece out of range, but a view's JSON can. */
    static void requirePiecesInRange(Board board) {
        requirePlayers(board.players(), board.rules());
        for (int seat = 0; seat < board.players(); seat++) {
            PlayerData player = board.seats().get(seat);
            require(player.seat().index() == seat, "the seats are out of order");
            require(player.tile() >= 1 && player.tile() <= board.rules().ring().size(), "a pawn is off the ring");
            require(player.gems() >= 0 && player.stones() >= 0, "a count of gems or stones is negative");
        }
        require(board.sculptures().size() <= board.players() * board.sculpturesEach(), "there are too many sculptures");
        for (int number = 0; number < board.sculptures().size(); number++) {
            SculptureData sculpture = board.sculpture(number);
            require(sculpture.number() == number, "the sculptures are out of order");
            board.requireSeat(sculpture.maker());
            sculpture.pegs().forEach(board::requireSeat);
        }
        require(board.pegsUsed() >= 0 && board.pegsUsed() <= board.pegTable().size(), "the pegs are out of range");
        Optional.ofNullable(board.turn()).map(Turn::actor).ifPresent(board::requireSeat);
    }
}
