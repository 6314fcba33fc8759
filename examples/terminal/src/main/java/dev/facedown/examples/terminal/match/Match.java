package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.table.Bot;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The game loop, for either game: it asks humans and bots for moves until the game ends. */
public final class Match<C, E, V> {
    private final Table<C, E, V> table;
    private final Presenter<C, E, V> presenter;
    private final Map<Seat, Bot<C, E, V>> bots;
    private final Seating seating;
    private final Screen screen;
    private final int paceMillis;
    private final ViewerDisplay<C, E, V> display;
    private final MovePrompt<C, E, V> prompt;

    Match(
            Table<C, E, V> table,
            Presenter<C, E, V> presenter,
            Map<Seat, Bot<C, E, V>> bots,
            Seating seating,
            Screen screen,
            int paceMillis) {
        this.table = table;
        this.presenter = presenter;
        this.bots = bots;
        this.seating = seating;
        this.screen = screen;
        this.paceMillis = paceMillis;
        this.display = new ViewerDisplay<>(table, presenter, seating, screen);
        this.prompt = new MovePrompt<>(table, presenter, display, seating, screen);
    }

    public void play() {
        bots.forEach((seat, bot) ->
                table.subscribe(seat, -1, update -> update.events().forEach(bot::observe)));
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
            screen.print(seating.language().say("Goodbye.", "終了します。"));
        }
    }

    private void welcome() {
        screen.print(Grid.heading(presenter.title()));
        screen.print(presenter.rules(display.view()));
    }

    private void playOneMove() {
        List<Seat> people = table.awaiting().stream().filter(seating::isHuman).toList();
        if (people.isEmpty()) {
            display.showToEveryone();
            if (prompt.offerInterruption()) {
                return;
            }
        }
        if (botsInterrupt()) {
            return;
        }
        if (people.isEmpty()) {
            playBot(table.awaiting().get(0));
        } else {
            // Where several may move, whoever has the keyboard goes first and saves a hand-over.
            prompt.takeTurn(display.viewer() instanceof Seat seat && people.contains(seat) ? seat : people.get(0));
        }
    }

    private boolean botsInterrupt() {
        List<Request<C>> claims = new ArrayList<>();
        bots.forEach((seat, bot) -> {
            if (!table.awaiting().contains(seat)) {
                bot.choose(table.view(seat)).ifPresent(command -> claims.add(Request.of(seat, command)));
            }
        });
        return !claims.isEmpty() && table.submitTogether(claims).stream().anyMatch(Result.Accepted.class::isInstance);
    }

    private void playBot(Seat seat) {
        screen.pause(table.awaiting().size() == 1 ? paceMillis : paceMillis / 4);
        C command =
                Objects.requireNonNull(bots.get(seat)).choose(table.view(seat)).orElseThrow();
        table.submit(seat, command).orThrow();
    }

    private void showResult() {
        display.showBoard();
        List<Integer> placings = table.outcome().orElseThrow().placings();
        Grid ranking = new Grid();
        seating.seats().stream()
                .sorted(Comparator.comparing(seat -> placings.get(seat.index())))
                .forEach(seat -> ranking.row(
                        placings.get(seat.index()) + seating.language().say(".", "位"),
                        seating.label(seat, display.viewer())));
        screen.print("");
        screen.print(ranking.lines());
        screen.print("");
        List<E> last = table.updateAt(display.viewer(), table.version()).events();
        screen.print(AnsiStyle.BOLD.apply(presenter.narrator().tell(last.get(last.size() - 1), display.viewer())));
    }
}
