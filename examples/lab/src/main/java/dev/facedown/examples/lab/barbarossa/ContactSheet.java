package dev.facedown.examples.lab.barbarossa;

import dev.facedown.barbarossa.Clay;
import java.util.List;
import java.util.Locale;

/** Draws labelled shapes in a grid, as SVG. */
final class ContactSheet {
    private static final int COLUMNS = 5;
    private static final int ROWS = 4;
    private static final int CELL = 250;

    static final int CAPACITY = COLUMNS * ROWS;

    record Tile(String label, String shape) {}

    private ContactSheet() {}

    static String of(List<Tile> tiles) {
        StringBuilder svg = new StringBuilder(String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="22">
                """, COLUMNS * CELL, ROWS * CELL));
        for (int i = 0; i < tiles.size(); i++) {
            svg.append(draw(tiles.get(i), i % COLUMNS * CELL, i / COLUMNS * CELL));
        }
        return svg.append("</svg>\n").toString();
    }

    private static String draw(Tile tile, int x, int y) {
        String label = tile.label().replace("&", "&amp;").replace("<", "&lt;");
        String clay = Clay.toSvg(tile.shape()).orElseThrow();
        return String.format(Locale.ROOT, """
                <g transform="translate(%d %d)">
                <rect width="%d" height="%d" fill="#2b1c3a" stroke="#8a7a99" stroke-width="2"/>
                <text x="10" y="26" fill="#fff">%s</text>
                <svg x="18" y="32" width="214" height="214">%s</svg>
                </g>
                """, x, y, CELL, CELL, label, clay);
    }
}
