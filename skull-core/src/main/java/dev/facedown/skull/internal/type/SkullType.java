package dev.facedown.skull.internal.type;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.skull.internal.json.RulesCodec;
import dev.facedown.skull.internal.narration.EventWording;
import dev.facedown.skull.internal.narration.HowToPlay;
import dev.facedown.skull.internal.narration.Labels;
import dev.facedown.table.Button;
import dev.facedown.table.JsonException;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Table;
import dev.facedown.table.game.AbstractGameType;
import dev.facedown.table.json.Codec;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What {@link Skull#type()} returns. */
public final class SkullType extends AbstractGameType<SkullCommand, SkullEvent, SkullView> {
    public static final SkullType INSTANCE = new SkullType();

    public SkullType() {
        super(
                Skull.json(),
                SkullRules.standard().minPlayers(),
                SkullRules.standard().maxPlayers());
        addPreset("english", Skull.json().writeRules(SkullRules.english()));
        addBot("random", (language, random) -> SkullBots.random(random));
        addBot("casual", (language, random) -> SkullBots.casual(random));
        addBot("strong", (language, random) -> SkullBots.strong(random));
    }

    @Override
    protected Codec<SkullRules> rulesCodec() {
        return RulesCodec.RULES;
    }

    @Override
    public List<Message> howToPlay(String rules) {
        return HowToPlay.of(Skull.json().readRules(rules));
    }

    @Override
    public int maxPlayersUnder(String rules) {
        return Skull.json().readRules(rules).maxPlayers();
    }

    @Override
    public Table.Builder<SkullCommand, SkullEvent, SkullView> table(int players, String json) {
        SkullRules rules = Skull.json().readRules(json);
        if (players >= rules.minPlayers()
                && rules.starter().filter(seat -> seat.index() >= players).isPresent()) {
            throw new JsonException("$.starter", "the starter must be a seat from 0 to " + (players - 1));
        }
        return Skull.table(players, rules);
    }

    @Override
    public Narrator<SkullEvent> narrator(Locale language) {
        return Skull.narrator(language);
    }

    @Override
    protected Optional<Message> disclose(SkullEvent event) {
        return EventWording.disclose(event);
    }

    @Override
    public List<Locale> languages() {
        return EventWording.INSTANCE.languages();
    }

    @Override
    public List<Message> board(SkullView view) {
        return BoardLines.of(view);
    }

    @Override
    public Message prompt(SkullView view) {
        return Prompts.of(view);
    }

    @Override
    public List<Button<SkullCommand>> buttons(SkullView view) {
        return Button.menu(view.legalCommands().stream()
                .map(command -> Button.sending(label(command), command))
                .toList());
    }

    @Override
    public Message label(SkullCommand command) {
        return Labels.of(command);
    }

    @Override
    public Optional<SkullCommand> resignCommand() {
        return Optional.of(new SkullCommand.Resign());
    }
}
