package dev.facedown.barbarossa.internal.narration;

import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.internal.text.Excerpts;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;

/** The parts that the rules text and the board are made of. */
public final class Phrases {
    /** A topic or a guess always fits. */
    private static final int LONGEST_TEXT = 100;

    /** What an erasure leaves. Its brackets would be markup in a chat. */
    private static final String ERASED = "[…]";

    private Phrases() {}

    public static Message line(String key, Object... arguments) {
        return Message.of("barbarossa.boardLine." + key, arguments);
    }

    /** Returns the argument that names a seat, and marks the viewer's own. */
    public static Object name(Seat seat, Viewer viewer) {
        return seat.equals(viewer) ? Message.of("table.text.viewer", seat) : seat;
    }

    public static Message quoted(String text) {
        return quoted(text, LONGEST_TEXT);
    }

    /** Quotes a player's text on one line, cut to this many code points. */
    public static Message quoted(String text, int most) {
        String whole = Excerpts.oneLine(text);
        String start = Excerpts.start(whole, most);
        return text.equals(ERASED) ? line("text.erased") : line(start.equals(whole) ? "text" : "text.cut", start);
    }

    public static Message letter(Letter letter) {
        if (letter.kind() == Letter.Kind.ORDINARY) {
            return quoted(letter.text().orElseThrow());
        }
        return letter.kind() == Letter.Kind.NONE ? line("letters.none") : NotebookWording.spelled(letter);
    }

    public static Message tile(Tile tile) {
        return item(Keys.word(tile));
    }

    /** Returns points with their sign. */
    public static Message points(int points) {
        return item("points", points);
    }

    /** Lists one or more items with commas. */
    public static Message listed(List<Message> items) {
        return listed(items, items.size());
    }

    /** Lists the first few items, and counts the rest. */
    public static Message listed(List<Message> items, int most) {
        Message list = items.get(0);
        for (int i = 1; i < Math.min(most, items.size()); i++) {
            list = Message.of("table.text.list", list, items.get(i));
        }
        return items.size() <= most ? list : item("more", list, items.size() - most);
    }

    private static Message item(String key, Object... arguments) {
        return Message.of("barbarossa.listItem." + key, arguments);
    }
}
