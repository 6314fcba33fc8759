package dev.facedown.skull.internal.rules;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCodes;
import dev.facedown.skull.SkullRules.OwnDiscs;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Seat;

/** The high bidder flips their own stack, then others' discs one at a time, until a skull or enough flowers. */
final class Challenge {

    private Challenge() {}

    static void begin(Transition move) {
        Board board = move.board();
        Seat challenger = board.challenger();
        int ownDiscs = board.rules().ownDiscs() == OwnDiscs.ALL
                ? board.placed(challenger)
                : Math.min(board.highBid(), board.placed(challenger));
        move.emitChallengeBegan(challenger, board.highBid());
        for (int flips = 0; flips < ownDiscs && !board.isSkullShowing(); flips++) {
            flipTopDisc(move, challenger);
        }
        goOn(move);
    }

    static void flip(Transition move, Seat owner) {
        flipTopDisc(move, owner);
        goOn(move);
    }

    private static void flipTopDisc(Transition move, Seat owner) {
        Disc disc = move.secrets(owner).nextToFlip(move.board(), owner);
        move.emitDiscFlipped(move.board().challenger(), owner, disc);
    }

    private static void goOn(Transition move) {
        Board board = move.board();
        if (board.isSkullShowing()) {
            Loss.begin(move);
        } else if (board.discsFlipped() >= board.highBid()) {
            succeed(move, board.challenger());
        } else {
            move.emitTurnBegan(board.challenger(), Phase.FLIPPING);
        }
    }

    private static void succeed(Transition move, Seat challenger) {
        int wins = move.board().wins(challenger) + 1;
        move.emitChallengeSucceeded(challenger, wins);
        if (wins == move.board().rules().winsNeeded()) {
            Ending.end(move, SkullCodes.SUCCESSES);
        } else {
            Rounds.next(move, challenger);
        }
    }
}
