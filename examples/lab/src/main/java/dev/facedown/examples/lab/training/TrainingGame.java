package dev.facedown.examples.lab.training;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.DecisionFeatures;
import dev.facedown.skull.internal.bot.HabitFeatures;
import dev.facedown.skull.internal.bot.Habits;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.Position;
import dev.facedown.skull.internal.bot.PositionFeatures;
import dev.facedown.skull.internal.bot.SparseFeatures;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import java.util.ArrayList;
import java.util.List;

/** Plays one game through the engine's public API, and keeps the learner's decisions. */
final class TrainingGame {
    final List<Decision> decisions = new ArrayList<>();

    private final GameSetup setup;
    private final Network actor;
    private final Network critic;
    private final int uniformPercent;
    private final RandomSource random;
    private final Position position;
    private final Habits habits;
    private final CriticFeatures secrets;
    private final boolean readsHabits;

    TrainingGame(GameSetup setup, Network actor, Network critic, int uniformPercent, RandomSource random) {
        this.setup = setup;
        this.actor = actor;
        this.critic = critic;
        this.uniformPercent = uniformPercent;
        this.random = random;
        position = new Position(setup.players(), setup.rules());
        habits = new Habits(setup.players());
        secrets = new CriticFeatures(position);
        readsHabits = actor.rowCount() == HabitFeatures.ROWS;
    }

    /** Returns the winner. */
    Seat play() {
        Step.Played<SkullState, SkullEvent> step = Skull.opening(setup.players(), setup.rules(), random);
        while (!step.state().isOver()) {
            SkullState state = step.state();
            step.events().forEach(event -> observe(event, state));
            // All are awaited in the opening, and come in any order.
            List<Seat> awaiting = state.awaiting();
            Seat seat = awaiting.get(random.nextInt(awaiting.size()));
            SkullView view = state.view(seat);
            SkullCommand command = seat.index() < setup.opponents().size()
                    ? setup.opponents().get(seat.index()).choose(view).orElseThrow()
                    : decide(seat, view);
            step = state.play(seat, command, random).orThrow();
        }
        return step.state().outcome().orElseThrow().winners().get(0);
    }

    private void observe(SkullEvent event, SkullState state) {
        secrets.observe(event);
        if (readsHabits) {
            habits.observe(event, position);
        }
        position.apply(event);
        for (int seat = 0; seat < setup.opponents().size(); seat++) {
            setup.opponents().get(seat).observe(state.redact(event, Seat.of(seat)));
        }
    }

    private SkullCommand decide(Seat seat, SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        if (!PositionFeatures.choiceMatters(view)) {
            return legal.get(random.nextInt(legal.size()));
        }
        PositionFeatures features = new PositionFeatures(position, seat);
        DecisionFeatures known = readsHabits ? new HabitFeatures(features, position, habits) : features;
        SparseFeatures situation = known.situation(secrets.skullOf(seat));
        var policy = Decision.Pass.through(actor, situation, known.moves(legal));
        var value =
                Decision.Pass.through(critic, secrets.situation(features, situation), CriticFeatures.players(features));
        int move = random.nextInt(100) < uniformPercent
                ? random.nextInt(legal.size())
                : policy.chances().sample(random);
        float percent =
                (100 - uniformPercent) * policy.chances().probability(move) + (float) uniformPercent / legal.size();
        decisions.add(new Decision(features.clockwise(), policy, value, move, percent / 100));
        return legal.get(move);
    }
}
