package dev.facedown.skull.internal.rules;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent.BlindPicked;
import dev.facedown.skull.SkullEvent.LastChanceGiven;
import dev.facedown.skull.SkullEvent.PlayerEliminated;
import dev.facedown.skull.SkullRules.BlindLoss;
import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Discs;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;

/** A failed challenger loses a disc: a random one if the skull was another's, one of their choice if their own. */
final class Loss {

    private Loss() {}

    static void begin(Transition move) {
        Board board = move.board();
        Seat challenger = board.challenger();
        Seat skullOwner = board.skullOwner().orElseThrow();
        move.emitChallengeFailed(challenger, skullOwner);
        if (board.discs(challenger) == 1) {
            // This covers the holder of Last Chance, who owns one disc too.
            lose(move, move.owned(challenger).get(0));
        } else if (skullOwner.equals(challenger)) {
            move.emitTurnBegan(challenger, Phase.DISCARDING);
        } else if (board.rules().blindLoss() == BlindLoss.OWNER_PICKS && board.isIn(skullOwner)) {
            move.emitTurnBegan(skullOwner, Phase.PICKING);
        } else {
            loseUnpicked(move);
        }
    }

    static void pickBlind(Transition move, Seat picker, int position) {
        move.emit(new BlindPicked(picker, move.board().challenger(), position));
        loseShuffled(move, position);
    }

    /** Where nobody picks, the first of the shuffled discs is lost. */
    static void loseUnpicked(Transition move) {
        loseShuffled(move, 0);
    }

    /** One draw stands for the shuffle: it makes every position equally likely to be any disc. */
    private static void loseShuffled(Transition move, int position) {
        Discs discs = move.owned(move.board().challenger());
        lose(move, discs.get((move.draw(discs.size()) + position) % discs.size()));
    }

    static void lose(Transition move, Disc disc) {
        Seat challenger = move.board().challenger();
        int discsLeft = move.board().discs(challenger) - 1;
        move.emitDiscLost(challenger, disc, discsLeft);
        if (discsLeft == 0) {
            eliminate(move, challenger);
        } else if (move.board().rules().lastChance() && discsLeft == 1) {
            Rounds.returnLastChance(move);
            move.emit(new LastChanceGiven(challenger));
            Rounds.start(move, challenger);
        } else {
            Rounds.next(move, challenger);
        }
    }

    private static void eliminate(Transition move, Seat challenger) {
        if (move.board().holdsLastChance(challenger)) {
            Rounds.returnLastChance(move);
        }
        move.emit(new PlayerEliminated(challenger));
        Board board = move.board();
        Seat skullOwner = board.skullOwner().orElseThrow();
        if (board.remaining().size() == 1) {
            Ending.end(move, Outcome.LAST_PLAYER);
        } else if (skullOwner.equals(challenger)
                && board.rules().starterAfterOwnSkull() == StarterAfterOwnSkull.NAMED) {
            move.emitTurnBegan(challenger, Phase.NAMING);
        } else {
            Rounds.next(move, skullOwner);
        }
    }
}
