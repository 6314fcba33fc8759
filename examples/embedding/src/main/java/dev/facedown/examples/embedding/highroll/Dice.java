package dev.facedown.examples.embedding.highroll;

import dev.facedown.examples.embedding.highroll.Happening.Ended;
import dev.facedown.examples.embedding.highroll.Happening.Rolled;
import dev.facedown.examples.embedding.highroll.Happening.Settled;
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

/** The state, with every secret, and the rules. */
record Dice(List<Integer> faces, int turn, Optional<Outcome> outcome) implements GameState<Choice, Happening, Sight> {
    static Happening roll(Seat seat, RandomSource random) {
        return new Rolled(seat, Optional.of(1 + random.nextInt(6)));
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
    public Sight view(Viewer viewer) {
        return new Sight(turn, outcome, viewer instanceof Seat seat ? Optional.of(face(seat)) : Optional.empty());
    }

    @Override
    public Optional<Rejection> check(Seat seat, Choice choice) {
        return view(seat).check(seat);
    }

    @Override
    public Step<Dice, Happening> play(Seat seat, Choice choice, RandomSource random) {
        Optional<Rejection> rejection = check(seat, choice);
        if (rejection.isPresent()) {
            return Step.rejected(rejection.get());
        }
        List<Happening> events = new ArrayList<>();
        if (choice == Choice.REROLL) {
            events.add(roll(seat, random));
        }
        events.add(new Settled(seat));
        if (turn == players() - 1) {
            events.add(after(events).showdown());
        }
        return Step.played(after(events), events);
    }

    @Override
    public Step<Dice, Happening> timeOut(Seat seat, RandomSource random) {
        return play(seat, Choice.KEEP, random);
    }

    @Override
    public Step<Dice, Happening> abort() {
        Happening ended = new Ended(Outcome.of(Outcome.ABORTED, Collections.nCopies(players(), 1)), List.of());
        return isOver() ? Step.rejected(Rejection.of(Rejection.GAME_OVER)) : Step.played(apply(ended), List.of(ended));
    }

    @Override
    public Dice apply(Happening event) {
        if (event instanceof Rolled rolled) {
            List<Integer> next = new ArrayList<>(faces);
            next.set(index(rolled.seat()), rolled.face().orElseThrow(() -> new IllegalArgumentException("no face")));
            return new Dice(List.copyOf(next), turn, outcome);
        } else if (event instanceof Ended ended) {
            return new Dice(faces, turn, Optional.of(ended.outcome()));
        }
        return new Dice(faces, turn + 1, outcome);
    }

    @Override
    public Happening redact(Happening event, Viewer viewer) {
        return event instanceof Rolled rolled && !rolled.seat().equals(viewer)
                ? new Rolled(rolled.seat(), Optional.empty())
                : event;
    }

    private Dice after(List<Happening> events) {
        Dice dice = this;
        for (Happening event : events) {
            dice = dice.apply(event);
        }
        return dice;
    }

    private Ended showdown() {
        return new Ended(
                Outcome.ranked(
                        "showdown", players(), Comparator.comparing(this::face).reversed()),
                faces);
    }

    private int face(Seat seat) {
        return faces.get(index(seat));
    }

    private int index(Seat seat) {
        if (seat.index() >= players()) {
            throw new IllegalArgumentException("this game has no " + seat);
        }
        return seat.index();
    }

    @Override
    public String toString() {
        return "Dice[turn " + turn + "]";
    }
}
