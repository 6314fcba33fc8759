package dev.facedown.dice;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.table.Narrator;
import dev.facedown.table.game.AbstractGameType;
import dev.facedown.table.json.Codec;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

public final class DiceType extends AbstractGameType<Command, Event, View> {
    private static final DiceSubject WORDING = new DiceSubject();

    public DiceType() {
        super(DiceSubject.JSON, 2, 9);
        addPreset("short", "{\"rolls\":2}");
        addBot(
                "random",
                (language, random) ->
                        view -> firstAllowed(view, new Dice.Hide("word"), new Dice.Roll(), new Dice.Claim()));
        addBot("casual", (language, random) -> view -> firstAllowed(view, new Dice.Hide("word"), new Dice.Roll()));
    }

    private static Optional<Command> firstAllowed(View view, Command... commands) {
        return Stream.of(commands).filter(view::allows).findFirst();
    }

    @Override
    protected Codec<?> rulesCodec() {
        return DiceGame.RULES;
    }

    @Override
    public Narrator<Event> narrator(Locale language) {
        return WORDING.narrator(language);
    }

    @Override
    public Optional<Command> resignCommand() {
        return Optional.of(new Dice.Resign());
    }
}
