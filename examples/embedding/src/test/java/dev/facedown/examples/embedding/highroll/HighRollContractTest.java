package dev.facedown.examples.embedding.highroll;

import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.RulesContract;
import dev.facedown.testkit.SecrecyContract;
import java.util.List;
import java.util.Optional;
import java.util.Random;

class HighRollContractTest
        implements RulesContract<HighRollCommand, HighRollEvent, HighRollView>,
                SecrecyContract<HighRollCommand, HighRollEvent, HighRollView> {

    @Override
    public HighRoll game() {
        return new HighRoll();
    }

    @Override
    public HighRollType type() {
        return new HighRollType();
    }

    @Override
    public List<HighRollCommand> commandsToTry(HighRollView view, Random random) {
        return List.of(HighRollCommand.values());
    }

    /** A player sees their own die, and everyone sees the showdown. */
    @Override
    public Optional<?> shows(HighRollEvent event, Viewer viewer) {
        if (event instanceof HighRollEvent.Rolled rolled && rolled.seat().equals(viewer)) {
            return rolled.face();
        }
        return event instanceof HighRollEvent.Ended ? Optional.of(event) : Optional.empty();
    }

    /** No command holds a secret. */
    @Override
    public HighRollCommand twin(HighRollCommand command, Seat sender, HighRollView view, Viewer viewer, Random random) {
        return command;
    }
}
