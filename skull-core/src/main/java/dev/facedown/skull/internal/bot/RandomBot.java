package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.List;
import java.util.Optional;

/** Chooses uniformly among the legal commands. */
public final class RandomBot implements Bot<SkullCommand, SkullEvent, SkullView> {
    private final RandomSource random;

    public RandomBot(RandomSource random) {
        this.random = random;
    }

    @Override
    public Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        return legal.isEmpty() ? Optional.empty() : Optional.of(legal.get(random.nextInt(legal.size())));
    }
}
