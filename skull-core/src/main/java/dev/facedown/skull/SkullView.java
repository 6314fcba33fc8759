package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game of Skull as one viewer may know it: the public board, and that viewer's own discs. Immutable, and equal by
 * value. Its {@code toString} shows only what is public.
 */
public final class SkullView {
    private final Board board;
    private final int viewer;
    private final int secret;

    /** What the game is waiting for. */
    public enum Phase {
        /** Everyone places one disc, in any order. */
        OPENING,
        /** One player places another disc, or opens the bidding. */
        ADDING,
        /** One player raises or passes. */
        BIDDING,
        /** The challenger names a stack to flip from. */
        FLIPPING,
        /** The skull's owner picks, blind, the disc that the challenger loses. */
        PICKING,
        /** The challenger, who flipped their own skull, chooses the disc to lose. */
        DISCARDING,
        /** The challenger, eliminated by their own skull, names the next starter. */
        NAMING,
        /** Nothing: the game has ended. */
        OVER
    }

    /** Whether a player is still in the game. */
    public enum Status {
        /** Still playing. */
        IN,
        /** Out, with no disc left. */
        ELIMINATED,
        /** Out, by choice. */
        RESIGNED
    }

    SkullView(Board board, int viewer, int secret) {
        this.board = board;
        this.viewer = viewer;
        this.secret = secret;
    }

    /** Returns whose view this is. */
    public Viewer viewer() {
        return viewer == Board.NOBODY ? Viewer.spectator() : Seat.of(viewer);
    }

    /** Returns the options of this game. */
    public SkullRules rules() {
        return board.rules;
    }

    /** Returns the round, from 1. */
    public int round() {
        return board.round;
    }

    /** Returns what the game is waiting for. */
    public Phase phase() {
        return board.phase;
    }

    /** Returns who has, or had, the first turn after this round's opening. */
    public Seat starter() {
        return Seat.of(board.starter);
    }

    /** Returns the seats that the game is waiting for, ascending. It is empty exactly when the game is over. */
    public List<Seat> awaiting() {
        return SeatSet.list(board.awaited);
    }

    /** Returns every player, those who are out included, by seat number. */
    public List<Player> seats() {
        return IntStream.range(0, board.players).mapToObj(Player::new).toList();
    }

    /**
     * Returns the player in one seat.
     *
     * @throws IllegalArgumentException if the game has no such seat
     */
    public Player seat(Seat seat) {
        return new Player(board.indexOf(seat));
    }

    /** Returns how many discs lie on all mats, flipped or not, which is the highest possible bid. */
    public int discsOnMats() {
        return board.discsOnMats();
    }

    /** Returns this round's bids, in the order made. */
    public List<SkullEvent.BidMade> bids() {
        return board.auction.bids();
    }

    /** Returns this round's high bid, or 0 before the first. */
    public int highBid() {
        return board.auction.bid();
    }

    /** Returns who made the high bid. Once the bidding has ended, they are the challenger. */
    public Optional<Seat> highBidder() {
        return somebody(board.challenger());
    }

    /** Returns whose skull was flipped this round, if one was. */
    public Optional<Seat> skullOwner() {
        return somebody(board.skullOwner);
    }

    /** Returns the viewer's discs in hand: flowers, then Last Chance, then the skull. A spectator has none. */
    public List<Disc> hand() {
        return IntStream.range(0, viewer == Board.NOBODY ? 0 : board.discsInHand(viewer))
                .mapToObj(index -> Secrets.inHandAt(board, viewer, secret, index))
                .toList();
    }

    /** Returns the discs that the viewer has lost, in the order lost. A spectator has none. */
    public List<Disc> lost() {
        return IntStream.range(0, viewer == Board.NOBODY ? 0 : Board.DISCS_EACH - board.discs(viewer))
                .mapToObj(loss -> Secrets.lostAt(secret, loss))
                .toList();
    }

    /**
     * Returns every command but {@link SkullCommand.Resign} that the viewer may send now. The order is stable: discs in
     * the order of {@link Disc}, then passing, then bids, seats or positions ascending.
     */
    public List<SkullCommand> legalCommands() {
        return viewer == Board.NOBODY ? List.of() : Legality.commands(board, viewer, secret);
    }

    /** Returns why the table would refuse this command from the viewer, or nothing if it is legal. */
    public Optional<Rejection> check(SkullCommand command) {
        requireNonNull(command, "command");
        return Optional.ofNullable(
                viewer == Board.NOBODY
                        ? Legality.unawaited(board, viewer)
                        : Legality.check(board, viewer, secret, command));
    }

    /** Returns whether the game has ended. */
    public boolean isOver() {
        return board.outcome != null;
    }

    /** Returns how the game ended, or nothing while it goes on. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(board.outcome);
    }

    /** Returns the winner alone, or nobody until the end and after an abort. */
    public List<Seat> winners() {
        return outcome().map(Outcome::winners).orElse(List.of());
    }

    Board board() {
        return board;
    }

    private static Optional<Seat> somebody(int seat) {
        return seat == Board.NOBODY ? Optional.empty() : Optional.of(Seat.of(seat));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkullView that
                && viewer == that.viewer
                && secret == that.secret
                && board.equals(that.board);
    }

    /** Returns a hash of what is public, since one of a few secrets could be worked out from any other. */
    @Override
    public int hashCode() {
        return 31 * board.hashCode() + viewer;
    }

    @Override
    public String toString() {
        return "SkullView[for " + viewer() + ", " + board + "]";
    }

    /** One player and their mat, as the viewer sees them. Two are equal if they are the same seat of equal views. */
    public final class Player {
        private final int seat;

        private Player(int seat) {
            this.seat = seat;
        }

        /** Returns where they sit. */
        public Seat seat() {
            return Seat.of(seat);
        }

        /** Returns whether they are still in. */
        public Status status() {
            if (board.isIn(seat)) {
                return Status.IN;
            }
            return SeatSet.has(board.resigned, seat) ? Status.RESIGNED : Status.ELIMINATED;
        }

        /** Returns how many discs they own, in hand or on the mat. Last Chance is not one of them. */
        public int discs() {
            return board.discs(seat);
        }

        /** Returns how many discs lie on their mat, flipped or not. */
        public int placed() {
            return board.placed(seat);
        }

        /** Returns how many of those, from the top, have been flipped. */
        public int flipped() {
            return board.placed(seat) - board.faceDown(seat);
        }

        /** Returns the discs on their mat from the bottom up, each with its face if the viewer knows it. */
        public List<Optional<Disc>> stack() {
            return IntStream.rangeClosed(1, placed()).mapToObj(this::faceAt).toList();
        }

        private Optional<Disc> faceAt(int height) {
            if (seat == viewer) {
                return Optional.of(Secrets.inStackAt(board, seat, secret, height));
            }
            if (board.isLastChanceAt(seat, height)) {
                return Optional.of(Disc.LAST_CHANCE);
            }
            if (height <= board.faceDown(seat)) {
                return Optional.empty();
            }
            // A skull stops the challenge, so it is the last disc flipped.
            boolean skull = seat == board.skullOwner && height == board.faceDown(seat) + 1;
            return Optional.of(skull ? Disc.SKULL : Disc.FLOWER);
        }

        /** Returns their successful challenges. */
        public int wins() {
            return board.wins(seat);
        }

        /** Returns their highest bid this round, or 0 if they made none. */
        public int bid() {
            return board.auction.bidBy(seat);
        }

        /** Returns whether they have passed this round. */
        public boolean hasPassed() {
            return SeatSet.has(board.passed, seat);
        }

        /** Returns whether they hold the Last Chance disc, in hand or on the mat. */
        public boolean hasLastChance() {
            return seat == board.lastChanceHolder;
        }

        private SkullView view() {
            return SkullView.this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Player that && seat == that.seat && view().equals(that.view());
        }

        @Override
        public int hashCode() {
            return 31 * view().hashCode() + seat;
        }

        @Override
        public String toString() {
            return "Player[" + seat() + ", " + status() + ", discs=" + discs() + ", placed=" + placed() + ", wins="
                    + wins() + "]";
        }
    }
}
