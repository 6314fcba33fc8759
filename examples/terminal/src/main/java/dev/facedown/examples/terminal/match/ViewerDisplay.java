package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Prints the game as the current viewer may know it, and is the only path from the table to the screen. A lone human
 * always sees their own seat. In hot-seat play the screen shows the spectator's view except while a player decides, and
 * is wiped whenever the viewer changes.
 */
final class ViewerDisplay<C, E, V> {
    private final Table<C, E, V> table;
    private final Presenter<C, E, V> presenter;
    private final Seating seating;
    private final Screen screen;
    private final Map<Viewer, Long> printedUpTo = new HashMap<>();
    private Viewer viewer;
    private boolean unreadSecret;

    ViewerDisplay(Table<C, E, V> table, Presenter<C, E, V> presenter, Seating seating, Screen screen) {
        this.table = table;
        this.presenter = presenter;
        this.seating = seating;
        this.screen = screen;
        this.viewer = seating.humans() == 1 ? Seat.of(0) : Viewer.spectator();
    }

    Viewer viewer() {
        return viewer;
    }

    V view() {
        return table.view(viewer);
    }

    List<E> eventsSeen() {
        return table.updatesSince(viewer, -1).stream()
                .flatMap(update -> update.events().stream())
                .toList();
    }

    void showBoard() {
        screen.print("");
        screen.print(presenter.board(view()));
    }

    /** Prints the events that the current viewer has not yet seen. */
    void printNewEvents() {
        for (Update<E, V> update : table.updatesSince(viewer, printedUpTo.getOrDefault(viewer, -1L))) {
            update.events().forEach(event -> screen.print(presenter.tell(event, viewer)));
            unreadSecret |= update.revealed() && !isPublic(update);
            if (seating.humans() == 0 && presenter.showsBoardAfter(update)) {
                showBoard();
                screen.print("");
            }
        }
        printedUpTo.put(viewer, table.version());
    }

    /** Notes that the viewer has typed something, and so has read what came before. */
    void markRead() {
        unreadSecret = false;
    }

    /** Switches to a seat's private view. Call it only once that player has confirmed that nobody else is looking. */
    void showOnlyTo(Seat seat) {
        switchTo(seat);
    }

    /** Takes a hot-seat player's secrets off the screen, once they have read any that are new. */
    void showToEveryone() {
        if (isPrivate()) {
            if (unreadSecret) {
                screen.ask(seating.language().say("prompt.hide"));
            }
            switchTo(Viewer.spectator());
        }
    }

    /** Takes a hot-seat player's secrets off the screen at once. */
    void close() {
        if (isPrivate()) {
            screen.wipe();
        }
    }

    private boolean isPrivate() {
        return seating.isHotSeat() && viewer instanceof Seat;
    }

    private boolean isPublic(Update<E, V> update) {
        return update.events()
                .equals(table.updateAt(Viewer.spectator(), update.version()).events());
    }

    private void switchTo(Viewer next) {
        screen.wipe();
        viewer = next;
        unreadSecret = false;
        printNewEvents();
    }
}
