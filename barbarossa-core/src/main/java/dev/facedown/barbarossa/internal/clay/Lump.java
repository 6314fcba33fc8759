package dev.facedown.barbarossa.internal.clay;

import java.util.List;

/** One piece of clay. Its numbers are brought within what the format can hold. */
record Lump(Kind kind, int x, int y, int rx, int ry, int angle) {
    private static final int THINNEST = 2;

    Lump {
        x = within(0, Shape.SIZE, x);
        y = within(0, Shape.SIZE, y);
        rx = within(THINNEST, Shape.SIZE / 2, rx);
        ry = within(THINNEST, Shape.SIZE / 2, ry);
        angle = Math.floorMod(angle, 360);
    }

    /** Returns its corners on the canvas. Its outline curves from one edge's middle to the next, so stays inside. */
    List<Point> corners() {
        Point middle = new Point(x, y);
        return kind.corners().stream()
                .map(corner -> corner.times(rx, ry).turned(angle).plus(middle))
                .toList();
    }

    Lump moved(int right, int down) {
        return new Lump(kind, x + right, y + down, rx, ry, angle);
    }

    String text() {
        return String.valueOf(kind.letter()) + x + "," + y + "," + rx + "," + ry + "," + angle;
    }

    private static int within(int low, int high, int value) {
        return Math.min(high, Math.max(low, value));
    }
}
