package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.Situation.Cursed;
import dev.facedown.table.RandomSource;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Json;
import java.util.List;

/** Joins Barbarossa's rules to the table. */
final class BarbarossaGame extends Game<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    static final BarbarossaGame INSTANCE = new BarbarossaGame();

    private BarbarossaGame() {
        super("barbarossa", CommandCodec.COMMANDS, EventCodec.EVENTS, ViewCodec.VIEWS);
    }

    @Override
    protected BarbarossaState setUp(int players, Json rules) {
        return BarbarossaState.setUp(players, RulesCodec.RULES.read(rules));
    }

    @Override
    protected List<BarbarossaEvent> opening(int players, Json rules, RandomSource random) {
        return setUp(players, rules).open().events();
    }

    /** What befalls the frozen turn, such as its player's resigning, puts no new question to anyone in the curse. */
    @Override
    protected Object question(BarbarossaView view) {
        Situation situation = view.board().situation();
        return situation instanceof Cursed cursed ? cursed.curse() : situation;
    }

    @Override
    protected boolean reveals(BarbarossaEvent event) {
        return event instanceof LetterGiven
                || event instanceof QuestionAnswered
                || event instanceof GuessMade
                || event instanceof GuessJudged
                || event instanceof TopicRevealed;
    }

    @Override
    protected boolean isNeverStale(BarbarossaCommand command) {
        return command instanceof Resign;
    }

    @Override
    protected boolean isClaim(BarbarossaCommand command) {
        return command instanceof Curse;
    }
}
