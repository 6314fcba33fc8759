package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullEvent.BlindPicked;
import dev.facedown.skull.SkullEvent.ChallengeBegan;
import dev.facedown.skull.SkullEvent.ChallengeFailed;
import dev.facedown.skull.SkullEvent.ChallengeSucceeded;
import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.skull.SkullEvent.GameEnded;
import dev.facedown.skull.SkullEvent.LastChanceGiven;
import dev.facedown.skull.SkullEvent.LastChanceReturned;
import dev.facedown.skull.SkullEvent.Passed;
import dev.facedown.skull.SkullEvent.PlayerEliminated;
import dev.facedown.skull.SkullEvent.PlayerResigned;
import dev.facedown.skull.SkullEvent.RoundCalledOff;
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.StarterNamed;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.table.Seat;
import java.util.Optional;

/**
 * Adds a recorded event to a draft. It asks only whether the pieces allow the event, never whether the rules would
 * have chosen it, so a game recorded before a fix to the rules still folds.
 */
final class Fold {
    private final Draft draft;
    private final Board board;

    private Fold(Draft draft) {
        this.draft = draft;
        this.board = draft.board;
    }

    static void add(Draft draft, SkullEvent event) {
        require(draft.board.outcome == null, "the game is over");
        new Fold(draft).add(event);
        if (!Soundness.isSound(draft.board)) {
            // A later event of the same step must put this right, and a save that stops here is refused.
            draft.board.awaited = 0;
        }
    }

    private void add(SkullEvent event) {
        if (event instanceof TurnBegan e) {
            draft.add(e);
            require(canAct(seat(e.seat()), e.phase()), "that seat has nothing to do in that phase");
        } else if (event instanceof DiscPlaced e) {
            int seat = remaining(e.seat());
            require(!board.auction.isOpen(), "the bidding has begun");
            require(Secrets.inHand(board, seat, draft.secret(seat), face(e.disc())) > 0, "the disc is not in hand");
            draft.add(e);
        } else if (event instanceof BidMade e) {
            remaining(e.seat());
            require(e.count() > board.auction.bid() && e.count() <= board.discsOnMats(), "the bid is out of range");
            draft.add(e);
        } else if (event instanceof Passed e) {
            remaining(e.seat());
            draft.add(e);
        } else if (event instanceof RoundStarted e) {
            remaining(e.starter());
            require(e.round() > 0, "rounds count from 1");
            require(
                    SeatSet.list(board.remaining).stream().allMatch(s -> board.discs(s.index()) > 0),
                    "a hand is empty");
            draft.add(e);
        } else {
            addToChallenge(event);
        }
    }

    private void addToChallenge(SkullEvent event) {
        if (event instanceof ChallengeBegan e) {
            challenger(e.challenger());
            draft.add(e);
        } else if (event instanceof DiscFlipped e) {
            challenger(e.challenger());
            int owner = seat(e.owner());
            require(board.skullOwner == Board.NOBODY, "a skull has been flipped");
            require(board.faceDown(owner) > 0, "the stack has no face-down disc");
            require(Challenge.topDisc(draft, owner) == e.disc(), "another disc was placed there");
            draft.add(e);
        } else if (event instanceof ChallengeSucceeded e) {
            int wins = board.wins(challenger(e.challenger())) + 1;
            require(e.wins() == wins && wins <= board.rules.winsNeeded(), "the successes do not add up");
            draft.add(e);
        } else if (event instanceof ChallengeFailed e) {
            challenger(e.challenger());
            require(seat(e.skullOwner()) == board.skullOwner, "that skull was not flipped");
            draft.add(e);
        } else if (event instanceof BlindPicked e) {
            seat(e.picker());
            challenger(e.challenger());
            draft.add(e);
        } else if (event instanceof DiscLost e) {
            int seat = challenger(e.seat());
            require(Secrets.owned(board, seat, draft.secret(seat), face(e.disc())) > 0, "the disc is not owned");
            require(e.discsLeft() == board.discs(seat) - 1, "the discs do not add up");
            draft.add(e);
        } else {
            addBetweenRounds(event);
        }
    }

    private void addBetweenRounds(SkullEvent event) {
        if (event instanceof LastChanceGiven e) {
            require(board.discs(remaining(e.seat())) == 1, "Last Chance is for a player with one disc");
            require(board.lastChanceHolder == Board.NOBODY, "the Last Chance disc is held");
            draft.add(e);
        } else if (event instanceof LastChanceReturned e) {
            require(seat(e.seat()) == board.lastChanceHolder, "that seat does not hold the Last Chance disc");
            draft.add(e);
        } else if (event instanceof PlayerEliminated e) {
            requireOthersThan(remaining(e.seat()));
            draft.add(e);
        } else if (event instanceof PlayerResigned e) {
            requireOthersThan(seat(e.seat()));
            draft.add(e);
        } else if (event instanceof StarterNamed e) {
            seat(e.seat());
            remaining(e.starter());
            draft.add(e);
        } else if (event instanceof RoundCalledOff e) {
            draft.add(e);
        } else {
            GameEnded e = (GameEnded) event;
            require(e.outcome().placings().size() == board.players, "each seat needs a placing");
            draft.add(e);
        }
    }

    private boolean canAct(int seat, SkullView.Phase phase) {
        return Soundness.isSound(board)
                && phase != SkullView.Phase.OPENING
                && !Legality.commands(board, seat, draft.secret(seat)).isEmpty();
    }

    private int seat(Seat seat) {
        return board.indexOf(seat);
    }

    private int remaining(Seat seat) {
        require(board.isIn(seat(seat)), "that player is out");
        return seat.index();
    }

    private int challenger(Seat seat) {
        require(remaining(seat) == board.challenger(), "that player is not the high bidder");
        return seat.index();
    }

    private void requireOthersThan(int seat) {
        require(SeatSet.without(board.remaining, seat) != 0, "nobody would remain");
    }

    private static Disc face(Optional<Disc> disc) {
        require(disc.isPresent(), "the disc's face is hidden, as in another viewer's copy");
        return disc.get();
    }

    private static void require(boolean possible, String otherwise) {
        if (!possible) {
            throw new IllegalArgumentException("the event cannot be applied: " + otherwise);
        }
    }
}
