package dev.facedown.barbarossa.internal.clay;

import java.util.List;
import java.util.stream.IntStream;

/** The kinds of lump. Their corners are those of the web example's {@code lumps.js}. */
enum Kind {
    BALL('o'),
    BLOCK('b'),
    CONE('c');

    private static final List<Point> BALL_CORNERS =
            points(108, 0, 76, 76, 0, 108, -76, 76, -108, 0, -76, -76, 0, -108, 76, -76);
    private static final List<Point> BLOCK_CORNERS = points(
            -100, -100, -50, -102, 50, -98, 100, -100, 102, -50, 98, 50, 100, 100, 50, 102, -50, 98, -100, 100, -102,
            50, -98, -50);
    private static final List<Point> CONE_CORNERS =
            points(0, -110, 30, -60, 86, 50, 108, 100, 50, 102, -50, 102, -108, 100, -86, 50, -30, -60);

    private final char letter;

    Kind(char letter) {
        this.letter = letter;
    }

    static Kind of(char letter) {
        for (Kind kind : values()) {
            if (kind.letter == letter) {
                return kind;
            }
        }
        throw new IllegalArgumentException("no kind of lump is " + letter);
    }

    char letter() {
        return letter;
    }

    /** Returns its corners, about a square of side 2. */
    List<Point> corners() {
        return switch (this) {
            case BALL -> BALL_CORNERS;
            case BLOCK -> BLOCK_CORNERS;
            case CONE -> CONE_CORNERS;
        };
    }

    /** Takes each point's x and y, in hundredths. */
    private static List<Point> points(int... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> new Point(pairs[2 * i] / 100.0, pairs[2 * i + 1] / 100.0))
                .toList();
    }
}
