package dev.facedown.dice;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.table.GameJson;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.Game;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.game.Voice;
import dev.facedown.table.game.Wording;
import dev.facedown.table.json.Codec;
import dev.facedown.testkit.Subject;
import java.util.List;
import java.util.Optional;
import java.util.Random;

public class DiceSubject extends Wording<Event> implements Subject<Command, Event, View> {
    private final GameJson<Command, Event, View> json = new JsonFormat<>(DiceGame.GAME);

    @Override
    protected String tell(Event event, Voice v) {
        if (event instanceof Dice.Hid hid) {
            String word = hid.word().filter(known -> v.isYou(hid.seat())).orElse("?");
            return v.who(hid.seat()) + v.say(" hid ", "が隠した: ") + word;
        } else if (event instanceof Dice.Rolled rolled) {
            return v.whose(rolled.seat()) + v.say(" roll: ", "さいころ: ") + v.count(rolled.pips(), "pip");
        }
        return event instanceof Dice.Ended ended ? v.winners(ended.outcome()) : v.say("On we go.", "つづく。");
    }

    @Override
    protected Optional<String> explain(Rejection rejection, Voice v) {
        return Optional.of(v.say("Too loud.", "うるさい。"))
                .filter(text -> rejection.code().equals("tooLoud"));
    }

    @Override
    public Game<Command, Event, View> game() {
        return DiceGame.GAME;
    }

    @Override
    public GameJson<Command, Event, View> json() {
        return json;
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
                probes(view, random).stream().filter(view::allows).findFirst();
    }

    @Override
    public Command resign() {
        return new Dice.Resign();
    }

    @Override
    public List<Command> probes(View view, Random random) {
        return List.of(new Dice.Hide("言葉 \"%s\"\n" + random.nextInt(9)), new Dice.Roll(), new Dice.Claim());
    }

    @Override
    public boolean isListed(View view, Command command) {
        return view.allows(command);
    }

    @Override
    public Optional<Command> twin(Command command, Seat actor, View view, Viewer viewer, Random random) {
        return Optional.of(command instanceof Dice.Hide && !actor.equals(viewer) ? new Dice.Hide("other") : command);
    }

    @Override
    public Optional<?> shows(Event event, Viewer viewer) {
        return Optional.empty();
    }

    @Override
    public boolean hidesDraws() {
        return false;
    }
}
