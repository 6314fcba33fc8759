package dev.facedown.skull.internal.state;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullEvent.ChallengeBegan;
import dev.facedown.skull.SkullEvent.ChallengeFailed;
import dev.facedown.skull.SkullEvent.ChallengeSucceeded;
import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.skull.SkullEvent.Passed;
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Play in progress, on a private copy of a state: one move, or all the moves of a play-out. A rule reads the game from
 * it, and can change that only by emitting events.
 */
public final class Transition {

    private static final RandomSource NO_DRAWS = RandomSource.scripted();

    private final RandomSource random;
    private final boolean keepsEvents;
    private final Board board;
    private final List<SkullEvent> events = new ArrayList<>(4);

    /** Packed by {@link AllSecrets}. It is for {@link EventApplier} to change, and out of the rules' reach. */
    long secrets;

    public Transition(State state, RandomSource random) {
        this(state, random, true);
    }

    /** Starts a move that has no chance in it. */
    public Transition(State state) {
        this(state, NO_DRAWS);
    }

    private Transition(State state, RandomSource random, boolean keepsEvents) {
        this.random = requireNonNull(random, "random");
        this.keepsEvents = keepsEvents;
        this.board = state.board().copy();
        this.secrets = state.secrets();
    }

    /** Starts any number of moves whose events are applied and then forgotten. */
    public static Transition withoutEvents(State state, RandomSource random) {
        return new Transition(state, random, false);
    }

    /** Applies an event, and records it. */
    public void emit(SkullEvent event) {
        EventApplier.apply(this, event);
        if (keepsEvents) {
            events.add(event);
        }
    }

    // The events of an ordinary round are emitted by their parts, so that a play-out does not allocate them.

    public void emitRoundStarted(int round, Seat starter) {
        EventApplier.roundStarted(this, round, starter);
        if (keepsEvents) {
            events.add(new RoundStarted(round, starter));
        }
    }

    public void emitTurnBegan(Seat seat, Phase phase) {
        EventApplier.turnBegan(board, seat, phase);
        if (keepsEvents) {
            events.add(new TurnBegan(seat, phase));
        }
    }

    public void emitDiscPlaced(Seat seat, Disc disc) {
        EventApplier.discPlaced(this, seat, disc);
        if (keepsEvents) {
            events.add(new DiscPlaced(seat, Optional.of(disc)));
        }
    }

    public void emitBidMade(Seat seat, int count) {
        EventApplier.bidMade(board, seat, count);
        if (keepsEvents) {
            events.add(new BidMade(seat, count));
        }
    }

    public void emitPassed(Seat seat) {
        EventApplier.passed(board, seat);
        if (keepsEvents) {
            events.add(new Passed(seat));
        }
    }

    public void emitChallengeBegan(Seat challenger, int bid) {
        EventApplier.challengeBegan(board);
        if (keepsEvents) {
            events.add(new ChallengeBegan(challenger, bid));
        }
    }

    public void emitDiscFlipped(Seat challenger, Seat owner, Disc disc) {
        EventApplier.discFlipped(board, owner, disc);
        if (keepsEvents) {
            events.add(new DiscFlipped(challenger, owner, disc));
        }
    }

    public void emitChallengeSucceeded(Seat challenger, int wins) {
        EventApplier.challengeSucceeded(board, challenger, wins);
        if (keepsEvents) {
            events.add(new ChallengeSucceeded(challenger, wins));
        }
    }

    public void emitChallengeFailed(Seat challenger, Seat skullOwner) {
        EventApplier.challengeFailed(board);
        if (keepsEvents) {
            events.add(new ChallengeFailed(challenger, skullOwner));
        }
    }

    public void emitDiscLost(Seat seat, Disc disc, int discsLeft) {
        EventApplier.discLost(this, seat, disc, discsLeft);
        if (keepsEvents) {
            events.add(new DiscLost(seat, Optional.of(disc), discsLeft));
        }
    }

    /** Returns a number from 0 up to but not including the bound. */
    public int draw(int bound) {
        return RandomSource.checked(random).nextInt(bound);
    }

    /** Returns the board, which changes with each event that is emitted. */
    public Board board() {
        return board;
    }

    /** Returns what a seat alone knows after the events so far. */
    public Secrets secrets(Seat seat) {
        return AllSecrets.get(secrets, seat);
    }

    /** Returns the discs that a seat has in hand. */
    public Discs hand(Seat seat) {
        return secrets(seat).hand(board, seat);
    }

    /** Returns the discs that a seat owns, in hand or on the mat. */
    public Discs owned(Seat seat) {
        return secrets(seat).owned(board, seat);
    }

    /** Ends the move. The state takes over the board, so nothing may be emitted afterwards. */
    public State state() {
        return new State(board, secrets);
    }

    public List<SkullEvent> events() {
        return List.copyOf(events);
    }
}
