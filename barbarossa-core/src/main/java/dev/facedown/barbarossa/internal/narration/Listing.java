package dev.facedown.barbarossa.internal.narration;

import static dev.facedown.barbarossa.internal.narration.Keys.word;

import dev.facedown.barbarossa.Tile;
import dev.facedown.table.Message;
import java.util.List;
import java.util.function.Function;

/** The lists in the rules text and on the board. */
public final class Listing {
    private Listing() {}

    /** Lists one or more items with commas. */
    public static Message of(List<Message> items) {
        return items.stream()
                .reduce((list, next) -> Message.of("table.text.list", list, next))
                .orElseThrow();
    }

    /** Lists the first few items and counts the rest, since a ring or a peg table can have 1,000. */
    public static <T> Message of(List<T> items, int most, Function<T, Message> wording) {
        Message start = of(items.stream().limit(most).map(wording).toList());
        return items.size() <= most ? start : item("more", start, items.size() - most);
    }

    public static Message tile(Tile tile) {
        return item(word(tile));
    }

    /** Returns points with their sign. */
    public static Message points(int points) {
        return item("points", points);
    }

    private static Message item(String key, Object... arguments) {
        return Message.of("barbarossa.listItem." + key, arguments);
    }
}
