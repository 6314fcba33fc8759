package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads moves from the keyboard. After an invalid or rejected one, it explains why and asks again. */
final class MovePrompt<C, E, V> {
    private final Table<C, E, V> table;
    private final List<String> rules;
    private final Presenter<C, E, V> presenter;
    private final ViewerDisplay<C, E, V> display;
    private final Seating seating;
    private final Screen screen;
    private final SaveFile saveFile;
    private final Language language;
    private boolean skippingToOwnMove;

    MovePrompt(
            Table<C, E, V> table,
            List<String> rules,
            Presenter<C, E, V> presenter,
            ViewerDisplay<C, E, V> display,
            Seating seating,
            Screen screen,
            SaveFile saveFile) {
        this.table = table;
        this.rules = rules;
        this.presenter = presenter;
        this.display = display;
        this.seating = seating;
        this.screen = screen;
        this.saveFile = saveFile;
        this.language = seating.language();
    }

    /** Returns once a move has been played: this seat's, or that of someone who interrupted. */
    void takeTurn(Seat seat) {
        skippingToOwnMove = false;
        if (!seat.equals(display.viewer())) {
            display.showToEveryone();
            if (!handOver(seat)) {
                return;
            }
            display.showOnlyTo(seat);
        }
        screen.print("");
        screen.print(presenter.boardForDecision(display.view()));
        showAdvice(presenter.adviceForDecision(display.view()));
        showMoves();
        while (!handle(ask(seating.name(seat)))) {}
    }

    /** Lets anyone who may interrupt do so before a bot moves, and returns whether they did. */
    boolean offerInterruption() {
        Optional<String> word = interruptWord();
        if (skippingToOwnMove || word.isEmpty()) {
            return false;
        }
        String prompt = language.say("prompt.interrupt", word.get(), CommonWord.SKIP.shownIn(language));
        while (true) {
            InputLine line = ask(prompt);
            skippingToOwnMove = CommonWord.SKIP.isTypedAs(line.text());
            if (line.isEmpty() || skippingToOwnMove) {
                return false;
            } else if (handle(line)) {
                return true;
            }
        }
    }

    /** Returns what to type, if a person may interrupt now. */
    private Optional<String> interruptWord() {
        return seating.seats().stream()
                .filter(seating::isHuman)
                .flatMap(seat -> presenter.interruptWord(table.view(seat)).stream())
                .findFirst()
                .map(seating::interruption);
    }

    /**
     * Waits for the next player, and returns false if someone interrupted instead. It takes their number and not just
     * Enter, since one Enter too many would show their secrets to whoever still has the keyboard.
     */
    private boolean handOver(Seat seat) {
        String name = seating.name(seat);
        int number = Seating.number(seat);
        screen.print("");
        screen.print(language.say("prompt.handOver", name));
        interruptWord().ifPresent(words -> screen.print(language.say("prompt.interruptFirst", words)));
        while (true) {
            InputLine line = ask(language.say("prompt.handOver.confirm", number));
            if (line.asNumber().equals(OptionalInt.of(number))) {
                return true;
            } else if (handle(line)) {
                return false;
            }
        }
    }

    private InputLine ask(String prompt) {
        InputLine line = screen.ask(prompt);
        display.markRead();
        return line;
    }

    /** Does what a line asks for, and returns whether that was a move. */
    private boolean handle(InputLine line) {
        if (CommonWord.QUIT.isTypedAs(line.text())) {
            throw new Screen.QuitException();
        } else if (line.isEmpty()) {
            showMoves();
        } else if (CommonWord.HELP.isTypedAs(line.text())) {
            showHelp();
        } else if (CommonWord.RULES.isTypedAs(line.text())) {
            showRules();
        } else if (CommonWord.BOARD.isTypedAs(line.text())) {
            display.showBoard();
        } else if (CommonWord.HINT.isTypedAs(line.text())) {
            showHint();
        } else if (CommonWord.SAVE.isTypedAs(line.text().split("[\\s\\p{Z}]", 2)[0])) {
            save(line.rest().text());
        } else {
            return handle(presenter.parse(line, display.view()));
        }
        return false;
    }

    private boolean handle(ParsedInput<C> input) {
        if (input instanceof ParsedInput.Move<C> move) {
            return play(move);
        } else if (input instanceof ParsedInput.FollowUp<C> followUp) {
            screen.print(followUp.lines());
            return handle(followUp.then().apply(ask(followUp.prompt())));
        } else if (input instanceof ParsedInput.Info<C> info) {
            screen.print(info.lines());
        } else if (input instanceof ParsedInput.Invalid<C> invalid) {
            refuse(invalid.message());
        }
        return false;
    }

    private boolean play(ParsedInput.Move<C> move) {
        Viewer sender = move.seat().isPresent() ? move.seat().get() : display.viewer();
        if (!(sender instanceof Seat seat)) {
            refuse(language.say("invalid.publicScreen"));
        } else if (!seating.isHuman(seat)) {
            refuse(language.say("invalid.botSeat"));
        } else if (table.submit(seat, move.command()) instanceof Result.Rejected<E> rejected) {
            refuse(presenter.narrator().explain(rejected.reason()));
        } else {
            return true;
        }
        return false;
    }

    private void showRules() {
        for (String paragraph : rules) {
            screen.print(List.of("", paragraph));
        }
        screen.print("");
    }

    private void showHint() {
        if (!(display.viewer() instanceof Seat)) {
            refuse(language.say("invalid.publicScreen"));
            return;
        }
        List<String> hint = presenter.hint(display.view(), display.eventsSeen());
        if (hint.isEmpty()) {
            refuse(language.say("invalid.noHint"));
        }
        screen.print(hint);
    }

    private void save(String typed) {
        Path usual = saveFile.usual();
        try {
            Path file = typed.isEmpty() ? usual : FileNames.path(FileNames.unquoted(typed));
            saveFile.write(file, table.save());
            screen.print(language.say("save.done", file));
            screen.printUnbroken("  " + ResumeCommand.of(file));
        } catch (IOException | InvalidPathException failure) {
            String name = typed.isEmpty() ? usual.toString() : typed.replaceAll("\\p{Cc}", " ");
            refuse(language.say("save.failed", name, FileTrouble.explain(failure, language)));
        }
    }

    private void refuse(String why) {
        screen.print(AnsiStyle.YELLOW.apply("! " + why));
        showMoves();
    }

    private void showAdvice(List<String> advice) {
        if (!advice.isEmpty()) {
            screen.print("");
            screen.print(advice);
        }
    }

    private void showMoves() {
        List<String> moves = presenter.moves(display.view()).lines();
        if (!moves.isEmpty()) {
            screen.print("");
            screen.print(language.say("prompt.moves", CommonWord.HELP.shownIn(language)));
            screen.print(moves);
        }
    }

    private void showHelp() {
        Grid help = new Grid()
                .row(CommonWord.RULES.shownIn(language), language.say("help.rules"))
                .row(CommonWord.BOARD.shownIn(language), language.say("help.board"));
        presenter.addHelpRows(help);
        help.row(CommonWord.SAVE.shownIn(language), language.say("help.save", CommonWord.SAVE.shownIn(language)))
                .row(CommonWord.RESIGN.shownIn(language), language.say("help.resign"))
                .row(CommonWord.QUIT.shownIn(language), language.say("help.quit"));
        screen.print(language.say("help.heading"));
        screen.print(help.lines());
        showAdvice(presenter.adviceForHelp());
        showMoves();
    }
}
