package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.internal.json.CommandCodec;
import dev.facedown.barbarossa.internal.json.EventCodec;
import dev.facedown.barbarossa.internal.json.RulesCodec;
import dev.facedown.barbarossa.internal.json.ViewCodec;
import dev.facedown.barbarossa.internal.rules.Erasure;
import dev.facedown.barbarossa.internal.rules.PlayerText;
import dev.facedown.barbarossa.internal.rules.Rulebook;
import dev.facedown.barbarossa.internal.state.State;
import dev.facedown.barbarossa.internal.state.TurnState;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.Game;
import dev.facedown.table.game.GameState;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins Barbarossa's rules to the table. */
final class BarbarossaGame extends Game<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    static final BarbarossaGame INSTANCE = new BarbarossaGame();

    private BarbarossaGame() {
        super(
                "barbarossa",
                CommandCodec.COMMANDS,
                EventCodec.events(Riddle::new),
                ViewCodec.views(Riddle::new).as(BarbarossaView::new, BarbarossaView::unwrap));
    }

    @Override
    protected BarbarossaState setUp(int players, Json rules) {
        return new BarbarossaState(State.setUp(players, RulesCodec.STORED.read(rules)));
    }

    @Override
    protected List<BarbarossaEvent> opening(int players, Json rules, RandomSource random) {
        return Rulebook.open(State.setUp(players, RulesCodec.STORED.read(rules)), random)
                .events();
    }

    /** In a curse only the curse counts. A change to the frozen turn, such as a resignation, starts no new decision. */
    @Override
    protected Object question(BarbarossaView view) {
        TurnState now = view.unwrap().board().turnState();
        return now instanceof Cursed cursed ? cursed.curse() : now;
    }

    @Override
    protected Optional<Viewer> viewerOf(BarbarossaView view) {
        return Optional.of(view.viewer());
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

    @Override
    protected boolean isSlowDecision(BarbarossaView view) {
        return view.phase() == BarbarossaView.Phase.SCULPTING;
    }

    @Override
    protected BarbarossaCommand tidied(BarbarossaCommand command) {
        return PlayerText.tidied(command);
    }

    @Override
    protected Optional<List<BarbarossaEvent>> replayErased(
            GameState<BarbarossaCommand, BarbarossaEvent, BarbarossaView> state,
            Seat seat,
            @Nullable BarbarossaCommand command,
            List<BarbarossaEvent> recorded,
            RandomSource random) {
        return Erasure.replay(state, seat, state.view(seat).unwrap(), command, recorded, random, Riddle::new);
    }

    /** Returns the save without the text that the caller adds to an erasure. */
    Save erase(Save save, Consumer<Erasure> choice) {
        var table = restore(save).open();
        List<List<BarbarossaEvent>> history = table.updatesSince(Viewer.spectator(), -1).stream()
                .map(Update::events)
                .toList();
        Erasure erasure = new Erasure(table.view(Viewer.spectator()).unwrap().board(), history, Riddle::new);
        choice.accept(erasure);
        return rewrite(save, erasure::command, erasure::event);
    }
}
