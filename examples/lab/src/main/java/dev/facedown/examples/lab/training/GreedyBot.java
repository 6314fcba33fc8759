package dev.facedown.examples.lab.training;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.PositionFeatures;
import dev.facedown.skull.internal.bot.StrongBot;
import dev.facedown.table.Bot;
import java.util.Optional;

/** Plays the most likely move of a strong bot's policy, instead of sampling from it. */
record GreedyBot(StrongBot bot) implements Bot<SkullCommand, SkullEvent, SkullView> {
    @Override
    public void observe(SkullEvent event) {
        bot.observe(event);
    }

    @Override
    public Optional<SkullCommand> choose(SkullView view) {
        return PositionFeatures.choiceMatters(view)
                ? Optional.of(view.legalCommands().get(bot.policy(view).mostLikely()))
                : bot.choose(view);
    }
}
