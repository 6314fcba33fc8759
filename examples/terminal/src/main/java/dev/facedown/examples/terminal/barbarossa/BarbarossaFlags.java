package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.match.Presenter;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.Language;
import picocli.CommandLine.Command;

/** Joins Barbarossa to its presenter. The flags for its options come from its type. */
@Command(name = "barbarossa")
public final class BarbarossaFlags extends GameFlags<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    private static final int TOPIC_STREAM = -1;

    public BarbarossaFlags(Language language) {
        super(Barbarossa.type(), language);
    }

    @Override
    protected Presenter<BarbarossaCommand, BarbarossaEvent, BarbarossaView> newPresenter(Seating seating) {
        SculptDialog sculptDialog = SculptDialog.deal(TopicList.standard(), seating, random(TOPIC_STREAM));
        return new BarbarossaPresenter(seating, sculptDialog, new BotAdvice(seating));
    }
}
