package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Word;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.stream.IntStream;

/** Who sits where: people in the first seats, and bots in the rest. On the screen, seats are numbered from 1. */
public record Seating(int players, int humans, Language language) {
    public static Seat seatNumbered(int number) {
        return Seat.of(number - 1);
    }

    public static int number(Seat seat) {
        return seat.index() + 1;
    }

    List<Seat> seats() {
        return IntStream.range(0, players).mapToObj(Seat::of).toList();
    }

    public boolean hasPlayer(int number) {
        return number >= 1 && number <= players;
    }

    public boolean isHuman(Seat seat) {
        return seat.index() < humans;
    }

    public boolean hasBots() {
        return humans < players;
    }

    public boolean isHotSeat() {
        return humans > 1;
    }

    public String name(Seat seat) {
        return language.say(isHuman(seat) ? "seat.human" : "seat.bot", number(seat));
    }

    /** Returns a seat's name for a board, highlighted if it is the viewer's own. */
    public String label(Seat seat, Viewer viewer) {
        return seat.equals(viewer) ? AnsiStyle.CYAN.apply(language.say("seat.you", name(seat))) : name(seat);
    }

    /** Returns how to type an interruption, which at a shared keyboard needs the player's number. */
    public String interruption(Word word) {
        return isHotSeat() ? language.say("prompt.withPlayer", word.shownIn(language)) : word.shownIn(language);
    }

    public <C> ParsedInput<C> noSuchPlayer() {
        return new ParsedInput.Invalid<>(language.say("invalid.player", players));
    }
}
