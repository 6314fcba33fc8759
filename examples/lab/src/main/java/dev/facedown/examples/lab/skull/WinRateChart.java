package dev.facedown.examples.lab.skull;

import java.util.List;
import java.util.Locale;

/** Draws match results as an SVG bar chart: each win rate with its 95% interval. */
final class WinRateChart {
    private static final int LEFT = 350;
    private static final int TOP = 66;
    private static final int ROW_HEIGHT = 24;
    private static final int PIXELS_PER_PERCENT = 4;
    private static final int RIGHT = LEFT + 100 * PIXELS_PER_PERCENT;
    private static final String STRONG_COLOUR = "#2a7f62";
    private static final String OTHER_COLOUR = "#8fa3bf";

    private final StringBuilder svg = new StringBuilder();

    private WinRateChart() {}

    static String of(List<MatchResult> results) {
        WinRateChart chart = new WinRateChart();
        chart.draw(results);
        return chart.svg.toString();
    }

    private void draw(List<MatchResult> results) {
        int bottom = TOP + ROW_HEIGHT * results.size();
        svg.append(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %s %s' font-family='sans-serif' font-size='12'>\n"
                        .formatted(RIGHT + 66, bottom + 34));
        box(0, 0, RIGHT + 66, bottom + 34, "white");
        text(16, 26, "start", "<tspan font-size='16' font-weight='bold'>Games won at a table of four</tspan>");
        text(
                16,
                46,
                "start",
                results.get(0).rate().games() + " games a match. 25% is even." + " Black is the 95% interval.");
        for (int percent = 0; percent <= 100; percent += 25) {
            box(x(percent), TOP - 4, 1, bottom - TOP + 8, "#d8d8d8");
            text(x(percent), bottom + 20, "middle", percent + "%");
        }
        for (int row = 0; row < results.size(); row++) {
            bar(results.get(row), TOP + row * ROW_HEIGHT);
        }
        svg.append("</svg>\n");
    }

    private void bar(MatchResult result, int y) {
        WinRate rate = result.rate();
        String colour = result.match().solo().equals(BotKind.STRONG) ? STRONG_COLOUR : OTHER_COLOUR;
        text(LEFT - 10, y + 16, "end", result.match().title());
        box(LEFT, y + 4, x(rate.percent()) - LEFT, ROW_HEIGHT - 8, colour);
        box(x(rate.low()), y + 11, x(rate.high()) - x(rate.low()), 2, "black");
        text(RIGHT + 50, y + 16, "end", String.format(Locale.ROOT, "%.1f%%", rate.percent()));
    }

    private static double x(double percent) {
        return LEFT + percent * PIXELS_PER_PERCENT;
    }

    private void box(double x, int y, double width, int height, String colour) {
        svg.append(String.format(
                Locale.ROOT,
                "<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s'/>\n",
                x,
                y,
                width,
                height,
                colour));
    }

    private void text(double x, int y, String anchor, String markup) {
        svg.append(
                String.format(Locale.ROOT, "<text x='%.0f' y='%d' text-anchor='%s'>%s</text>\n", x, y, anchor, markup));
    }
}
