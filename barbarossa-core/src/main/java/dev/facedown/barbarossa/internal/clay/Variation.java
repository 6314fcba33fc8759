package dev.facedown.barbarossa.internal.clay;

import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.List;

/** Makes a shape again as a hand would, never quite the same. The same draws give the same result on every platform. */
final class Variation {
    /** The canvas, less room for the stroke and the shadow. */
    private static final Bounds ROOM = new Bounds(1, 1, Shape.SIZE - 2, Shape.SIZE - 4);

    private static final Point MIDDLE = new Point(Shape.SIZE / 2.0, Shape.SIZE / 2.0);
    private static final int MOST_TILT = 7;
    private static final int MOST_SHIFT = 8;
    private static final int MOST_TWIST = 5;

    /** How far a lump may slip or swell, as a share of its size. */
    private static final double JITTER = 0.08;

    /** A large lump counts as this size, or its edge would leave the small parts that sit on it. */
    private static final int LARGEST_JITTERED = 20;

    private final RandomSource random;

    private Variation(RandomSource random) {
        this.random = random;
    }

    /** Takes five draws, and five more for each lump. */
    static Shape of(Shape shape, RandomSource random) {
        return new Shape(new Variation(RandomSource.checked(random)).vary(shape.lumps()));
    }

    private List<Lump> vary(List<Lump> lumps) {
        int facing = random.nextInt(2) == 0 ? 1 : -1;
        int tilt = upTo(MOST_TILT);
        double scale = 0.98 + upTo(6) / 100.0;
        Point toOrigin = Bounds.of(lumps).middle().times(-1, -1);
        List<Loose> loose = new ArrayList<>();
        for (Lump lump : lumps) {
            loose.add(jittered(lump, toOrigin));
        }
        List<Lump> placed = place(loose, facing, tilt, scale);
        while (!ROOM.holds(Bounds.of(placed))) {
            scale *= 0.98;
            placed = place(loose, facing, tilt, scale);
        }
        return shifted(placed);
    }

    private Loose jittered(Lump lump, Point toOrigin) {
        int thickness = Math.min(lump.rx(), lump.ry());
        int length = Math.max(lump.rx(), lump.ry());
        Point slip = new Point(jitter(thickness), jitter(thickness));
        // A long lump turns less, since its ends move further.
        int twist = upTo(Math.min(MOST_TWIST, 100 / length));
        return new Loose(
                lump.kind(),
                new Point(lump.x(), lump.y()).plus(toOrigin).plus(slip),
                new Point(lump.rx() + jitter(lump.rx()), lump.ry() + jitter(lump.ry())),
                lump.angle() + twist);
    }

    private static List<Lump> place(List<Loose> lumps, int facing, int tilt, double scale) {
        return lumps.stream().map(lump -> lump.placed(facing, tilt, scale)).toList();
    }

    private List<Lump> shifted(List<Lump> lumps) {
        Bounds bounds = Bounds.of(lumps);
        int right = shift(ROOM.left() - bounds.left(), ROOM.right() - bounds.right());
        int down = shift(ROOM.top() - bounds.top(), ROOM.bottom() - bounds.bottom());
        return lumps.stream().map(lump -> lump.moved(right, down)).toList();
    }

    private int shift(int least, int most) {
        return Math.max(least, Math.min(most, upTo(MOST_SHIFT)));
    }

    private double jitter(int size) {
        return Math.min(size, LARGEST_JITTERED) * JITTER * upTo(10) / 10;
    }

    /** Draws a number from {@code -most} to {@code most}. */
    private int upTo(int most) {
        return random.nextInt(2 * most + 1) - most;
    }

    /** A lump about the shape's own middle, not yet rounded. */
    private record Loose(Kind kind, Point middle, Point radii, int angle) {

        Lump placed(int facing, int tilt, double scale) {
            Point at = middle.times(facing * scale, scale).turned(tilt).plus(MIDDLE);
            return new Lump(
                    kind,
                    Point.round(at.x()),
                    Point.round(at.y()),
                    Point.round(radii.x() * scale),
                    Point.round(radii.y() * scale),
                    facing * angle + tilt);
        }
    }
}
