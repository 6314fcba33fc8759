package dev.facedown.examples.lab.skull;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Records what the bots of one kind are shown, and what they choose. */
final class BotRecorder {
    final List<Choice> choices = new ArrayList<>();
    final List<SkullEvent> events = new ArrayList<>();
    private final BotKind recorded;

    record Choice(SkullView view, SkullCommand command) {
        SkullView.Player me() {
            return view.seat((Seat) view.viewer());
        }

        boolean could(SkullCommand other) {
            return view.legalCommands().contains(other);
        }

        boolean hasSkullDown() {
            return me().stack().contains(Optional.of(Disc.SKULL));
        }
    }

    BotRecorder(BotKind recorded) {
        this.recorded = recorded;
    }

    BotKind kind() {
        return new BotKind(
                recorded.name(), random -> recording(recorded.factory().apply(random)));
    }

    private Bot<SkullCommand, SkullEvent, SkullView> recording(Bot<SkullCommand, SkullEvent, SkullView> bot) {
        return new Bot<>() {
            @Override
            public void observe(SkullEvent event) {
                events.add(event);
                bot.observe(event);
            }

            @Override
            public Optional<SkullCommand> choose(SkullView view) {
                Optional<SkullCommand> command = bot.choose(view);
                choices.add(new Choice(view, command.orElseThrow()));
                return command;
            }
        };
    }
}
