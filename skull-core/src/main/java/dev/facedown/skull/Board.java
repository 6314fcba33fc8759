package dev.facedown.skull;

import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is public, and nothing else, so a state and all its views share one. A {@link Draft} changes a copy
 * of its own; once a board is in a state or a view it never changes.
 */
final class Board {
    static final int NOBODY = -1;
    static final int DISCS_EACH = 4;

    final SkullRules rules;
    final int players;

    int round = 1;
    Phase phase = Phase.OPENING;
    int starter;
    Auction auction = Auction.NONE;

    // Each is a SeatSet.
    int awaited;
    int remaining;
    int resigned;
    int passed;

    // Each is a PerSeat. An exit is 1 for the first player to go out, and 0 for those still in.
    long discs;
    long placed;
    long flipped;
    long wins;
    long exits;

    /** Whose skull was flipped this round. */
    int skullOwner = NOBODY;

    int lastChanceHolder = NOBODY;

    /** Where the Last Chance disc lies in its holder's stack, from 1 at the bottom; 0 in hand. */
    int lastChanceHeight;

    @Nullable
    Outcome outcome;

    Board(int players, SkullRules rules) {
        rules.requireSeats(players);
        this.rules = rules;
        this.players = players;
        remaining = SeatSet.all(players);
        discs = PerSeat.each(players, DISCS_EACH);
    }

    Board(Board board) {
        rules = board.rules;
        players = board.players;
        round = board.round;
        phase = board.phase;
        starter = board.starter;
        auction = board.auction;
        awaited = board.awaited;
        remaining = board.remaining;
        resigned = board.resigned;
        passed = board.passed;
        discs = board.discs;
        placed = board.placed;
        flipped = board.flipped;
        wins = board.wins;
        exits = board.exits;
        skullOwner = board.skullOwner;
        lastChanceHolder = board.lastChanceHolder;
        lastChanceHeight = board.lastChanceHeight;
        outcome = board.outcome;
    }

    int indexOf(Seat seat) {
        if (seat.index() >= players) {
            throw new IllegalArgumentException("this game's seats are 0 to " + (players - 1));
        }
        return seat.index();
    }

    boolean isIn(int seat) {
        return SeatSet.has(remaining, seat);
    }

    boolean awaits(int seat) {
        return SeatSet.has(awaited, seat);
    }

    int nextRemaining(int seat) {
        return SeatSet.next(remaining, seat);
    }

    int challenger() {
        return auction.bidder();
    }

    int discs(int seat) {
        return PerSeat.get(discs, seat);
    }

    int placed(int seat) {
        return PerSeat.get(placed, seat);
    }

    int faceDown(int seat) {
        return PerSeat.get(placed - flipped, seat);
    }

    int wins(int seat) {
        return PerSeat.get(wins, seat);
    }

    int exit(int seat) {
        return PerSeat.get(exits, seat);
    }

    int discsOnMats() {
        return PerSeat.sum(placed);
    }

    int discsFlipped() {
        return PerSeat.sum(flipped);
    }

    /** Counts the Last Chance disc too. */
    int discsInHand(int seat) {
        return discs(seat) + (seat == lastChanceHolder ? 1 : 0) - placed(seat);
    }

    boolean hasLastChanceInHand(int seat) {
        return seat == lastChanceHolder && lastChanceHeight == 0;
    }

    boolean isLastChanceAt(int seat, int height) {
        return seat == lastChanceHolder && height == lastChanceHeight;
    }

    /** Returns the seats, other than the challenger's, whose stack has a face-down disc. */
    int flippable() {
        int stacks = 0;
        for (int seat = 0; seat < players; seat++) {
            stacks |= faceDown(seat) > 0 ? SeatSet.of(seat) : 0;
        }
        return SeatSet.without(stacks, challenger());
    }

    private List<?> fields() {
        return Arrays.asList(
                rules,
                players,
                round,
                phase,
                starter,
                auction,
                awaited,
                remaining,
                resigned,
                passed,
                discs,
                placed,
                flipped,
                wins,
                exits,
                skullOwner,
                lastChanceHolder,
                lastChanceHeight,
                outcome);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that && fields().equals(that.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    @Override
    public String toString() {
        return "round " + round + ", " + phase + ", awaiting " + SeatSet.list(awaited);
    }
}
