package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullEvent.ChallengeBegan;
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
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;

/**
 * What each event does to a state. Live play and a restore both come here, so they cannot differ. It decides no rule
 * and checks nothing: events from outside pass {@link EventChecks} first. For the commonest events, live play goes
 * straight to the overload.
 */
final class EventApplier {

    private EventApplier() {}

    static void apply(Transition move, SkullEvent event) {
        Board board = move.board();
        if (event instanceof TurnBegan e) {
            apply(move, e);
        } else if (event instanceof DiscPlaced e) {
            apply(move, e);
        } else if (event instanceof BidMade e) {
            apply(move, e);
        } else if (event instanceof Passed e) {
            move.put(board.with(board.auction.withPassed(board.auction.passed().with(e.seat())))
                    .awaitingNobody());
        } else if (event instanceof ChallengeBegan) {
            move.put(board.awaiting(SeatSet.EMPTY, Phase.FLIPPING));
        } else if (event instanceof DiscFlipped e) {
            apply(move, e);
        } else {
            applyAfterFlipping(move, event);
        }
    }

    static void apply(Transition move, TurnBegan turn) {
        move.put(move.board().awaiting(SeatSet.of(turn.seat()), turn.phase()));
    }

    static void apply(Transition move, DiscPlaced placed) {
        Board board = move.board();
        Seat seat = placed.seat();
        Disc disc = placed.disc().orElseThrow();
        move.put(board.with(board.mats.withPlaced(seat, disc)).noLongerAwaiting(seat));
        if (disc == Disc.SKULL) {
            move.put(move.secrets().with(seat, Secrets.atHeight(board.placed(seat) + 1)));
        }
    }

    static void apply(Transition move, BidMade bid) {
        Board board = move.board();
        move.put(board.with(board.auction.raised(bid.seat(), bid.count())).awaitingNobody());
    }

    static void apply(Transition move, DiscFlipped flip) {
        Board board = move.board();
        move.put(board.with(board.mats.withFlipped(flip.owner(), flip.disc())).awaitingNobody());
    }

    private static void applyAfterFlipping(Transition move, SkullEvent event) {
        Board board = move.board();
        if (event instanceof RoundStarted e) {
            move.put(board.inNewRound(e.round(), e.starter()));
            move.put(move.secrets().withAllStacksTakenBack());
        } else if (event instanceof ChallengeSucceeded e) {
            move.put(board.with(board.standings.withWins(e.challenger(), e.wins()))
                    .awaitingNobody());
        } else if (event instanceof DiscLost e) {
            lose(move, e);
        } else if (event instanceof LastChanceGiven e) {
            move.put(board.with(board.mats.withLastChanceHolder(e.seat())).awaitingNobody());
        } else if (event instanceof LastChanceReturned e) {
            takeSkullBack(move, e.seat());
            move.put(board.with(board.mats.withoutStack(e.seat()).withLastChanceHolder(null))
                    .awaitingNobody());
        } else if (event instanceof PlayerEliminated e) {
            move.put(board.with(board.standings.withEliminated(e.seat())).awaitingNobody());
        } else if (event instanceof PlayerResigned e) {
            resign(move, e.seat());
        } else if (event instanceof GameEnded e) {
            move.put(board.with(board.standings.with(e.outcome())).awaiting(SeatSet.EMPTY, Phase.OVER));
        } else if (!board.awaitsNobody()) {
            // ChallengeFailed, BlindPicked, StarterNamed and RoundCalledOff only end a turn.
            move.put(board.awaitingNobody());
        }
    }

    private static void lose(Transition move, DiscLost lost) {
        Board board = move.board();
        Seat seat = lost.seat();
        takeSkullBack(move, seat);
        if (lost.disc().orElseThrow() == Disc.SKULL) {
            move.put(move.secrets().with(seat, Secrets.lostAs(Board.DISCS_EACH - board.discs(seat))));
        }
        move.put(board.with(board.mats.withoutStack(seat))
                .with(board.standings.withDiscs(seat, lost.discsLeft()))
                .awaitingNobody());
    }

    private static void takeSkullBack(Transition move, Seat seat) {
        if (move.secrets().of(seat).ownsSkull()) {
            move.put(move.secrets().with(seat, Secrets.IN_HAND));
        }
    }

    private static void resign(Transition move, Seat seat) {
        Board board = move.board();
        board = board.with(board.standings.withResigned(seat)).noLongerAwaiting(seat);
        if (board.phase() == Phase.OPENING && board.starter().equals(seat)) {
            board = board.with(
                    board.standings.withRound(board.round(), board.remaining().nextAfter(seat)));
        }
        move.put(board);
    }
}
