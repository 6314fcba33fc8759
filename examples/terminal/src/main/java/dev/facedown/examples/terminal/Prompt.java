package dev.facedown.examples.terminal;

import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Asks the people at the keyboard, explains what is wrong with an answer, and asks again. */
final class Prompt<C, E, V> {
    private final Table<C, E, V> table;
    private final Presenter<C, E, V> presenter;
    private final Audience<C, E, V> audience;
    private final Seating seating;
    private final Screen screen;
    private final Language language;
    private boolean skipping;

    Prompt(
            Table<C, E, V> table,
            Presenter<C, E, V> presenter,
            Audience<C, E, V> audience,
            Seating seating,
            Screen screen) {
        this.table = table;
        this.presenter = presenter;
        this.audience = audience;
        this.seating = seating;
        this.screen = screen;
        this.language = seating.language();
    }

    /** Returns once a move has been played: this seat's, or that of someone who interrupted. */
    void takeTurn(Seat seat) {
        skipping = false;
        if (!seat.equals(audience.viewer())) {
            audience.showToEveryone();
            if (!handOver(seat)) {
                return;
            }
            audience.showOnlyTo(seat);
        }
        screen.print("");
        screen.print(presenter.beforeMove(audience.view()));
        showMoves();
        while (!obey(ask(seating.name(seat)))) {}
    }

    /** Lets anyone who may interrupt do so before a bot moves, and returns whether they did. */
    boolean offerInterruption() {
        Optional<String> interruption = interruption();
        if (skipping || interruption.isEmpty()) {
            return false;
        }
        String interrupt = interruption.get();
        String prompt = language.say(
                "Enter to go on, " + interrupt + ", or skip to your move",
                "Enterで次へ、" + interrupt + " で割り込み、skip で自分の番まで");
        while (true) {
            Typed line = ask(prompt);
            skipping = List.of("skip", "スキップ").contains(line.phrase());
            if (line.isEmpty() || skipping) {
                return false;
            } else if (obey(line)) {
                return true;
            }
        }
    }

    /** Returns what to type, if a person may interrupt now. */
    private Optional<String> interruption() {
        return seating.seats().stream()
                .filter(seating::isHuman)
                .flatMap(seat -> presenter.interruption(table.view(seat)).stream())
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
        interruption()
                .ifPresent(words ->
                        screen.print(language.say("Another player may interrupt first: ", "他の人は先に割り込めます: ") + words));
        while (true) {
            Typed line = ask(
                    language.say("Type " + number + " when nobody else is looking", "他の人が見ていなければ " + number + " を入力"));
            if (line.onlyNumber().equals(OptionalInt.of(number))) {
                return true;
            } else if (obey(line)) {
                return false;
            }
        }
    }

    private Typed ask(String prompt) {
        Typed line = screen.ask(prompt);
        audience.hasRead();
        return line;
    }

    /** Does what a line asks for, and returns whether that was a move. */
    private boolean obey(Typed line) {
        switch (line.phrase()) {
            case "quit", "exit", "やめる" -> throw new Screen.Left();
            case "" -> showMoves();
            case "help", "h", "?", "ヘルプ" -> showHelp();
            case "rules", "ルール" -> screen.print(presenter.rules(audience.view()));
            case "board", "盤面" -> audience.showBoard();
            default -> {
                return obey(presenter.read(line, audience.view()));
            }
        }
        return false;
    }

    private boolean obey(Meaning<C> meaning) {
        if (meaning instanceof Meaning.Move<C> move) {
            return play(move);
        } else if (meaning instanceof Meaning.Question<C> question) {
            screen.print(question.lines());
            return obey(question.then().apply(ask(question.prompt())));
        } else if (meaning instanceof Meaning.Page<C> page) {
            screen.print(page.lines());
        } else if (meaning instanceof Meaning.Mistake<C> mistake) {
            refuse(mistake.why());
        }
        return false;
    }

    private boolean play(Meaning.Move<C> move) {
        Viewer sender = move.by().isPresent() ? move.by().get() : audience.viewer();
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
        screen.print(Ink.YELLOW.on("! " + why));
        showMoves();
    }

    private void showMoves() {
        List<String> moves = presenter.moves(audience.view()).lines();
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
        presenter.addPages(help);
        help.row("resign", language.say("give up, and let the others play on", "投了する（他の人は続けます）"))
                .row("quit", language.say("end the program", "プログラムを終了する"));
        screen.print(language.say("At any time:", "いつでも入力できること:"));
        screen.print(help.lines());
        showMoves();
    }
}
