package dev.facedown.skull.internal.type;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.narration.Labels;
import dev.facedown.table.Button;
import java.util.List;

/** A view's legal commands as buttons. */
final class Buttons {
    private Buttons() {}

    static List<Button<SkullCommand>> of(SkullView view) {
        return Button.menu(view.legalCommands().stream()
                .map(command -> Button.sending(Labels.of(command), command))
                .toList());
    }
}
