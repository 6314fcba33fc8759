package dev.facedown.dice;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.suites.Subject;
import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.BundleWording;
import dev.facedown.table.game.Game;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.json.Codec;
import java.util.List;
import java.util.Optional;
import java.util.Random;

public class DiceSubject extends BundleWording<Event> implements Subject<Command, Event, View> {
    static final JsonFormat<Command, Event, View> JSON = new JsonFormat<>(DiceGame.GAME);

    public DiceSubject() {
        super("dice");
    }

    @Override
    protected Message tell(Event event, Viewer viewer) {
        if (event instanceof Dice.Hid hid) {
            return Message.of(
                    "dice.event.hid",
                    hid.seat(),
                    hid.word().filter(own -> hid.seat().equals(viewer)).orElse("?"));
        } else if (event instanceof Dice.Rolled rolled) {
            return Message.of("dice.event.rolled", rolled.seat(), rolled.pips());
        }
        return event instanceof Dice.Ended ended ? winners(ended.outcome(), viewer) : Message.of("dice.event.other");
    }

    @Override
    protected Optional<Message> explain(Rejection rejection) {
        return Optional.of(Message.of("dice.rejection." + rejection.code()));
    }

    @Override
    public Game<Command, Event, View> game() {
        return DiceGame.GAME;
    }

    @Override
    public GameType<Command, Event, View> type() {
        return new DiceType();
    }

    @Override
    public Codec<?> rulesCodec() {
        return DiceGame.RULES;
    }

    @Override
    public Class<Command> commandFamily() {
        return Command.class;
    }

    @Override
    public Class<Event> eventFamily() {
        return Event.class;
    }

    @Override
    public SetUp setUp(Random random) {
        return new SetUp(2 + random.nextInt(3), "{\"rolls\":" + (1 + random.nextInt(40)) + "}");
    }

    @Override
    public Policy<Command, View> policy(Random styles) {
        return (view, random) ->
                commandsToTry(view, random).stream().filter(view::allows).findFirst();
    }

    @Override
    public List<Command> commandsToTry(View view, Random random) {
        return List.of(new Dice.Hide("言葉 \"%s\"\n" + random.nextInt(9)), new Dice.Roll(), new Dice.Claim());
    }

    @Override
    public boolean isListed(View view, Command command) {
        return view.allows(command);
    }

    @Override
    public Command twin(Command command, Seat actor, View view, Viewer viewer, Random random) {
        return command instanceof Dice.Hide && !actor.equals(viewer) ? new Dice.Hide("other") : command;
    }

    @Override
    public Optional<?> shows(Event event, Viewer viewer) {
        return event instanceof Dice.Began || event instanceof Dice.Rolled ? Optional.of(event) : Optional.empty();
    }
}
