package dev.facedown.skull;

import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullCommand.Resign;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Rejection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a seat may do. It is given the board and that seat's own secret, so no answer can tell of another's. */
final class Legality {

    private Legality() {}

    static List<SkullCommand> commands(Board board, int seat, int secret) {
        if (!board.awaits(seat)) {
            return List.of();
        }
        return switch (board.phase) {
            case OPENING -> Menu.placeOrBid(inHand(board, seat, secret), 0);
            case ADDING -> Menu.placeOrBid(inHand(board, seat, secret), board.discsOnMats());
            case BIDDING -> Menu.passOrRaise(board.auction.bid(), board.discsOnMats());
            case FLIPPING -> Menu.flip(board.flippable());
            case PICKING -> Menu.pickBlind(board.discs(board.challenger()));
            case DISCARDING ->
                Menu.discard(Secrets.owned(board, seat, secret, Disc.FLOWER) > 0, Secrets.ownsSkull(secret));
            case NAMING -> Menu.nameStarter(board.remaining);
            case OVER -> List.of();
        };
    }

    private static int inHand(Board board, int seat, int secret) {
        return Menu.discs(
                Secrets.inHand(board, seat, secret, Disc.FLOWER) > 0,
                Secrets.inHand(board, seat, secret, Disc.SKULL) > 0,
                Secrets.inHand(board, seat, secret, Disc.LAST_CHANCE) > 0);
    }

    /** Returns why a command is illegal, or null if it is legal. */
    static @Nullable Rejection check(Board board, int seat, int secret, SkullCommand command) {
        if (!board.awaits(seat)) {
            return command instanceof Resign && board.isIn(seat) && board.outcome == null
                    ? null
                    : unawaited(board, seat);
        }
        Phase phase = board.phase;
        if (command instanceof Place place && (phase == Phase.OPENING || phase == Phase.ADDING)) {
            return Menu.has(inHand(board, seat, secret), place.disc())
                    ? null
                    : Rejection.of(board.discsInHand(seat) == 0 ? Rejections.HAND_EMPTY : Rejections.NOT_IN_HAND);
        } else if (command instanceof Bid bid && (phase == Phase.ADDING || phase == Phase.BIDDING)) {
            return bid(board, bid.count());
        } else if (command instanceof Pass && phase == Phase.BIDDING) {
            return null;
        } else if (command instanceof Flip flip && phase == Phase.FLIPPING) {
            return flip(board, flip.seat().index());
        } else if (command instanceof PickBlind pick && phase == Phase.PICKING) {
            int discs = board.discs(board.challenger());
            return pick.position() >= 0 && pick.position() < discs ? null : Rejections.noSuchPosition(discs);
        } else if (command instanceof Discard discard && phase == Phase.DISCARDING) {
            return Secrets.owned(board, seat, secret, discard.disc()) > 0 ? null : Rejection.of(Rejections.NOT_OWNED);
        } else if (command instanceof NameStarter name && phase == Phase.NAMING) {
            return starter(board, name.seat().index());
        }
        return command instanceof Resign ? null : Rejections.wrongPhase(phase);
    }

    static Rejection unawaited(Board board, int seat) {
        if (board.outcome != null) {
            return Rejection.of(Rejection.GAME_OVER);
        }
        return Rejection.of(seat == Board.NOBODY || board.isIn(seat) ? Rejection.NOT_AWAITED : Rejections.PLAYER_OUT);
    }

    private static @Nullable Rejection bid(Board board, int count) {
        if (count <= board.auction.bid()) {
            return Rejections.bidTooLow(board.auction.bid() + 1);
        }
        return count > board.discsOnMats() ? Rejections.bidTooHigh(board.discsOnMats()) : null;
    }

    private static @Nullable Rejection flip(Board board, int owner) {
        if (owner >= board.players) {
            return Rejections.noSuchSeat(board.players);
        }
        if (owner == board.challenger()) {
            return Rejection.of(Rejections.OWN_STACK);
        }
        return board.faceDown(owner) == 0 ? Rejections.nothingToFlip(owner) : null;
    }

    private static @Nullable Rejection starter(Board board, int starter) {
        if (starter >= board.players) {
            return Rejections.noSuchSeat(board.players);
        }
        return board.isIn(starter) ? null : Rejections.starterOut(starter);
    }
}
