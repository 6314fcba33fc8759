package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.CommonWord;
import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Presenter;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Narrator;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;

/** Skull in a terminal. */
record SkullPresenter(Seating seating) implements Presenter<SkullCommand, SkullEvent, SkullView> {
    @Override
    public Narrator<SkullEvent> narrator() {
        return seating.language().narrator(Skull.type()).withNames(seating::name);
    }

    @Override
    public List<String> board(SkullView view) {
        return new SkullBoard(view, seating).lines();
    }

    @Override
    public List<String> hint(SkullView view, List<SkullEvent> seen) {
        return new SkullHint(view, seen, seating, narrator()).lines();
    }

    @Override
    public void addHelpRows(Grid help) {
        help.row(CommonWord.HINT.shownIn(seating.language()), seating.language().say("skull.help.hint"));
    }

    @Override
    public Grid moves(SkullView view) {
        return new SkullMoveMenu(view, seating, narrator()).grid();
    }

    @Override
    public ParsedInput<SkullCommand> parse(InputLine line, SkullView view) {
        return new SkullParser(view, seating).parse(line);
    }

    @Override
    public List<String> tell(SkullEvent event, Viewer viewer) {
        String sentence = narrator().tell(event, viewer);
        if (event instanceof SkullEvent.TurnBegan || event instanceof SkullEvent.GameEnded) {
            // The prompt says whose turn it is, and the winner comes last, under the final board.
            return List.of();
        } else if (event instanceof SkullEvent.RoundStarted) {
            return List.of("", AnsiStyle.BOLD.apply(sentence));
        } else if (event instanceof SkullEvent.ChallengeSucceeded) {
            return List.of(AnsiStyle.GREEN.apply(sentence));
        } else if (event instanceof SkullEvent.ChallengeFailed) {
            return List.of(AnsiStyle.RED.apply(sentence));
        }
        return List.of(sentence);
    }

    @Override
    public boolean showsBoardAfter(Update<SkullEvent, SkullView> update) {
        return update.view().highBidder().isPresent()
                && !update.view().isOver()
                && update.events().stream().anyMatch(SkullEvent.ChallengeBegan.class::isInstance);
    }
}
