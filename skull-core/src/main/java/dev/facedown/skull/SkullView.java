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
 * A game of Skull as one viewer may know it: the public board, and that viewer's own discs. Immutable, and equal by
 * value. Its {@code toString} shows only what is public.
 */
public final class SkullView {
    private final View view;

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

    SkullView(View view) {
        this.view = view;
    }

    View unwrap() {
        return view;
    }

    private Board board() {
        return view.board();
    }

    /** Returns whose view this is. */
    public Viewer viewer() {
        return view.viewer();
    }

    /** Returns the options of this game. */
    public SkullRules rules() {
        return board().rules();
    }

    /** Returns the round, from 1. */
    public int round() {
        return board().round();
    }

    /** Returns what the game is waiting for. */
    public Phase phase() {
        return board().phase();
    }

    /** Returns who has, or had, the first turn after this round's opening. */
    public Seat starter() {
        return board().starter();
    }

    /** Returns the seats that the game is waiting for, ascending. It is empty exactly when the game is over. */
    public List<Seat> awaiting() {
        return board().awaiting();
    }

    /** Returns every player, those who are out included, by seat number. */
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

    /** Returns how many discs lie on all mats, flipped or not, which is the highest possible bid. */
    public int discsOnMats() {
        return board().discsOnMats();
    }

    /** Returns this round's bids, in the order made. */
    public List<SkullEvent.BidMade> bids() {
        return board().bids();
    }

    /** Returns this round's high bid, or 0 before the first. */
    public int highBid() {
        return board().highBid();
    }

    /** Returns who made the high bid. Once the bidding has ended, they are the challenger. */
    public Optional<Seat> highBidder() {
        return board().highBidder();
    }

    /** Returns whose skull was flipped this round, if one was. */
    public Optional<Seat> skullOwner() {
        return board().skullOwner();
    }

    /** Returns the viewer's discs in hand: flowers, then Last Chance, then the skull. A spectator has none. */
    public List<Disc> hand() {
        return view.hand().row();
    }

    /** Returns the discs that the viewer has lost, in the order lost. A spectator has none. */
    public List<Disc> lost() {
        return view.lost();
    }

    /**
     * Returns every command but {@link SkullCommand.Resign} that the viewer may send now. The order is stable: discs in
     * the order of {@link Disc}, then passing, then bids, seats or positions ascending.
     */
    public List<SkullCommand> legalCommands() {
        return LegalCommands.of(board(), viewer(), view.secrets());
    }

    /** Returns why the table would refuse this command from the viewer, or nothing if it is legal. */
    public Optional<Rejection> check(SkullCommand command) {
        return Optional.ofNullable(Legality.check(board(), viewer(), view.secrets(), command));
    }

    /** Returns whether the game has ended. */
    public boolean isOver() {
        return board().isOver();
    }

    /** Returns how the game ended, or nothing while it goes on. */
    public Optional<Outcome> outcome() {
        return board().outcome();
    }

    /** Returns the winner alone, or nobody until the end and after an abort. */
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

    /** Returns a hash of what is public alone, since a secret has so few values that a hash would give it away. */
    @Override
    public int hashCode() {
        return view.hashCode();
    }

    @Override
    public String toString() {
        return "SkullView[for " + viewer() + ", " + board() + "]";
    }

    /** One player and their mat, as the viewer sees them. Two are equal if they are the same seat of equal views. */
    public final class Player {
        private final Seat seat;

        private Player(Seat seat) {
            this.seat = seat;
        }

        /** Returns where they sit. */
        public Seat seat() {
            return seat;
        }

        /** Returns whether they are still in. */
        public Status status() {
            return board().status(seat);
        }

        /** Returns how many discs they own, in hand or on the mat. Last Chance is not one of them. */
        public int discs() {
            return board().discs(seat);
        }

        /** Returns how many discs lie on their mat, flipped or not. */
        public int placed() {
            return board().placed(seat);
        }

        /** Returns how many of those, from the top, have been flipped. */
        public int flipped() {
            return board().flipped(seat);
        }

        /** Returns the discs on their mat from the bottom up, each with its face if the viewer knows it. */
        public List<Optional<Disc>> stack() {
            return view.stack(seat);
        }

        /** Returns their successful challenges. */
        public int wins() {
            return board().wins(seat);
        }

        /** Returns their highest bid this round, or 0 if they made none. */
        public int bid() {
            return board().bidBy(seat);
        }

        /** Returns whether they have passed this round. */
        public boolean hasPassed() {
            return board().hasPassed(seat);
        }

        /** Returns whether they hold the Last Chance disc, in hand or on the mat. */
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
