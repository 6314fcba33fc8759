package dev.facedown.examples.lab.speed;

import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Prints tables a row at a time, and words their figures. */
record Markdown(PrintWriter out) {
    static final String DASH = "–";

    void line(String line) {
        out.println(line);
        out.flush();
    }

    void headings(List<String> headings) {
        row(headings);
        row(Collections.nCopies(headings.size(), "---"));
    }

    void row(List<String> cells) {
        line("| " + String.join(" | ", cells) + " |");
    }

    static String time(double nanos) {
        List<String> units = List.of("ns", "µs", "ms", "s");
        double time = nanos;
        int unit = 0;
        for (; time >= 999.5 && unit < units.size() - 1; unit++) {
            time /= 1000;
        }
        return number(time) + " " + units.get(unit);
    }

    static String warm(Figures figures) {
        return time(figures.warmNanos()) + " ±" + Math.round(100 * figures.spread()) + "%";
    }

    static String bytes(Figures figures) {
        return String.format(Locale.ROOT, "%,d", Math.round(figures.bytes()));
    }

    static String ratio(double time, double base) {
        return number(time / base) + "×";
    }

    private static String number(double number) {
        return String.format(Locale.ROOT, number < 9.995 ? "%.2f" : number < 99.95 ? "%.1f" : "%.0f", number);
    }
}
