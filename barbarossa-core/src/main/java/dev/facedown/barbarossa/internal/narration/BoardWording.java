package dev.facedown.barbarossa.internal.narration;

import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.internal.text.Excerpt;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;

/** The parts that the board's lines are made of. */
public final class BoardWording {
    private static final int LONGEST_SHAPE = 200;

    /** A topic or a guess always fits. */
    private static final int LONGEST_TEXT = 100;

    /** What an erasure leaves. Its brackets would be markup in a chat. */
    private static final String ERASED = "[…]";

    private BoardWording() {}

    public static Message line(String key, Object... arguments) {
        return Message.of("barbarossa.boardLine." + key, arguments);
    }

    /** Returns the argument that names a seat, and marks the viewer's own. */
    public static Object name(Seat seat, Viewer viewer) {
        return seat.equals(viewer) ? Message.of("table.text.viewer", seat) : seat;
    }

    public static Message quotedShape(String shape) {
        return quoted(shape, LONGEST_SHAPE);
    }

    public static Message quoted(String text) {
        return quoted(text, LONGEST_TEXT);
    }

    private static Message quoted(String text, int most) {
        Excerpt excerpt = Excerpt.of(text, most);
        return text.equals(ERASED) ? line("text.erased") : line(excerpt.isCut() ? "text.cut" : "text", excerpt.text());
    }

    public static Message letter(Letter letter) {
        return switch (letter.kind()) {
            case ORDINARY -> quoted(letter.text().orElseThrow());
            case SMALL_KANA, LONG_VOWEL -> NotebookWording.spelled(letter);
            case NONE -> line("letters.none");
        };
    }
}
