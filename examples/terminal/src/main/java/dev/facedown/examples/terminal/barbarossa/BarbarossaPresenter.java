package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Choice;
import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Presenter;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Word;
import dev.facedown.table.Narrator;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;

/** Barbarossa in a terminal. */
record BarbarossaPresenter(Seating seating, SculptDialog sculptDialog, BotAdvice botAdvice)
        implements Presenter<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    @Override
    public Narrator<BarbarossaEvent> narrator() {
        return seating.language().narrator(Barbarossa.type()).withNames(seating::name);
    }

    @Override
    public List<String> terminalNotes() {
        return seating.language().say("barbarossa.terminalNotes").lines().toList();
    }

    @Override
    public List<String> board(BarbarossaView view) {
        return new BarbarossaBoard(view, seating).whole();
    }

    @Override
    public List<String> boardForDecision(BarbarossaView view) {
        return new BarbarossaBoard(view, seating).forDecision();
    }

    @Override
    public List<String> adviceForDecision(BarbarossaView view) {
        return botAdvice.whenFirstNeeded(view);
    }

    @Override
    public List<String> adviceForHelp() {
        return botAdvice.whole();
    }

    @Override
    public Grid moves(BarbarossaView view) {
        return new BarbarossaMoveMenu(view, seating, sculptDialog, narrator()).grid();
    }

    @Override
    public void addHelpRows(Grid help) {
        Language language = seating.language();
        String notes = BarbarossaWord.NOTES.shownIn(language);
        String questions = BarbarossaWord.QUESTIONS.shownIn(language);
        help.row(notes, language.say("barbarossa.help.notes", notes))
                .row(questions, language.say("barbarossa.help.questions", questions))
                .row(BarbarossaWord.TOPICS.shownIn(language), language.say("barbarossa.help.topics"))
                .row(seating.interruption(BarbarossaWord.CURSE), language.say("barbarossa.help.curse"));
    }

    @Override
    public ParsedInput<BarbarossaCommand> parse(InputLine line, BarbarossaView view) {
        return new BarbarossaParser(view, seating, sculptDialog).parse(line);
    }

    @Override
    public List<String> tell(BarbarossaEvent event, Viewer viewer) {
        String sentence = narrator().tell(event, viewer);
        if (event instanceof BarbarossaEvent.GameEnded) {
            return List.of();
        } else if (event instanceof BarbarossaEvent.TurnBegan || event instanceof BarbarossaEvent.SculptingBegan) {
            return List.of("", AnsiStyle.BOLD.apply(sentence));
        } else if (event instanceof BarbarossaEvent.StoneSpent) {
            return List.of(AnsiStyle.YELLOW.apply(sentence));
        } else if (event instanceof BarbarossaEvent.GuessJudged judged) {
            return List.of((judged.correct() ? AnsiStyle.GREEN : AnsiStyle.RED).apply(sentence));
        }
        return List.of(sentence);
    }

    @Override
    public boolean showsBoardAfter(Update<BarbarossaEvent, BarbarossaView> update) {
        return !update.view().isOver()
                && update.view().phase() != Phase.SCULPTING
                && update.events().stream()
                        .anyMatch(event -> event instanceof BarbarossaEvent.SculptureMade
                                || event instanceof BarbarossaEvent.PegPlaced);
    }

    /** Offers a curse before each turn and each question of step 1. In between, nothing happens that is worth one. */
    @Override
    public Optional<Word> interruptWord(BarbarossaView view) {
        return view.phase() == Phase.MOVING || view.phase() == Phase.STEP_ONE
                ? view.choice(Choice.Type.CURSE).map(curse -> BarbarossaWord.CURSE)
                : Optional.empty();
    }
}
