package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullSubject;
import dev.facedown.skull.SkullView;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** A game in the pure layer that keeps its events. */
public final class RecordedGame {
    public final List<SkullEvent> events = new ArrayList<>();
    public SkullState state;

    public RecordedGame(int players, SkullRules rules, RandomSource random) {
        var opening = Skull.opening(players, rules, random);
        state = opening.state();
        events.addAll(opening.events());
    }

    /** Three players, of whom seat 0 starts. */
    public RecordedGame() {
        this(3, SkullRules.standard(), bound -> 0);
    }

    /** Visits each state of a game of any size, rules and style, in which players sometimes resign. */
    public static void anyGame(long seed, Consumer<RecordedGame> visit) {
        Random random = new Random(seed);
        SkullSubject subject = new SkullSubject();
        var setUp = subject.setUp(random);
        var policy = subject.policy(random);
        RecordedGame game = new RecordedGame(setUp.players(), Skull.json().readRules(setUp.rules()), random::nextInt);
        visit.accept(game);
        while (!game.state.isOver()) {
            Seat seat = game.state
                    .awaiting()
                    .get(random.nextInt(game.state.awaiting().size()));
            SkullCommand command = random.nextInt(150) == 0
                    ? new SkullCommand.Resign()
                    : policy.choose(game.state.view(seat), random).orElseThrow();
            visit.accept(game.play(seat, command, random::nextInt));
        }
    }

    public RecordedGame copy() {
        RecordedGame copy = new RecordedGame();
        copy.state = state;
        copy.events.clear();
        copy.events.addAll(events);
        return copy;
    }

    public RecordedGame play(Seat seat, SkullCommand command, RandomSource random) {
        var step = state.play(seat, command, random).orThrow();
        state = step.state();
        events.addAll(step.events());
        return this;
    }

    /** Plays each command for the first awaited seat. A blind loss takes the disc at the position picked. */
    public RecordedGame play(SkullCommand... commands) {
        for (SkullCommand command : commands) {
            play(state.awaiting().get(0), command, bound -> 0);
        }
        return this;
    }

    public SkullView view(int seat) {
        return state.view(Seat.of(seat));
    }

    public List<SkullEvent> seenBy(Viewer viewer) {
        return events.stream().map(event -> state.redact(event, viewer)).toList();
    }
}
