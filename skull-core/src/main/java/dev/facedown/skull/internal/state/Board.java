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
 * Everything that is public, and nothing else, so a state and all its views share one.
 *
 * <p>A board changes only while it is being made: a {@link Transition} copies one, applies events to the copy, and
 * hands it to a new {@link State}. From then on nothing writes to it. States and views hold it in a final field, which
 * publishes it safely to other threads, as a {@code String} does its array.
 */
public final class Board {

    static final int DISCS_EACH = 4;

    /** Every disc of the largest table. */
    static final int HIGHEST_BID = SeatSet.CAPACITY * DISCS_EACH;

    Standings standings;
    final Mats mats;
    private Bids bids = Bids.NONE;
    int round = 1;
    Seat starter = Seat.of(0);
    Phase phase = Phase.OPENING;

    /** The mask of a {@link SeatSet}, as {@link #passed} is. */
    private int awaited;

    private int passed;

    Board(Standings standings, Mats mats) {
        this.standings = standings;
        this.mats = mats;
    }

    private Board(Board original) {
        standings = original.standings;
        mats = original.mats.copy();
        bids = original.bids;
        round = original.round;
        starter = original.starter;
        phase = original.phase;
        awaited = original.awaited;
        passed = original.passed;
    }

    static Board setUp(int players, SkullRules rules) {
        BoardChecks.requirePlayers(players, rules);
        return new Board(Standings.atStart(players, rules), Mats.atStart(players));
    }

    Board copy() {
        return new Board(this);
    }

    // The game

    public SkullRules rules() {
        return standings.rules();
    }

    public int round() {
        return round;
    }

    public Phase phase() {
        return phase;
    }

    public Seat starter() {
        return starter;
    }

    SeatSet awaited() {
        return new SeatSet(awaited);
    }

    public List<Seat> awaiting() {
        return SeatSet.listOf(awaited);
    }

    /** Returns the lowest awaited seat. Someone must be awaited. */
    public Seat firstAwaited() {
        return SeatSet.lowest(awaited);
    }

    public boolean awaitsNobody() {
        return awaited == 0;
    }

    public boolean awaits(Seat seat) {
        return (awaited & SeatSet.bit(seat)) != 0;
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
        return PerSeat.get(mats.wins(), seat);
    }

    // The discs

    /** Returns how many discs a player owns. Last Chance is not one of them. */
    public int discs(Seat seat) {
        return PerSeat.get(mats.discs(), seat);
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
        return bids.toList();
    }

    /** Returns the high bid, or 0 before the first. */
    public int highBid() {
        return bids.bid();
    }

    public int bidBy(Seat seat) {
        return bids.bidBy(seat);
    }

    public Optional<Seat> highBidder() {
        return Optional.ofNullable(bids.bidder());
    }

    public boolean isHighBidder(Seat seat) {
        return seat.equals(bids.bidder());
    }

    public boolean hasPassed(Seat seat) {
        return (passed & SeatSet.bit(seat)) != 0;
    }

    /** Returns the players who could still raise the high bid. */
    public SeatSet rivalsStillBidding() {
        return new SeatSet(remaining().mask() & ~passed & ~SeatSet.bit(challenger()));
    }

    // The challenge

    /** Returns the high bidder, for the rules that apply only after a bid. */
    public Seat challenger() {
        return requireNonNull(bids.bidder(), "nobody has bid");
    }

    /** Returns the seats, other than the challenger's, whose stack has a face-down disc. */
    public SeatSet flippableStacks() {
        return SeatSet.whereAboveZero(mats.placed() - mats.flipped()).without(challenger());
    }

    public boolean isSkullShowing() {
        return mats.skullOwner() != null;
    }

    /** Returns whose skull was flipped this round, if one was. */
    public Optional<Seat> skullOwner() {
        return Optional.ofNullable(mats.skullOwner());
    }

    // Changes, only ever to a board that no state or view holds yet

    void await(Seat seat) {
        awaited = SeatSet.bit(seat);
    }

    void awaitAll(SeatSet seats) {
        awaited = seats.mask();
    }

    /** A later event of the same move says who is next. */
    void awaitNobody() {
        awaited = 0;
    }

    void stopAwaiting(Seat seat) {
        awaited &= ~SeatSet.bit(seat);
    }

    void bid(Seat seat, int count) {
        bids = bids.raised(seat, count);
    }

    void pass(Seat seat) {
        passed |= SeatSet.bit(seat);
    }

    void startRound(int number, Seat first) {
        round = number;
        starter = first;
        mats.takeBackAllStacks();
        bids = Bids.NONE;
        passed = 0;
        phase = Phase.OPENING;
        awaitAll(remaining());
    }

    private List<?> fields() {
        return List.of(standings, mats, bids, round, starter, phase, awaited, passed);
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
