package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.internal.clay.Shape;
import dev.facedown.barbarossa.internal.clay.SvgWriter;
import java.util.Optional;

/**
 * A renderer that draws a {@linkplain Sculpture#shape sculpture's shape} as SVG. The shape must be in the {@code clay1}
 * text format, such as {@code clay1 b100,128,20,46,4 o100,76,76,42,355}. This class is thread-safe.
 *
 * <p>The result is a square {@code <svg>} element with a transparent background, which scales to fill its container.
 * You can serve it as a file, or inline it in an HTML page any number of times. It is safe to pass any player's text,
 * because the SVG contains only numbers that were computed from the text.
 *
 * <h2>The format</h2>
 *
 * <p>A shape is the word {@code clay1} followed by 1 to 64 lumps, from back to front, with one space before each lump.
 * A lump starts with {@code o} for a ball, {@code b} for a block or {@code c} for a cone. Five numbers follow,
 * separated by commas, each of 1 to 3 ASCII digits:
 *
 * <ul>
 *   <li>The first two are the x and y of the lump's centre, from 0 to 200, measured from the top left.
 *   <li>The next two are half the lump's width and half its height, from 2 to 100.
 *   <li>The last is the lump's rotation, in degrees clockwise.
 * </ul>
 *
 * <p>A number that is out of range is brought into range.
 */
public final class Clay {
    private static final int TERRACOTTA = 0xc08d68;

    private Clay() {}

    /**
     * Returns the shape as SVG in a terracotta colour, or empty if the shape is not in the {@code clay1} format. Show
     * any other shape as text.
     */
    public static Optional<String> toSvg(String shape) {
        return toSvg(shape, TERRACOTTA);
    }

    /**
     * Returns the shape as SVG in the given colour, or empty if the shape is not in the {@code clay1} format.
     *
     * @param rgb the clay's colour, as {@code 0xRRGGBB}. Higher bits, such as an alpha channel, are ignored.
     */
    public static Optional<String> toSvg(String shape, int rgb) {
        return Shape.read(requireNonNull(shape, "shape")).map(read -> SvgWriter.write(read, rgb));
    }
}
