package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.ChallengeBegan;
import dev.facedown.skull.SkullEvent.ChallengeSucceeded;
import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullRules.OwnDiscs;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;

/** The high bidder flips their own stack, then others' discs one at a time, until a skull or enough flowers. */
final class Challenge {

    private Challenge() {}

    static void begin(Draft draft) {
        Board board = draft.board;
        int challenger = board.challenger();
        int bid = board.auction.bid();
        draft.add(new ChallengeBegan(Seat.of(challenger), bid));
        int own = board.rules.ownDiscs() == OwnDiscs.ALL
                ? board.placed(challenger)
                : Math.min(bid, board.placed(challenger));
        for (int flips = 0; flips < own && board.skullOwner == Board.NOBODY; flips++) {
            turnOver(draft, challenger);
        }
        goOn(draft);
    }

    static void flip(Draft draft, int owner) {
        turnOver(draft, owner);
        goOn(draft);
    }

    static Disc topDisc(Draft draft, int owner) {
        return Secrets.inStackAt(draft.board, owner, draft.secret(owner), draft.board.faceDown(owner));
    }

    private static void turnOver(Draft draft, int owner) {
        draft.add(new DiscFlipped(Seat.of(draft.board.challenger()), Seat.of(owner), topDisc(draft, owner)));
    }

    private static void goOn(Draft draft) {
        Board board = draft.board;
        if (board.skullOwner != Board.NOBODY) {
            Loss.begin(draft);
        } else if (board.discsFlipped() >= board.auction.bid()) {
            succeed(draft, board.challenger());
        } else {
            draft.await(board.challenger(), Phase.FLIPPING);
        }
    }

    private static void succeed(Draft draft, int challenger) {
        int wins = draft.board.wins(challenger) + 1;
        draft.add(new ChallengeSucceeded(Seat.of(challenger), wins));
        if (wins == draft.board.rules.winsNeeded()) {
            Ending.end(draft, Ending.SUCCESSES);
        } else {
            Rounds.next(draft, challenger);
        }
    }
}
