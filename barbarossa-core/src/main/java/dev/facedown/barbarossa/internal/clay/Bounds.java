package dev.facedown.barbarossa.internal.clay;

import java.util.List;

/** The smallest box of whole units that holds every corner of some lumps. */
record Bounds(int left, int top, int right, int bottom) {

    static Bounds of(List<Lump> lumps) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (Lump lump : lumps) {
            for (Point corner : lump.corners()) {
                left = Math.min(left, (int) Math.floor(corner.x()));
                top = Math.min(top, (int) Math.floor(corner.y()));
                right = Math.max(right, (int) Math.ceil(corner.x()));
                bottom = Math.max(bottom, (int) Math.ceil(corner.y()));
            }
        }
        return new Bounds(left, top, right, bottom);
    }

    Point middle() {
        return new Point(left, top).halfwayTo(new Point(right, bottom));
    }

    boolean holds(Bounds other) {
        return left <= other.left && top <= other.top && other.right <= right && other.bottom <= bottom;
    }
}
