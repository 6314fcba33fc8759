package dev.facedown.skull;

import dev.facedown.skull.internal.json.CommandCodec;
import dev.facedown.skull.internal.json.EventCodec;
import dev.facedown.skull.internal.json.RulesCodec;
import dev.facedown.skull.internal.json.ViewCodec;
import dev.facedown.skull.internal.rules.Rulebook;
import dev.facedown.skull.internal.state.State;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Optional;

/** Joins Skull's rules to the table. */
final class SkullGame extends Game<SkullCommand, SkullEvent, SkullView> {
    static final SkullGame INSTANCE = new SkullGame();

    private SkullGame() {
        super("skull", CommandCodec.COMMANDS, EventCodec.EVENTS, ViewCodec.VIEWS.as(SkullView::new, SkullView::unwrap));
    }

    @Override
    protected SkullState setUp(int players, Json rules) {
        return new SkullState(State.setUp(players, RulesCodec.RULES.read(rules)));
    }

    @Override
    protected List<SkullEvent> opening(int players, Json rules, RandomSource random) {
        return Rulebook.open(State.setUp(players, RulesCodec.RULES.read(rules)), random)
                .events();
    }

    /** Within a phase, only a seat's own command can change what it is asked. */
    @Override
    protected Object question(SkullView view) {
        return view.phase();
    }

    @Override
    protected Optional<Viewer> viewerOf(SkullView view) {
        return Optional.of(view.viewer());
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
