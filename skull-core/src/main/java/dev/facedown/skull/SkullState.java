package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game of Skull at one moment, <b>with every secret</b>, for search, simulation and hosts that keep their own state.
 * Immutable, and equal by value. {@link Skull#start} gives the first.
 */
public final class SkullState implements GameState<SkullCommand, SkullEvent, SkullView> {
    private final Board board;
    private final long secrets;

    SkullState(Board board, long secrets) {
        this.board = board;
        this.secrets = secrets;
    }

    @Override
    public int players() {
        return board.players;
    }

    @Override
    public List<Seat> awaiting() {
        return SeatSet.list(board.awaited);
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(board.outcome);
    }

    @Override
    public boolean isOver() {
        return board.outcome != null;
    }

    @Override
    public SkullView view(Viewer viewer) {
        return requireNonNull(viewer, "viewer") instanceof Seat seat
                ? new SkullView(board, board.indexOf(seat), PerSeat.get(secrets, seat.index()))
                : new SkullView(board, Board.NOBODY, Secrets.IN_HAND);
    }

    @Override
    public Optional<Rejection> check(Seat seat, SkullCommand command) {
        return view(seat).check(command);
    }

    @Override
    public Step<SkullState, SkullEvent> play(Seat seat, SkullCommand command, RandomSource random) {
        int index = board.indexOf(seat);
        Rejection rejection =
                Legality.check(board, index, PerSeat.get(secrets, index), requireNonNull(command, "command"));
        return rejection != null ? Step.rejected(rejection) : decide(new Draft(board, secrets, random), index, command);
    }

    @Override
    public Step<SkullState, SkullEvent> timeOut(Seat seat, RandomSource random) {
        int index = board.indexOf(seat);
        if (!board.awaits(index)) {
            return Step.rejected(Rejection.of(isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED));
        }
        Draft draft = new Draft(board, secrets, random);
        return decide(draft, index, TimeOuts.command(draft, index));
    }

    private static Step<SkullState, SkullEvent> decide(Draft draft, int seat, SkullCommand command) {
        if (command instanceof SkullCommand.Place place) {
            Placing.place(draft, seat, place.disc());
        } else if (command instanceof SkullCommand.Bid bid) {
            Bidding.bid(draft, seat, bid.count());
        } else if (command instanceof SkullCommand.Pass) {
            Bidding.pass(draft, seat);
        } else if (command instanceof SkullCommand.Flip flip) {
            Challenge.flip(draft, flip.seat().index());
        } else if (command instanceof SkullCommand.PickBlind pick) {
            Loss.pick(draft, seat, pick.position());
        } else if (command instanceof SkullCommand.Discard discard) {
            Loss.lose(draft, discard.disc());
        } else if (command instanceof SkullCommand.NameStarter name) {
            Rounds.nameStarter(draft, seat, name.seat());
        } else {
            Leaving.resign(draft, seat);
        }
        return draft.step();
    }

    @Override
    public Step<SkullState, SkullEvent> abort() {
        if (isOver()) {
            return Step.rejected(Rejection.of(Rejection.GAME_OVER));
        }
        Draft draft = new Draft(board, secrets, Draft.NO_DRAWS);
        Ending.end(draft, Outcome.ABORTED);
        return draft.step();
    }

    @Override
    public SkullState apply(SkullEvent event) {
        Draft draft = new Draft(board, secrets, Draft.NO_DRAWS);
        Fold.add(draft, requireNonNull(event, "event"));
        return draft.state();
    }

    @Override
    public SkullEvent redact(SkullEvent event, Viewer viewer) {
        if (requireNonNull(viewer, "viewer") instanceof Seat seat) {
            board.indexOf(seat);
        }
        if (event instanceof DiscPlaced placed && !placed.seat().equals(viewer)) {
            return new DiscPlaced(placed.seat(), placed.disc().filter(disc -> disc == Disc.LAST_CHANCE));
        }
        if (event instanceof DiscLost lost && !lost.seat().equals(viewer)) {
            return new DiscLost(lost.seat(), Optional.empty(), lost.discsLeft());
        }
        return requireNonNull(event, "event");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkullState that && secrets == that.secrets && board.equals(that.board);
    }

    @Override
    public int hashCode() {
        return 31 * board.hashCode() + Long.hashCode(secrets);
    }

    @Override
    public String toString() {
        return "SkullState[" + board + "]";
    }
}
