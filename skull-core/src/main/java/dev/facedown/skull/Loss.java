package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.BlindPicked;
import dev.facedown.skull.SkullEvent.ChallengeFailed;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.LastChanceGiven;
import dev.facedown.skull.SkullEvent.PlayerEliminated;
import dev.facedown.skull.SkullRules.BlindLoss;
import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Optional;

/** A failed challenger loses a disc: blind to another's skull, by choice to their own. */
final class Loss {

    private Loss() {}

    static void begin(Draft draft) {
        Board board = draft.board;
        int challenger = board.challenger();
        draft.add(new ChallengeFailed(Seat.of(challenger), Seat.of(board.skullOwner)));
        if (board.discs(challenger) == 1) {
            // This covers the holder of Last Chance, who owns one disc too.
            lose(draft, ownedAt(draft, 0));
        } else if (board.skullOwner == challenger) {
            draft.await(challenger, Phase.DISCARDING);
        } else if (board.rules.blindLoss() == BlindLoss.OWNER_PICKS && board.isIn(board.skullOwner)) {
            draft.await(board.skullOwner, Phase.PICKING);
        } else {
            loseBlind(draft, 0);
        }
    }

    static void pick(Draft draft, int picker, int position) {
        draft.add(new BlindPicked(Seat.of(picker), Seat.of(draft.board.challenger()), position));
        loseBlind(draft, position);
    }

    /** The draw stands for the shuffle: it makes every position equally likely to be any disc. */
    static void loseBlind(Draft draft, int position) {
        int discs = draft.board.discs(draft.board.challenger());
        lose(draft, ownedAt(draft, (draft.draw(discs) + position) % discs));
    }

    static void lose(Draft draft, Disc disc) {
        Board board = draft.board;
        int challenger = board.challenger();
        int discsLeft = board.discs(challenger) - 1;
        draft.add(new DiscLost(Seat.of(challenger), Optional.of(disc), discsLeft));
        if (discsLeft == 0) {
            eliminate(draft, challenger);
        } else if (discsLeft == 1 && board.rules.lastChance()) {
            Rounds.returnLastChance(draft);
            draft.add(new LastChanceGiven(Seat.of(challenger)));
            Rounds.start(draft, challenger);
        } else {
            Rounds.next(draft, challenger);
        }
    }

    private static void eliminate(Draft draft, int challenger) {
        Board board = draft.board;
        if (board.lastChanceHolder == challenger) {
            Rounds.returnLastChance(draft);
        }
        draft.add(new PlayerEliminated(Seat.of(challenger)));
        if (SeatSet.size(board.remaining) == 1) {
            Ending.end(draft, Outcome.LAST_PLAYER);
        } else if (board.skullOwner == challenger && board.rules.starterAfterOwnSkull() == StarterAfterOwnSkull.NAMED) {
            draft.await(challenger, Phase.NAMING);
        } else {
            Rounds.next(draft, board.skullOwner);
        }
    }

    private static Disc ownedAt(Draft draft, int index) {
        int challenger = draft.board.challenger();
        return Secrets.ownedAt(draft.board, challenger, draft.secret(challenger), index);
    }
}
