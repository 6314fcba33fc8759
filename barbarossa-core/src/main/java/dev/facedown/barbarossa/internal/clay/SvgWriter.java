package dev.facedown.barbarossa.internal.clay;

import java.util.List;

/** Draws a shape as the web example's {@code lumps.js} and {@code clay.css} do, but with attributes alone. */
public final class SvgWriter {
    private static final int DARK = 0x200a20;
    private static final String LIGHT = "cx=\".36\" cy=\".28\" r=\".85\">"
            + "<stop offset=\"0\" stop-color=\"#fff\" stop-opacity=\".5\"/>"
            + "<stop offset=\".42\" stop-color=\"#fff\" stop-opacity=\"0\"/>"
            + "<stop offset=\".5\" stop-color=\"#200a20\" stop-opacity=\"0\"/>"
            + "<stop offset=\"1\" stop-color=\"#200a20\" stop-opacity=\".5\"/>";

    private SvgWriter() {}

    public static String write(Shape shape, int rgb) {
        // The light is the same in every picture, so ids may clash. But browsers ignore a gradient in a hidden picture,
        // and one id for all would let that put out the light of the rest.
        String id = "facedown-clay-" + hex(shape.text().hashCode()) + hex(rgb);
        String shadow = "fill=\"#000\" fill-opacity=\".333\" transform=\"translate(1.5 3)\"";
        String body = "fill=\"#" + hex(rgb) + "\" stroke=\"#" + hex(darkened(rgb)) + "\" stroke-width=\".8\"";
        String light = "fill=\"url(#" + id + ") none\"";

        StringBuilder svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 200 200\">");
        svg.append("<radialGradient id=\"" + id + "\" " + LIGHT + "</radialGradient>");
        for (Lump lump : shape.lumps()) {
            String outline = outline(lump.corners());
            for (String paint : List.of(shadow, body, light)) {
                svg.append("<path d=\"" + outline + "\" " + paint + "/>");
            }
        }
        return svg.append("</svg>").toString();
    }

    /** The corners are turned, and not the element, so that the light falls from the same side on every lump. */
    private static String outline(List<Point> corners) {
        Point start = corners.get(corners.size() - 1).halfwayTo(corners.get(0));
        StringBuilder path = new StringBuilder("M" + text(start));
        for (int i = 0; i < corners.size(); i++) {
            Point corner = corners.get(i);
            Point next = corners.get((i + 1) % corners.size());
            path.append("Q" + text(corner) + " " + text(corner.halfwayTo(next)));
        }
        return path.append('Z').toString();
    }

    private static String text(Point point) {
        return decimal(point.x()) + " " + decimal(point.y());
    }

    private static String decimal(double value) {
        int tenths = Point.round(value * 10);
        return (tenths < 0 ? "-" : "") + Math.abs(tenths) / 10 + "." + Math.abs(tenths) % 10;
    }

    /** Mixes 55 parts of the colour with 45 of the dark. */
    private static int darkened(int rgb) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int channel = (55 * ((rgb >> shift) & 0xff) + 45 * ((DARK >> shift) & 0xff) + 50) / 100;
            mixed |= channel << shift;
        }
        return mixed;
    }

    /** Returns the low 24 bits as six digits. */
    private static String hex(int bits) {
        return Integer.toHexString(0x1000000 | (bits & 0xffffff)).substring(1);
    }
}
