package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.SculptingBegan;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game of Barbarossa at one moment, with every secret: the pure layer, for search, simulation and hosts that keep
 * their own state. Immutable, and equal by value. Show players only {@link #view} and {@link #redact}ed events.
 */
public final class BarbarossaState implements GameState<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    private final Board board;
    private final List<Secrets> secrets;

    /** False between some of a step's events. Such a state awaits nobody, so a save that stops there is refused. */
    private final boolean atRest;

    private BarbarossaState(Board board, List<Secrets> secrets, boolean atRest) {
        this.atRest = atRest;
        this.board = board;
        this.secrets = secrets;
    }

    static BarbarossaState setUp(int players, BarbarossaRules rules) {
        Board board = Board.setUp(players, requireNonNull(rules, "rules"));
        return new BarbarossaState(board, List.copyOf(Collections.nCopies(players, Secrets.NONE)), true);
    }

    Step.Played<BarbarossaState, BarbarossaEvent> open() {
        Draft draft = draft();
        draft.emit(new SculptingBegan(board.sculpturesEach()));
        return played(draft);
    }

    @Override
    public int players() {
        return board.players();
    }

    @Override
    public List<Seat> awaiting() {
        return atRest ? board.awaiting() : List.of();
    }

    @Override
    public Optional<Outcome> outcome() {
        return board.outcome();
    }

    @Override
    public BarbarossaView view(Viewer viewer) {
        return new BarbarossaView(
                board, requireNonNull(viewer, "viewer"), viewer instanceof Seat seat ? secrets(seat) : Secrets.NONE);
    }

    @Override
    public Optional<Rejection> check(Seat seat, BarbarossaCommand command) {
        return Optional.ofNullable(Legality.check(board, seat, secrets(seat), command));
    }

    @Override
    public Step<BarbarossaState, BarbarossaEvent> play(Seat seat, BarbarossaCommand command, RandomSource random) {
        requireNonNull(random, "random");
        Rejection rejection = Legality.check(board, seat, secrets(seat), command);
        if (rejection != null) {
            return Step.rejected(rejection);
        }
        Draft draft = draft();
        decide(draft, seat, command, random);
        return played(draft);
    }

    private static void decide(Draft draft, Seat seat, BarbarossaCommand command, RandomSource random) {
        if (command instanceof Sculpt sculpt) {
            Sculpting.sculpt(draft, seat, sculpt);
        } else if (command instanceof Roll) {
            Movement.roll(draft, seat, random);
        } else if (command instanceof SpendGems spend) {
            Movement.spendGems(draft, seat, spend.count());
        } else if (command instanceof AskLetter ask) {
            Asking.askLetter(draft, seat, ask);
        } else if (command instanceof Ask ask) {
            Asking.ask(draft, seat, ask);
        } else if (command instanceof Answer answer) {
            Asking.answer(draft, seat, answer.answer());
        } else if (command instanceof Disallow) {
            Asking.disallow(draft, seat);
        } else if (command instanceof Guess guess) {
            Guessing.guess(draft, seat, guess);
        } else if (command instanceof Judge judge) {
            Guessing.judge(draft, seat, judge.correct());
        } else if (command instanceof Curse) {
            Turns.curse(draft, seat);
        } else if (command instanceof Done) {
            Turns.done(draft, seat);
        } else {
            Leaving.resign(draft, seat);
        }
    }

    /** In sculpting the seat resigns; to move it rolls; a maker does not know, or judges by matching; others are done. */
    @Override
    public Step<BarbarossaState, BarbarossaEvent> timeOut(Seat seat, RandomSource random) {
        Secrets known = secrets(seat);
        if (!awaiting().contains(seat)) {
            return Step.rejected(Rejection.of(isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED));
        }
        return play(seat, TimeOuts.command(board, known), random);
    }

    /** There is no settlement, but topics and readings become public, as at any other end. */
    @Override
    public Step<BarbarossaState, BarbarossaEvent> abort() {
        if (isOver()) {
            return Step.rejected(Rejection.of(Rejection.GAME_OVER));
        }
        Draft draft = draft();
        Ending.abort(draft);
        return played(draft);
    }

    @Override
    public BarbarossaState apply(BarbarossaEvent event) {
        Draft draft = draft();
        Fold.apply(draft, requireNonNull(event, "event"));
        return new BarbarossaState(draft.board(), draft.secrets(), draft.board().isAtRest());
    }

    @Override
    public BarbarossaEvent redact(BarbarossaEvent event, Viewer viewer) {
        if (requireNonNull(viewer, "viewer") instanceof Seat seat) {
            board.seat(seat);
        }
        if (event instanceof SculptureMade made && !viewer.equals(made.maker())) {
            return new SculptureMade(made.maker(), made.sculpture(), made.shape(), Optional.empty());
        } else if (event instanceof LetterGiven given
                && !viewer.equals(given.asker())
                && !viewer.equals(given.maker())) {
            return new LetterGiven(
                    given.asker(), given.maker(), given.sculpture(), given.position(), given.from(), Optional.empty());
        } else if (event instanceof GuessMade made && !viewer.equals(made.guesser()) && !viewer.equals(made.maker())) {
            return new GuessMade(made.guesser(), made.maker(), made.sculpture(), Optional.empty());
        }
        return requireNonNull(event, "event");
    }

    private Secrets secrets(Seat seat) {
        return secrets.get(board.seat(seat).seat().index());
    }

    private Draft draft() {
        return new Draft(board, secrets);
    }

    private static Step.Played<BarbarossaState, BarbarossaEvent> played(Draft draft) {
        return Step.played(new BarbarossaState(draft.board(), draft.secrets(), true), draft.events());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BarbarossaState that && board.equals(that.board) && secrets.equals(that.secrets);
    }

    @Override
    public int hashCode() {
        return 31 * board.hashCode() + secrets.hashCode();
    }

    @Override
    public String toString() {
        return "BarbarossaState[" + board + "]";
    }
}
