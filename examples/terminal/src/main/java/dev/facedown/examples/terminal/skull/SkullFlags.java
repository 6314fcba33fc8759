package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.match.Presenter;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import picocli.CommandLine.Command;

/** Joins Skull to its presenter. The flags for its options come from its type. */
@Command(name = "skull")
public final class SkullFlags extends GameFlags<SkullCommand, SkullEvent, SkullView> {
    public SkullFlags(Language language) {
        super(Skull.type(), language);
    }

    @Override
    protected Presenter<SkullCommand, SkullEvent, SkullView> newPresenter(Seating seating) {
        return new SkullPresenter(seating);
    }
}
