package dev.facedown.skull;

import dev.facedown.table.RandomSource;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Json;
import java.util.List;

/** Joins Skull's rules to the table. */
final class SkullGame extends Game<SkullCommand, SkullEvent, SkullView> {
    static final SkullGame INSTANCE = new SkullGame();

    private SkullGame() {
        super("skull", CommandCodec.COMMANDS, EventCodec.EVENTS, ViewCodec.VIEWS);
    }

    @Override
    protected SkullState setUp(int players, Json rules) {
        return new SkullState(new Board(players, RulesCodec.RULES.read(rules)), 0);
    }

    @Override
    protected List<SkullEvent> opening(int players, Json rules, RandomSource random) {
        return Rounds.opening(players, RulesCodec.RULES.read(rules), random).events();
    }

    /** Within a phase, only a seat's own command can change what it is asked. */
    @Override
    protected Object question(SkullView view) {
        return view.phase();
    }

    @Override
    protected boolean reveals(SkullEvent event) {
        return event instanceof SkullEvent.DiscFlipped || event instanceof SkullEvent.DiscLost;
    }

    @Override
    protected boolean isNeverStale(SkullCommand command) {
        return command instanceof SkullCommand.Resign;
    }
}
