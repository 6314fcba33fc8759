package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullEvent.BlindPicked;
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
import dev.facedown.skull.SkullEvent.RoundCalledOff;
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.StarterNamed;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import org.jspecify.annotations.Nullable;

/**
 * The next state, in the making. The rules change it only by adding events, and a restore adds the same ones, so the
 * two cannot differ. Each method says what one event means, and decides nothing.
 */
final class Draft {
    static final RandomSource NO_DRAWS = bound -> {
        throw new AssertionError("this step has no chance in it");
    };

    final Board board;
    private long secrets;
    private final RandomSource random;
    private @Nullable Events events;

    Draft(Board board, long secrets, RandomSource random) {
        this.board = new Board(board);
        this.secrets = secrets;
        this.random = requireNonNull(random, "random");
    }

    int draw(int bound) {
        int draw = random.nextInt(bound);
        if (draw < 0 || draw >= bound) {
            throw new IllegalStateException("the random source gave a number that is not from 0 to " + (bound - 1));
        }
        return draw;
    }

    int secret(int seat) {
        return PerSeat.get(secrets, seat);
    }

    SkullState state() {
        return new SkullState(board, secrets);
    }

    Step.Played<SkullState, SkullEvent> step() {
        return Step.played(state(), requireNonNull(events).toList());
    }

    void await(int seat, Phase phase) {
        add(new TurnBegan(Seat.of(seat), phase));
    }

    void add(RoundStarted event) {
        board.round = event.round();
        board.phase = Phase.OPENING;
        board.starter = event.starter().index();
        board.awaited = board.remaining;
        board.auction = Auction.NONE;
        board.passed = 0;
        board.placed = 0;
        board.flipped = 0;
        board.skullOwner = Board.NOBODY;
        board.lastChanceHeight = 0;
        secrets = Secrets.takenBack(secrets);
        record(event);
    }

    void add(TurnBegan event) {
        board.phase = event.phase();
        board.awaited = SeatSet.of(event.seat().index());
        record(event);
    }

    void add(DiscPlaced event) {
        int seat = event.seat().index();
        Disc disc = event.disc().orElseThrow();
        board.placed = PerSeat.plus(board.placed, seat, 1);
        board.awaited = SeatSet.without(board.awaited, seat);
        if (disc == Disc.SKULL) {
            secrets = PerSeat.with(secrets, seat, Secrets.atHeight(board.placed(seat)));
        } else if (disc == Disc.LAST_CHANCE) {
            board.lastChanceHeight = board.placed(seat);
        }
        record(event);
    }

    void add(BidMade event) {
        board.auction = board.auction.raised(event.seat().index(), event.count());
        endTurn(event);
    }

    void add(Passed event) {
        board.passed |= SeatSet.of(event.seat().index());
        endTurn(event);
    }

    void add(ChallengeBegan event) {
        board.phase = Phase.FLIPPING;
        endTurn(event);
    }

    void add(DiscFlipped event) {
        board.flipped = PerSeat.plus(board.flipped, event.owner().index(), 1);
        if (event.disc() == Disc.SKULL) {
            board.skullOwner = event.owner().index();
        }
        endTurn(event);
    }

    void add(ChallengeSucceeded event) {
        board.wins = PerSeat.with(board.wins, event.challenger().index(), event.wins());
        endTurn(event);
    }

    void add(ChallengeFailed event) {
        endTurn(event);
    }

    void add(BlindPicked event) {
        endTurn(event);
    }

    void add(DiscLost event) {
        int seat = event.seat().index();
        takeBack(seat);
        if (event.disc().orElseThrow() == Disc.SKULL) {
            secrets = PerSeat.with(secrets, seat, Secrets.lostAs(Board.DISCS_EACH - board.discs(seat)));
        }
        board.discs = PerSeat.with(board.discs, seat, event.discsLeft());
        endTurn(event);
    }

    void add(LastChanceGiven event) {
        board.lastChanceHolder = event.seat().index();
        endTurn(event);
    }

    void add(LastChanceReturned event) {
        takeBack(event.seat().index());
        board.lastChanceHolder = Board.NOBODY;
        endTurn(event);
    }

    void add(PlayerEliminated event) {
        leave(event.seat().index());
        endTurn(event);
    }

    void add(PlayerResigned event) {
        int seat = event.seat().index();
        if (board.isIn(seat)) {
            board.resigned |= SeatSet.of(seat);
            leave(seat);
        }
        if (board.phase == Phase.OPENING && board.starter == seat) {
            board.starter = board.nextRemaining(seat);
        }
        board.awaited = SeatSet.without(board.awaited, seat);
        record(event);
    }

    void add(StarterNamed event) {
        endTurn(event);
    }

    void add(RoundCalledOff event) {
        endTurn(event);
    }

    void add(GameEnded event) {
        board.phase = Phase.OVER;
        board.outcome = event.outcome();
        endTurn(event);
    }

    private void takeBack(int seat) {
        board.placed = PerSeat.with(board.placed, seat, 0);
        board.flipped = PerSeat.with(board.flipped, seat, 0);
        if (seat == board.lastChanceHolder) {
            board.lastChanceHeight = 0;
        }
        if (Secrets.ownsSkull(secret(seat))) {
            secrets = PerSeat.with(secrets, seat, Secrets.IN_HAND);
        }
    }

    private void leave(int seat) {
        board.remaining = SeatSet.without(board.remaining, seat);
        board.exits = PerSeat.with(board.exits, seat, board.players - SeatSet.size(board.remaining));
    }

    /** Nobody is awaited until a later event of the same step says who is. */
    private void endTurn(SkullEvent event) {
        board.awaited = 0;
        record(event);
    }

    private void record(SkullEvent event) {
        events = new Events(event, events);
    }
}
