package dev.facedown.examples.embedding.highroll;

import dev.facedown.table.Button;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Seat;
import dev.facedown.table.game.AbstractGameType;
import dev.facedown.table.game.JsonFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Offers High Roll to platforms. A file in {@code META-INF/services} names this class. */
public final class HighRollType extends AbstractGameType<HighRollCommand, HighRollEvent, HighRollView> {
    private static final HighRollWording WORDING = new HighRollWording();

    public HighRollType() {
        super(new JsonFormat<>(new HighRoll()), 2, 6);
        addBot("random", (language, random) -> view -> reroll(view, random.nextInt(2) == 0));
        addBot(
                "casual",
                (language, random) -> view -> reroll(view, view.ownFace().orElseThrow() < 4));
    }

    @Override
    public Narrator<HighRollEvent> narrator(Locale language) {
        return WORDING.narrator(language);
    }

    @Override
    public List<Message> board(HighRollView view) {
        Message progress = view.outcome()
                .map(outcome -> outcome.winners().isEmpty()
                        ? Message.of("table.event.aborted")
                        : Message.of("highRoll.board.highest", outcome.winners()))
                .orElse(Message.of("highRoll.board.turn", Seat.of(view.turn())));
        return view.ownFace()
                .map(face -> List.of(progress, Message.of("highRoll.board.die", face)))
                .orElse(List.of(progress));
    }

    @Override
    public Message prompt(HighRollView view) {
        if (view.outcome().isPresent()) {
            return Message.of("table.prompt.over");
        }
        return view.awaited()
                ? Message.of("highRoll.prompt.choose", view.ownFace().orElseThrow())
                : Message.of("table.prompt.waiting", Seat.of(view.turn()));
    }

    @Override
    public List<Button<HighRollCommand>> buttons(HighRollView view) {
        return Stream.of(HighRollCommand.values())
                .filter(command -> view.awaited())
                .map(command -> Button.sending(label(command), command))
                .toList();
    }

    @Override
    public Message label(HighRollCommand command) {
        return Message.of(command == HighRollCommand.KEEP ? "highRoll.command.keep" : "highRoll.command.reroll");
    }

    private static Optional<HighRollCommand> reroll(HighRollView view, boolean wanted) {
        return view.awaited() ? Optional.of(wanted ? HighRollCommand.REROLL : HighRollCommand.KEEP) : Optional.empty();
    }
}
