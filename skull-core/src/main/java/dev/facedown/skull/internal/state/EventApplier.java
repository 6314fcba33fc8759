package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.BidMade;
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
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;

/**
 * What each event does to a state. Live play, a play-out and a restore all come here, so they cannot differ. It decides
 * no rule and checks nothing: events from outside pass {@link EventChecks} first. For the common events, live play goes
 * straight to the method of that name.
 */
final class EventApplier {

    private EventApplier() {}

    static void apply(Transition move, SkullEvent event) {
        Board board = move.board();
        if (event instanceof RoundStarted e) {
            roundStarted(move, e.round(), e.starter());
        } else if (event instanceof TurnBegan e) {
            turnBegan(board, e.seat(), e.phase());
        } else if (event instanceof DiscPlaced e) {
            discPlaced(move, e.seat(), e.disc().orElseThrow());
        } else if (event instanceof BidMade e) {
            bidMade(board, e.seat(), e.count());
        } else if (event instanceof Passed e) {
            passed(board, e.seat());
        } else if (event instanceof ChallengeBegan) {
            challengeBegan(board);
        } else if (event instanceof DiscFlipped e) {
            discFlipped(board, e.owner(), e.disc());
        } else if (event instanceof ChallengeSucceeded e) {
            challengeSucceeded(board, e.challenger(), e.wins());
        } else if (event instanceof ChallengeFailed) {
            challengeFailed(board);
        } else if (event instanceof DiscLost e) {
            discLost(move, e.seat(), e.disc().orElseThrow(), e.discsLeft());
        } else if (event instanceof PlayerResigned e) {
            playerResigned(board, e.seat());
        } else {
            applyBetweenRounds(move, event);
        }
    }

    static void roundStarted(Transition move, int round, Seat starter) {
        move.board().startRound(round, starter);
        move.secrets = AllSecrets.withAllStacksTakenBack(move.secrets);
    }

    static void turnBegan(Board board, Seat seat, Phase phase) {
        board.phase = phase;
        board.await(seat);
    }

    static void discPlaced(Transition move, Seat seat, Disc disc) {
        Board board = move.board();
        board.mats.place(seat, disc);
        board.stopAwaiting(seat);
        move.secrets = AllSecrets.withPlaced(move.secrets, seat, disc, board.placed(seat));
    }

    static void bidMade(Board board, Seat seat, int count) {
        board.bid(seat, count);
        board.awaitNobody();
    }

    static void passed(Board board, Seat seat) {
        board.pass(seat);
        board.awaitNobody();
    }

    static void challengeBegan(Board board) {
        board.phase = Phase.FLIPPING;
        board.awaitNobody();
    }

    static void discFlipped(Board board, Seat owner, Disc disc) {
        board.mats.flip(owner, disc);
        board.awaitNobody();
    }

    static void challengeSucceeded(Board board, Seat challenger, int wins) {
        board.mats.setWins(challenger, wins);
        board.awaitNobody();
    }

    static void challengeFailed(Board board) {
        board.awaitNobody();
    }

    static void discLost(Transition move, Seat seat, Disc disc, int discsLeft) {
        Board board = move.board();
        takeBackStack(move, seat);
        move.secrets = AllSecrets.withLost(move.secrets, seat, disc, Board.DISCS_EACH - board.discs(seat));
        board.mats.setDiscs(seat, discsLeft);
        board.awaitNobody();
    }

    private static void playerResigned(Board board, Seat seat) {
        board.standings = board.standings.withResigned(seat);
        board.stopAwaiting(seat);
        if (board.phase == Phase.OPENING && board.starter.equals(seat)) {
            board.starter = board.remaining().nextAfter(seat);
        }
    }

    /** BlindPicked, StarterNamed and RoundCalledOff only end a turn. */
    private static void applyBetweenRounds(Transition move, SkullEvent event) {
        Board board = move.board();
        if (event instanceof LastChanceGiven e) {
            board.mats.giveLastChance(e.seat());
        } else if (event instanceof LastChanceReturned e) {
            takeBackStack(move, e.seat());
            board.mats.returnLastChance();
        } else if (event instanceof PlayerEliminated e) {
            board.standings = board.standings.withEliminated(e.seat());
        } else if (event instanceof GameEnded e) {
            board.standings = board.standings.with(e.outcome());
            board.phase = Phase.OVER;
        }
        board.awaitNobody();
    }

    private static void takeBackStack(Transition move, Seat seat) {
        move.board().mats.takeBackStack(seat);
        move.secrets = AllSecrets.withStackTakenBack(move.secrets, seat);
    }
}
