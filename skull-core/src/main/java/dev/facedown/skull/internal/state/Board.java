package dev.facedown.skull.internal.state;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is public, and nothing else, so a state and all its views share one. Immutable: each event makes a
 * new board, which is small because it shares the parts that did not change.
 */
public final class Board {

    static final int DISCS_EACH = 4;

    /** Every disc of the largest table. */
    static final int HIGHEST_BID = SeatSet.CAPACITY * DISCS_EACH;

    final Standings standings;
    final Mats mats;
    final Auction auction;
    final Phase phase;
    final SeatSet awaited;

    Board(Standings standings, Mats mats, Auction auction, Phase phase, SeatSet awaited) {
        this.standings = standings;
        this.mats = mats;
        this.auction = auction;
        this.phase = phase;
        this.awaited = awaited;
    }

    static Board setUp(int players, SkullRules rules) {
        BoardChecks.requirePlayers(players, rules);
        return new Board(Standings.atStart(players, rules), Mats.EMPTY, Auction.NONE, Phase.OPENING, SeatSet.EMPTY);
    }

    // The game

    public SkullRules rules() {
        return standings.rules();
    }

    public int round() {
        return standings.round();
    }

    public Phase phase() {
        return phase;
    }

    public Seat starter() {
        return standings.starter();
    }

    public List<Seat> awaiting() {
        return awaited.toList();
    }

    public boolean awaitsNobody() {
        return awaited.isEmpty();
    }

    public boolean awaits(Seat seat) {
        return awaited.contains(seat);
    }

    public boolean isOver() {
        return standings.outcome() != null;
    }

    public Optional<Outcome> outcome() {
        return Optional.ofNullable(standings.outcome());
    }

    public List<Seat> winners() {
        return outcome().map(Outcome::winners).orElse(List.of());
    }

    // The players

    public int players() {
        return standings.players();
    }

    public boolean hasSeat(Seat seat) {
        return seat.index() < standings.players();
    }

    public Seat requireSeat(Seat seat) {
        if (!hasSeat(seat)) {
            throw new IllegalArgumentException("this game's seats are 0 to " + (standings.players() - 1));
        }
        return seat;
    }

    /** Returns the players who are still in. */
    public SeatSet remaining() {
        return standings.remaining();
    }

    public boolean isIn(Seat seat) {
        return standings.remaining().contains(seat);
    }

    public Status status(Seat seat) {
        if (isIn(seat)) {
            return Status.IN;
        }
        return standings.resigned().contains(seat) ? Status.RESIGNED : Status.ELIMINATED;
    }

    /** Returns 1 for the first player to go out, 2 for the next, and 0 for a player who is in. */
    public int exit(Seat seat) {
        return PerSeat.get(standings.exits(), seat);
    }

    public int wins(Seat seat) {
        return PerSeat.get(standings.wins(), seat);
    }

    // The discs

    /** Returns how many discs a player owns. Last Chance is not one of them. */
    public int discs(Seat seat) {
        return PerSeat.get(standings.discs(), seat);
    }

    public int placed(Seat seat) {
        return PerSeat.get(mats.placed(), seat);
    }

    public int flipped(Seat seat) {
        return PerSeat.get(mats.flipped(), seat);
    }

    public int faceDown(Seat seat) {
        return placed(seat) - flipped(seat);
    }

    public int discsOnMats() {
        return PerSeat.sum(mats.placed());
    }

    public int discsFlipped() {
        return PerSeat.sum(mats.flipped());
    }

    public Optional<Seat> lastChanceHolder() {
        return Optional.ofNullable(mats.lastChanceHolder());
    }

    public boolean holdsLastChance(Seat seat) {
        return seat.equals(mats.lastChanceHolder());
    }

    boolean isLastChanceAt(Seat seat, int height) {
        return holdsLastChance(seat) && height == mats.lastChanceHeight();
    }

    // The bidding

    public List<BidMade> bids() {
        return auction.bids();
    }

    /** Returns the high bid, or 0 before the first. */
    public int highBid() {
        return auction.bid();
    }

    public int bidBy(Seat seat) {
        return auction.bidBy(seat);
    }

    public Optional<Seat> highBidder() {
        return Optional.ofNullable(auction.bidder());
    }

    public boolean isHighBidder(Seat seat) {
        return seat.equals(auction.bidder());
    }

    public boolean hasPassed(Seat seat) {
        return auction.passed().contains(seat);
    }

    /** Returns the players who could still raise the high bid. */
    public SeatSet rivalsStillBidding() {
        return standings.remaining().without(auction.passed()).without(challenger());
    }

    // The challenge

    /** Returns the high bidder, for the rules that apply only after a bid. */
    public Seat challenger() {
        return requireNonNull(auction.bidder(), "nobody has bid");
    }

    /** Returns the seats, other than the challenger's, whose stack has a face-down disc. */
    public SeatSet flippableStacks() {
        return SeatSet.whereAboveZero(mats.placed() - mats.flipped(), players()).without(challenger());
    }

    public boolean isSkullShowing() {
        return mats.skullOwner() != null;
    }

    /** Returns whose skull was flipped this round, if one was. */
    public Optional<Seat> skullOwner() {
        return Optional.ofNullable(mats.skullOwner());
    }

    // Changed copies, for EventApplier

    Board with(Standings changed) {
        return new Board(changed, mats, auction, phase, awaited);
    }

    Board with(Mats changed) {
        return new Board(standings, changed, auction, phase, awaited);
    }

    Board with(Auction changed) {
        return new Board(standings, mats, changed, phase, awaited);
    }

    Board awaiting(SeatSet seats, Phase next) {
        return new Board(standings, mats, auction, next, seats);
    }

    Board noLongerAwaiting(Seat seat) {
        return awaiting(awaited.without(seat), phase);
    }

    /** A later event of the same move says who is next. */
    Board awaitingNobody() {
        return awaiting(SeatSet.EMPTY, phase);
    }

    Board inNewRound(int number, Seat first) {
        return new Board(standings.withRound(number, first), mats.cleared(), Auction.NONE, Phase.OPENING, remaining());
    }

    private List<?> fields() {
        return List.of(standings, mats, auction, phase, awaited);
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
        return "round " + round() + ", " + phase + ", awaiting " + awaiting();
    }
}
