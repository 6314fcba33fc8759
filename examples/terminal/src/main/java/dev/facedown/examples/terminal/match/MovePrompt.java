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
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads moves from the keyboard. After an invalid or rejected one, it explains why and asks again. */
final class MovePrompt<C, E, V> {
    private final Table<C, E, V> table;
    private final Presenter<C, E, V> presenter;
    private final ViewerDisplay<C, E, V> display;
    private final Seating seating;
    private final Screen screen;
    private final Language language;
    private boolean skippingToOwnMove;

    MovePrompt(
            Table<C, E, V> table,
            Presenter<C, E, V> presenter,
            ViewerDisplay<C, E, V> display,
            Seating seating,
            Screen screen) {
        this.table = table;
        this.presenter = presenter;
        this.display = display;
        this.seating = seating;
        this.screen = screen;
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
        showMoves();
        while (!handle(ask(seating.name(seat)))) {}
    }

    /** Lets anyone who may interrupt do so before a bot moves, and returns whether they did. */
    boolean offerInterruption() {
        Optional<String> word = interruptWord();
        if (skippingToOwnMove || word.isEmpty()) {
            return false;
        }
        String interrupt = word.get();
        String prompt = language.say(
                "Enter to go on, " + interrupt + ", or skip to your move",
                "Enterで次へ、" + interrupt + " で割り込み、skip で自分の番まで");
        while (true) {
            InputLine line = ask(prompt);
            skippingToOwnMove = List.of("skip", "スキップ").contains(line.normalized());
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
                .map(word -> word + (seating.isHotSeat() ? language.say(" PLAYER", " 自分の番号") : ""));
    }

    /**
     * Waits for the next player, and returns false if someone interrupted instead. It takes their number and not just
     * Enter, since one Enter too many would show their secrets to whoever still has the keyboard.
     */
    private boolean handOver(Seat seat) {
        String name = seating.name(seat);
        int number = Seating.number(seat);
        screen.print("");
        screen.print(language.say("Pass the keyboard to " + name + ".", name + "に交代してください。"));
        interruptWord()
                .ifPresent(words ->
                        screen.print(language.say("Another player may interrupt first: ", "他の人は先に割り込めます: ") + words));
        while (true) {
            InputLine line = ask(
                    language.say("Type " + number + " when nobody else is looking", "他の人が見ていなければ " + number + " を入力"));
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
        switch (line.normalized()) {
            case "quit", "exit", "やめる" -> throw new Screen.QuitException();
            case "" -> showMoves();
            case "help", "h", "?", "ヘルプ" -> showHelp();
            case "rules", "ルール" -> screen.print(presenter.rules(display.view()));
            case "board", "盤面" -> display.showBoard();
            default -> {
                return handle(presenter.parse(line, display.view()));
            }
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
            refuse(language.say("Not yet: everyone can see this screen.", "この画面は全員に見えているので、まだ入力できません。"));
        } else if (!seating.isHuman(seat)) {
            refuse(language.say("A bot plays that seat.", "その席はボットです。"));
        } else if (table.submit(seat, move.command()) instanceof Result.Rejected<E> rejected) {
            refuse(presenter.narrator().explain(rejected.reason()));
        } else {
            return true;
        }
        return false;
    }

    private void refuse(String why) {
        screen.print(AnsiStyle.YELLOW.apply("! " + why));
        showMoves();
    }

    private void showMoves() {
        List<String> moves = presenter.moves(display.view()).lines();
        if (!moves.isEmpty()) {
            screen.print("");
            screen.print(language.say("You can type (or help):", "入力できること（helpでヘルプ）:"));
            screen.print(moves);
        }
    }

    private void showHelp() {
        Grid help = new Grid()
                .row("rules", language.say("how the game is played", "遊び方を読む"))
                .row("board", language.say("draw the position again", "盤面をもう一度表示する"));
        presenter.addHelpRows(help);
        help.row("resign", language.say("give up, and let the others play on", "投了する（他の人は続けます）"))
                .row("quit", language.say("end the program", "プログラムを終了する"));
        screen.print(language.say("At any time:", "いつでも入力できること:"));
        screen.print(help.lines());
        showMoves();
    }
}
