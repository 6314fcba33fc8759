package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.LastChanceReturned;
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.StarterNamed;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;

/** How the first round and each later one begin. */
final class Rounds {

    private Rounds() {}

    static Step.Played<SkullState, SkullEvent> opening(int players, SkullRules rules, RandomSource random) {
        Draft draft = new Draft(new Board(players, rules), 0, random);
        draft.add(new RoundStarted(1, rules.starter().orElseGet(() -> Seat.of(draft.draw(players)))));
        return draft.step();
    }

    static void nameStarter(Draft draft, int seat, Seat starter) {
        draft.add(new StarterNamed(Seat.of(seat), starter));
        next(draft, starter.index());
    }

    /** Ends this round and starts the next. */
    static void next(Draft draft, int starter) {
        returnLastChance(draft);
        start(draft, starter);
    }

    /** A starter who is out hands the start on clockwise. */
    static void start(Draft draft, int starter) {
        Board board = draft.board;
        draft.add(new RoundStarted(
                board.round + 1, Seat.of(board.isIn(starter) ? starter : board.nextRemaining(starter))));
    }

    static void returnLastChance(Draft draft) {
        if (draft.board.lastChanceHolder != Board.NOBODY) {
            draft.add(new LastChanceReturned(Seat.of(draft.board.lastChanceHolder)));
        }
    }
}
