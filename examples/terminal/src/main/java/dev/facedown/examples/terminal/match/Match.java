package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;

/** The game loop, for either game: it asks humans and bots for moves until the game ends. */
public final class Match<C, E, V> {
    private final String title;
    private final List<String> rules;
    private final Table<C, E, V> table;
    private final Presenter<C, E, V> presenter;
    private final Autoplay<C, E, V> autoplay;
    private final Seating seating;
    private final Screen screen;
    private final ViewerDisplay<C, E, V> display;
    private final MovePrompt<C, E, V> prompt;

    /**
     * The time that autoplay is told. It stands still while a person thinks, so the game waits for as long as they do.
     */
    private long now;

    Match(
            GameType<C, E, V> type,
            Table<C, E, V> table,
            Autoplay<C, E, V> autoplay,
            Presenter<C, E, V> presenter,
            Seating seating,
            Screen screen,
            SaveFile saveFile) {
        Narrator<E> narrator = presenter.narrator();
        this.title = narrator.say(type.title());
        this.rules = type.howToPlay(table.rules()).stream().map(narrator::say).toList();
        this.table = table;
        this.presenter = presenter;
        this.autoplay = autoplay;
        this.seating = seating;
        this.screen = screen;
        this.display = new ViewerDisplay<>(table, presenter, seating, screen);
        this.prompt = new MovePrompt<>(table, rules, presenter, display, seating, screen, saveFile);
    }

    public void play() {
        try {
            welcome();
            display.printNewEvents();
            while (!table.isOver()) {
                playOneMove();
                display.printNewEvents();
            }
            display.showToEveryone();
            showResult();
        } catch (Screen.QuitException quit) {
            display.close();
            screen.print(seating.language().say("prompt.goodbye"));
        }
    }

    /** The whole rules would fill the screen, so this gives their first paragraph, which says what the game is. */
    private void welcome() {
        screen.print(Grid.heading(title));
        screen.print(rules.get(0));
        screen.print(presenter.terminalNotes());
        if (seating.humans() > 0) {
            Language language = seating.language();
            screen.print(language.say("prompt.rules", CommonWord.RULES.shownIn(language)));
        }
    }

    private void playOneMove() {
        List<Seat> people = table.awaiting().stream().filter(seating::isHuman).toList();
        if (people.isEmpty()) {
            display.showToEveryone();
            if (prompt.offerInterruption()) {
                return;
            }
        }
        // Where people and bots are awaited together, the people go first.
        boolean mixed = !people.isEmpty() && people.size() < table.awaiting().size();
        if (mixed || !letBotsMove(people.isEmpty())) {
            // Where several may move, whoever has the keyboard goes first and saves a hand-over.
            prompt.takeTurn(display.viewer() instanceof Seat seat && people.contains(seat) ? seat : people.get(0));
        }
    }

    /** Returns whether a bot moved. If none is awaited they can only interrupt, and nobody is kept waiting for that. */
    private boolean letBotsMove(boolean awaited) {
        long before = table.version();
        OptionalLong next = autoplay.advance(now);
        while (table.version() == before && next.isPresent()) {
            if (awaited) {
                screen.pause((int) (next.getAsLong() - now) / (table.awaiting().size() == 1 ? 1 : 4));
            }
            now = next.getAsLong();
            next = autoplay.advance(now);
        }
        return table.version() != before;
    }

    private void showResult() {
        display.showBoard();
        List<Integer> placings = table.outcome().orElseThrow().placings();
        Grid ranking = new Grid();
        seating.seats().stream()
                .sorted(Comparator.comparing(seat -> placings.get(seat.index())))
                .forEach(seat -> ranking.row(
                        seating.language().say("seat.placing", placings.get(seat.index())),
                        seating.label(seat, display.viewer())));
        screen.print("");
        screen.print(ranking.lines());
        screen.print("");
        List<E> last = table.updateAt(display.viewer(), table.version()).events();
        screen.print(AnsiStyle.BOLD.apply(presenter.narrator().tell(last.get(last.size() - 1), display.viewer())));
    }
}
