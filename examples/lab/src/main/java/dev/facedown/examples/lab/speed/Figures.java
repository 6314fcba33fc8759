package dev.facedown.examples.lab.speed;

/**
 * What one row measured.
 *
 * @param spread half the range of the warm measurements, as a share of their median
 */
record Figures(double coldNanos, double warmNanos, double spread, double bytes) {}
