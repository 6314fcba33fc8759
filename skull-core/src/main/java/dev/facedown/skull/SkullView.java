package dev.facedown.skull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.skull.internal.rules.LegalCommands;
import dev.facedown.skull.internal.rules.Legality;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.View;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of a game of Skull that holds only what one viewer may know. The viewer is a player or a spectator. A view
 * has the public board, and a player's view also has the faces of that player's own discs.
 *
 * <p>Views are immutable, and equal by value. {@code toString} shows only public information.
 */
public final class SkullView {
    private final View view;

    /** The kind of decision that a game of Skull is waiting for. */
    public enum Phase {
        /** Every player who is still in the game places one disc. They may do so in any order. */
        OPENING,
        /** One player either places another disc or opens the bidding. */
        ADDING,
        /** One player either raises the bid or passes. */
        BIDDING,
        /** The challenger chooses another player's stack to flip a disc from. */
        FLIPPING,
        /** The owner of the flipped skull picks the disc that the challenger loses, without seeing the faces. */
        PICKING,
        /** The challenger has flipped their own skull, and chooses which disc to lose. */
        DISCARDING,
        /** The challenger was eliminated by their own skull, and names the next starter. */
        NAMING,
        /** The game has ended. */
        OVER
    }

    /** A player's status: still in the game, eliminated or resigned. */
    public enum Status {
        /** The player is still in the game. */
        IN,
        /** The player has lost every disc, and is out of the game. */
        ELIMINATED,
        /** The player chose to leave the game. */
        RESIGNED
    }

    SkullView(View view) {
        this.view = view;
    }

    View unwrap() {
        return view;
    }

    private Board board() {
        return view.board();
    }

    /** Returns the seat or the spectator that this view is for. */
    public Viewer viewer() {
        return view.viewer();
    }

    /** Returns the options of this game. */
    public SkullRules rules() {
        return board().rules();
    }

    /** Returns the number of the current round. The first round is 1. */
    public int round() {
        return board().round();
    }

    /** Returns the kind of decision that the game is waiting for. */
    public Phase phase() {
        return board().phase();
    }

    /** Returns this round's starter, who takes the first turn once every player has placed a disc. */
    public Seat starter() {
        return board().starter();
    }

    /**
     * Returns the seats that the game is waiting for, in ascending order. The list is empty if and only if the game is
     * over.
     */
    public List<Seat> awaiting() {
        return board().awaiting();
    }

    /** Returns all the players in seat order, including those who are out of the game. */
    public List<Player> seats() {
        return IntStream.range(0, board().players())
                .mapToObj(Seat::of)
                .map(Player::new)
                .toList();
    }

    /**
     * Returns the player in one seat.
     *
     * @throws IllegalArgumentException if the game has no such seat
     */
    public Player seat(Seat seat) {
        return new Player(board().requireSeat(seat));
    }

    /** Returns the number of discs on all the mats, flipped or not. This number is the highest possible bid. */
    public int discsOnMats() {
        return board().discsOnMats();
    }

    /** Returns this round's bids, oldest first. */
    public List<SkullEvent.BidMade> bids() {
        return board().bids();
    }

    /** Returns this round's highest bid, or 0 if nobody has bid yet. */
    public int highBid() {
        return board().highBid();
    }

    /**
     * Returns the player who made the highest bid, or empty if nobody has bid yet. Once the bidding has ended, this
     * player is the challenger.
     */
    public Optional<Seat> highBidder() {
        return board().highBidder();
    }

    /** Returns the player whose skull was flipped in this round, or empty if no skull was flipped. */
    public Optional<Seat> skullOwner() {
        return board().skullOwner();
    }

    /**
     * Returns the discs in the viewer's hand: the flowers, then the Last Chance disc, then the skull. The list is empty
     * for a spectator.
     */
    public List<Disc> hand() {
        return view.hand().row();
    }

    /** Returns the discs that the viewer has lost, oldest loss first. The list is empty for a spectator. */
    public List<Disc> lost() {
        return view.lost();
    }

    /**
     * Returns every command that the viewer may send now, except {@link SkullCommand.Resign}.
     *
     * <p>The order is stable. Commands that name a disc come first, in the order of {@link Disc}. Passing comes next.
     * Bids, seats or positions come last, in ascending order.
     */
    public List<SkullCommand> legalCommands() {
        return LegalCommands.of(board(), viewer(), view.secrets());
    }

    /**
     * Returns the reason why the table would reject this command from the viewer, or empty if the command is legal.
     * This method does not play the command.
     */
    public Optional<Rejection> check(SkullCommand command) {
        return Optional.ofNullable(Legality.check(board(), viewer(), view.secrets(), command));
    }

    /** Returns whether the game has ended. */
    public boolean isOver() {
        return board().isOver();
    }

    /** Returns how the game ended, or empty if the game is not over. */
    public Optional<Outcome> outcome() {
        return board().outcome();
    }

    /** Returns a list with the one winner. The list is empty if the game is not over, or was aborted. */
    public List<Seat> winners() {
        return board().winners();
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return SkullJson.INSTANCE.writeView(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkullView that && view.equals(that.view);
    }

    /**
     * Returns a hash code of the public information only. A hand has so few possible values that a hash code which
     * included the hand would reveal it.
     */
    @Override
    public int hashCode() {
        return view.hashCode();
    }

    @Override
    public String toString() {
        return "SkullView[for " + viewer() + ", " + board() + "]";
    }

    /**
     * One player and their stack of discs, as the viewer sees them. Two instances are equal if they are for the same
     * seat and their views are equal.
     *
     * <p>In JSON, a player who is out of the game also has the key {@code exit}. Its value is 1 for the first player to
     * go out, 2 for the second, and so on.
     */
    public final class Player {
        private final Seat seat;

        private Player(Seat seat) {
            this.seat = seat;
        }

        /** Returns the player's seat. */
        public Seat seat() {
            return seat;
        }

        /** Returns whether the player is still in the game, was eliminated or has resigned. */
        public Status status() {
            return board().status(seat);
        }

        /**
         * Returns the number of discs that the player owns, in hand or on the mat. The Last Chance disc is not counted.
         */
        public int discs() {
            return board().discs(seat);
        }

        /** Returns the number of discs on the player's mat, flipped or not. */
        public int placed() {
            return board().placed(seat);
        }

        /** Returns the number of face-up discs on the player's mat. These are the top discs of the stack. */
        public int flipped() {
            return board().flipped(seat);
        }

        /**
         * Returns the discs on the player's mat, from the bottom up. An element is empty if the viewer does not know
         * that disc's face. In JSON, such a disc is {@code "hidden"}.
         */
        public List<Optional<Disc>> stack() {
            return view.stack(seat);
        }

        /** Returns the number of challenges that the player has won. */
        public int wins() {
            return board().wins(seat);
        }

        /** Returns the player's highest bid in this round, or 0 if the player has not bid. */
        public int bid() {
            return board().bidBy(seat);
        }

        /** Returns whether the player has passed in this round. */
        public boolean hasPassed() {
            return board().hasPassed(seat);
        }

        /** Returns whether the player holds the Last Chance disc, in hand or on the mat. */
        public boolean hasLastChance() {
            return board().holdsLastChance(seat);
        }

        private SkullView outer() {
            return SkullView.this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Player that && seat.equals(that.seat) && outer().equals(that.outer());
        }

        @Override
        public int hashCode() {
            return 31 * outer().hashCode() + seat.index();
        }

        @JsonValue
        private Object toJackson() {
            throw new UnsupportedOperationException(
                    "this is a part of a view, and has no JSON of its own: send the whole");
        }

        @Override
        public String toString() {
            return "Player[" + seat() + ", " + status() + ", discs=" + discs() + ", placed=" + placed() + ", wins="
                    + wins() + "]";
        }
    }
}
