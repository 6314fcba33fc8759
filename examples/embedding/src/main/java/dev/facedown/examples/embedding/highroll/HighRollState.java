package dev.facedown.examples.embedding.highroll;

import dev.facedown.examples.embedding.highroll.HighRollEvent.Ended;
import dev.facedown.examples.embedding.highroll.HighRollEvent.Rolled;
import dev.facedown.examples.embedding.highroll.HighRollEvent.Settled;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The state, with every secret, and the rules.
 *
 * @param notForReflection Gson and Moshi refuse a class with such a field
 */
record HighRollState(Class<?> notForReflection, List<Integer> faces, int turn, Optional<Outcome> outcome)
        implements GameState<HighRollCommand, HighRollEvent, HighRollView> {
    HighRollState(List<Integer> faces, int turn, Optional<Outcome> outcome) {
        this(HighRollState.class, faces, turn, outcome);
    }

    static HighRollEvent roll(Seat seat, RandomSource random) {
        return new Rolled(seat, Optional.of(1 + RandomSource.checked(random).nextInt(6)));
    }

    @Override
    public int players() {
        return faces.size();
    }

    @Override
    public List<Seat> awaiting() {
        return isOver() ? List.of() : List.of(Seat.of(turn));
    }

    @Override
    public HighRollView view(Viewer viewer) {
        return viewer instanceof Seat seat
                ? new HighRollView(
                        turn, outcome, Optional.of(face(seat)), awaiting().contains(seat))
                : new HighRollView(turn, outcome, Optional.empty(), false);
    }

    @Override
    public Optional<Rejection> check(Seat seat, HighRollCommand command) {
        return view(seat).check();
    }

    @Override
    public Step<HighRollState, HighRollEvent> play(Seat seat, HighRollCommand command, RandomSource random) {
        Optional<Rejection> rejection = check(seat, command);
        if (rejection.isPresent()) {
            return Step.rejected(rejection.get());
        }
        List<HighRollEvent> events = new ArrayList<>();
        if (command == HighRollCommand.REROLL) {
            events.add(roll(seat, random));
        }
        events.add(new Settled(seat));
        if (turn == players() - 1) {
            events.add(applyAll(events).showdown());
        }
        return Step.played(applyAll(events), events);
    }

    @Override
    public Step<HighRollState, HighRollEvent> timeOut(Seat seat, RandomSource random) {
        return play(seat, HighRollCommand.KEEP, random);
    }

    @Override
    public Step<HighRollState, HighRollEvent> abort() {
        HighRollEvent ended = new Ended(Outcome.of(Outcome.ABORTED, Collections.nCopies(players(), 1)), List.of());
        return isOver() ? Step.rejected(Rejection.of(Rejection.GAME_OVER)) : Step.played(apply(ended), List.of(ended));
    }

    @Override
    public HighRollState apply(HighRollEvent event) {
        if (event instanceof Rolled rolled) {
            List<Integer> next = new ArrayList<>(faces);
            next.set(
                    checkedIndex(rolled.seat()),
                    rolled.face().orElseThrow(() -> new IllegalArgumentException("no face")));
            return new HighRollState(List.copyOf(next), turn, outcome);
        } else if (event instanceof Ended ended) {
            return new HighRollState(faces, turn, Optional.of(ended.outcome()));
        }
        return new HighRollState(faces, turn + 1, outcome);
    }

    @Override
    public HighRollEvent redact(HighRollEvent event, Viewer viewer) {
        if (viewer instanceof Seat seat) {
            checkedIndex(seat);
        }
        return event instanceof Rolled rolled && !rolled.seat().equals(viewer)
                ? new Rolled(rolled.seat(), Optional.empty())
                : event;
    }

    private HighRollState applyAll(List<HighRollEvent> events) {
        HighRollState state = this;
        for (HighRollEvent event : events) {
            state = state.apply(event);
        }
        return state;
    }

    private Ended showdown() {
        return new Ended(
                Outcome.ranked(
                        "showdown", players(), Comparator.comparing(this::face).reversed()),
                faces);
    }

    private int face(Seat seat) {
        return faces.get(checkedIndex(seat));
    }

    private int checkedIndex(Seat seat) {
        if (seat.index() >= players()) {
            throw new IllegalArgumentException("this game has no " + seat);
        }
        return seat.index();
    }

    @Override
    public String toString() {
        return "HighRollState[turn " + turn + "]";
    }
}
