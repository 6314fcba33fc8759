package dev.facedown.examples.embedding.highroll;

import dev.facedown.table.game.AbstractGameType;
import dev.facedown.table.game.JsonFormat;
import java.util.Optional;

/** Offers High Roll to platforms. A file in {@code META-INF/services} names this class. */
public final class HighRollType extends AbstractGameType<HighRollCommand, HighRollEvent, HighRollView> {
    public HighRollType() {
        super(new JsonFormat<>(new HighRoll()), 2, 6);
        addBot("random", (language, random) -> view -> reroll(view, random.nextInt(2) == 0));
        addBot(
                "casual",
                (language, random) -> view -> reroll(view, view.ownFace().orElseThrow() < 4));
    }

    private static Optional<HighRollCommand> reroll(HighRollView view, boolean wanted) {
        return view.awaited() ? Optional.of(wanted ? HighRollCommand.REROLL : HighRollCommand.KEEP) : Optional.empty();
    }
}
