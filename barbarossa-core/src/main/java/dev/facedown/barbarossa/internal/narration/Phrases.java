package dev.facedown.barbarossa.internal.narration;

import static dev.facedown.table.game.BundleWording.listed;

import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.internal.text.Excerpts;
import dev.facedown.barbarossa.internal.text.TextLimits;
import dev.facedown.table.Message;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The parts that the rules text and the board are made of. */
public final class Phrases {
    private static final Function<Tile, String> TILE = Keys.byConstant(Tile.values(), "barbarossa.listItem.");

    private Phrases() {}

    /** A topic or a guess always fits. */
    public static Message quoted(String text) {
        return quoted(text, TextLimits.MAX_NAME);
    }

    /** Quotes a player's text on one line, cut to this many code points. */
    public static Message quoted(String text, int most) {
        String whole = Excerpts.oneLine(text);
        String start = Excerpts.start(whole, most);
        // The placeholder's brackets would be markup in a chat.
        return text.equals(Excerpts.ERASED)
                ? Message.of("barbarossa.boardLine.text.erased")
                : Message.of(
                        start.equals(whole) ? "barbarossa.boardLine.text" : "barbarossa.boardLine.text.cut", start);
    }

    public static Message letter(Letter letter) {
        if (letter.kind() == Letter.Kind.ORDINARY) {
            return quoted(letter.text().orElseThrow());
        }
        return letter.kind() == Letter.Kind.NONE
                ? Message.of("barbarossa.boardLine.letters.none")
                : NotebookWording.spelled(letter);
    }

    public static Message tile(Tile tile) {
        return Message.of(TILE.apply(tile));
    }

    /** Returns points with their sign. */
    public static Message points(int points) {
        return Message.of("barbarossa.listItem.points", points);
    }

    /** Lists the first few items, and counts the rest. */
    public static Message firstFew(List<Message> items, int most) {
        Message list = listed(items.subList(0, Math.min(most, items.size())));
        return items.size() <= most ? list : Message.of("barbarossa.listItem.more", list, items.size() - most);
    }

    /** Returns whether these pegs leave the maker's score alone, so that their points are not worth listing. */
    public static boolean allZero(List<Integer> pegs) {
        return Collections.frequency(pegs, 0) == pegs.size();
    }
}
