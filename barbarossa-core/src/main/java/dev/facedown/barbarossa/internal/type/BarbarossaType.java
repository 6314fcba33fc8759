package dev.facedown.barbarossa.internal.type;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.barbarossa.internal.json.RulesCodec;
import dev.facedown.barbarossa.internal.narration.EventWording;
import dev.facedown.barbarossa.internal.narration.HowToPlay;
import dev.facedown.barbarossa.internal.narration.Labels;
import dev.facedown.table.Button;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.game.AbstractGameType;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What {@link Barbarossa#type()} returns. */
public final class BarbarossaType extends AbstractGameType<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    public static final BarbarossaType INSTANCE = new BarbarossaType();

    public BarbarossaType() {
        super(
                Barbarossa.json(),
                BarbarossaRules.standard().minPlayers(),
                BarbarossaRules.standard().maxPlayers());
        addPreset("edition2005", Barbarossa.json().writeRules(BarbarossaRules.edition2005()));
        addBot("random", (language, random) -> BarbarossaBots.random(random, TopicList.standard(), language));
        addBot("casual", (language, random) -> BarbarossaBots.casual(random, TopicList.standard(), language));
    }

    @Override
    protected Codec<BarbarossaRules> rulesCodec() {
        return RulesCodec.RULES;
    }

    /** Hosts pass the rules of a restored table too, so a language that a new game would refuse is no error here. */
    @Override
    public List<Message> howToPlay(String rules) {
        return HowToPlay.of(RulesCodec.STORED.read(Json.parse(rules)));
    }

    @Override
    public Narrator<BarbarossaEvent> narrator(Locale language) {
        return Barbarossa.narrator(language);
    }

    @Override
    protected Optional<Message> disclose(BarbarossaEvent event) {
        return EventWording.disclose(event);
    }

    @Override
    public List<Locale> languages() {
        return EventWording.INSTANCE.languages();
    }

    @Override
    public List<Message> board(BarbarossaView view) {
        return BoardLines.of(view);
    }

    @Override
    public Message prompt(BarbarossaView view) {
        return Prompts.of(view);
    }

    @Override
    public List<Button<BarbarossaCommand>> buttons(BarbarossaView view) {
        return Buttons.of(view);
    }

    @Override
    public Message label(BarbarossaCommand command) {
        return Labels.of(command);
    }

    @Override
    public Optional<BarbarossaCommand> resignCommand() {
        return Optional.of(new BarbarossaCommand.Resign());
    }
}
