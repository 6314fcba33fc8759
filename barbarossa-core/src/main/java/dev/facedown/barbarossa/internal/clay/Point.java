package dev.facedown.barbarossa.internal.clay;

/** A place on the canvas, or a step across it. The y axis points down. */
record Point(double x, double y) {

    Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    Point times(double across, double down) {
        return new Point(x * across, y * down);
    }

    Point halfwayTo(Point other) {
        return plus(other).times(0.5, 0.5);
    }

    /** Turns it about 0,0, clockwise on the screen. */
    Point turned(int degrees) {
        double sin = sin(degrees);
        double cos = sin(degrees + 90);
        return new Point(x * cos - y * sin, x * sin + y * cos);
    }

    /** Rounds halves up, as JavaScript does. */
    static int round(double value) {
        return (int) Math.floor(value + 0.5);
    }

    /** By Taylor's series: plain arithmetic gives the same bits everywhere, and {@code Math.sin} need not. */
    private static double sin(int degrees) {
        double radians = (Math.floorMod(degrees + 180, 360) - 180) * Math.PI / 180;
        double sum = 0;
        double term = radians;
        for (int power = 1; power < 30; power += 2) {
            sum += term;
            term *= -radians * radians / ((power + 1) * (power + 2));
        }
        return sum;
    }
}
