package dev.facedown.examples.lab.training;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.HabitFeatures;
import dev.facedown.skull.internal.bot.Habits;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.Position;
import dev.facedown.skull.internal.bot.PositionFeatures;
import dev.facedown.skull.internal.bot.SkullPlace;
import dev.facedown.table.Bot;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/** Plays the most likely move of a network that reads habits, instead of sampling from it. */
record GreedyBot(Network network, Position position, Habits habits)
        implements Bot<SkullCommand, SkullEvent, SkullView> {
    @Override
    public void observe(SkullEvent event) {
        habits.observe(event, position);
        position.apply(event);
    }

    @Override
    public Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        if (!PositionFeatures.choiceMatters(view)) {
            return legal.stream().findFirst();
        }
        var features = new HabitFeatures(new PositionFeatures(position, (Seat) view.viewer()), position, habits);
        return Optional.of(
                legal.get(network.policy(features, SkullPlace.of(view), legal).mostLikely()));
    }
}
