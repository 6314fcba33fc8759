package dev.facedown.examples.terminal;

import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.HashMap;
import java.util.Map;

/**
 * Knows who is looking at the screen, and is the only way from the table to it. One person always sees their own seat.
 * In hot-seat the screen is the spectator's except while someone decides, and is wiped whenever it changes hands.
 */
final class Audience<C, E, V> {
    private final Table<C, E, V> table;
    private final Presenter<C, E, V> presenter;
    private final Seating seating;
    private final Screen screen;
    private final Map<Viewer, Long> toldUpTo = new HashMap<>();
    private Viewer viewer;
    private boolean unreadSecret;

    Audience(Table<C, E, V> table, Presenter<C, E, V> presenter, Seating seating, Screen screen) {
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

    void showBoard() {
        screen.print("");
        screen.print(presenter.board(view()));
    }

    /** Tells the viewer what has happened since they last looked. */
    void tellNews() {
        for (Update<E, V> update : table.updatesSince(viewer, toldUpTo.getOrDefault(viewer, -1L))) {
            update.events().forEach(event -> screen.print(presenter.tell(event, viewer)));
            unreadSecret |= update.revealed() && !isPublic(update);
            if (seating.humans() == 0 && presenter.isWorthALook(update)) {
                showBoard();
                screen.print("");
            }
        }
        toldUpTo.put(viewer, table.version());
    }

    /** Notes that the viewer has typed something, and so has read what came before. */
    void hasRead() {
        unreadSecret = false;
    }

    /** Gives the screen to a person who has said that they alone are looking. */
    void showOnlyTo(Seat seat) {
        turnTo(seat);
    }

    /** Takes a hot-seat player's secrets off the screen, once they have read any that are new. */
    void showToEveryone() {
        if (isPrivate()) {
            if (unreadSecret) {
                screen.ask(seating.language().say("Press Enter to hide this", "Enterで画面を隠します"));
            }
            turnTo(Viewer.spectator());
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

    private void turnTo(Viewer next) {
        screen.wipe();
        viewer = next;
        unreadSecret = false;
        tellNews();
    }
}
