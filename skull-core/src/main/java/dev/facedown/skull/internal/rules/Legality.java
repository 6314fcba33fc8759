package dev.facedown.skull.internal.rules;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCodes;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullCommand.Resign;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Discs;
import dev.facedown.skull.internal.state.Secrets;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import org.jspecify.annotations.Nullable;

/**
 * Checks a command. It is given only what the sender knows, so a rejection tells them nothing new. Null means legal.
 */
public final class Legality {

    private Legality() {}

    public static @Nullable Rejection check(Board board, Viewer viewer, Secrets secrets, SkullCommand command) {
        requireNonNull(command, "command");
        if (board.isOver()) {
            return Rejection.of(Rejection.GAME_OVER);
        } else if (!(viewer instanceof Seat seat)) {
            return Rejection.of(Rejection.NOT_AWAITED);
        } else if (board.awaits(seat)) {
            return checkInTurn(board, seat, secrets, command);
        } else if (!board.isIn(seat)) {
            return Rejection.of(SkullCodes.PLAYER_OUT);
        }
        return command instanceof Resign ? null : Rejection.of(Rejection.NOT_AWAITED);
    }

    private static @Nullable Rejection checkInTurn(Board board, Seat seat, Secrets secrets, SkullCommand command) {
        Phase phase = board.phase();
        if (command instanceof Place place && (phase == Phase.OPENING || phase == Phase.ADDING)) {
            return checkPlace(secrets.hand(board, seat), place.disc());
        } else if (command instanceof Bid bid && (phase == Phase.ADDING || phase == Phase.BIDDING)) {
            return checkBid(board, bid.count());
        } else if (command instanceof Pass && phase == Phase.BIDDING) {
            return null;
        } else if (command instanceof Flip flip && phase == Phase.FLIPPING) {
            return checkFlip(board, flip.seat());
        } else if (command instanceof PickBlind pick && phase == Phase.PICKING) {
            return checkPick(board, pick.position());
        } else if (command instanceof Discard discard && phase == Phase.DISCARDING) {
            return secrets.owned(board, seat).contains(discard.disc()) ? null : Rejection.of(SkullCodes.NOT_OWNED);
        } else if (command instanceof NameStarter name && phase == Phase.NAMING) {
            return checkStarter(board, name.seat());
        }
        return command instanceof Resign ? null : Rejections.wrongPhase(phase);
    }

    private static @Nullable Rejection checkPlace(Discs hand, Disc disc) {
        return hand.contains(disc)
                ? null
                : Rejection.of(hand.isEmpty() ? SkullCodes.HAND_EMPTY : SkullCodes.NOT_IN_HAND);
    }

    private static @Nullable Rejection checkBid(Board board, int count) {
        if (count <= board.highBid()) {
            return Rejections.bidTooLow(board.highBid() + 1);
        }
        return count > board.discsOnMats() ? Rejections.bidTooHigh(board.discsOnMats()) : null;
    }

    private static @Nullable Rejection checkFlip(Board board, Seat owner) {
        if (!board.hasSeat(owner)) {
            return Rejections.noSuchSeat(board.players());
        } else if (owner.equals(board.challenger())) {
            return Rejection.of(SkullCodes.OWN_STACK);
        }
        return board.faceDown(owner) == 0 ? Rejections.nothingToFlip(owner) : null;
    }

    private static @Nullable Rejection checkPick(Board board, int position) {
        int discs = board.discs(board.challenger());
        return position >= 0 && position < discs ? null : Rejections.noSuchPosition(discs);
    }

    private static @Nullable Rejection checkStarter(Board board, Seat starter) {
        if (!board.hasSeat(starter)) {
            return Rejections.noSuchSeat(board.players());
        }
        return board.isIn(starter) ? null : Rejections.starterOut(starter);
    }
}
