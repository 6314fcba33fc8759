package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.internal.clay.Shape;
import dev.facedown.barbarossa.internal.clay.SvgWriter;
import java.util.Optional;

/**
 * Draws a {@linkplain Sculpture#shape sculpture's shape} that is in the {@code clay1} format, such as
 * {@code clay1 b100,128,20,46,4 o100,76,76,42,355}. Thread-safe.
 *
 * <p>The mark is followed by 1 to 64 lumps from back to front, with one space before each. A lump is {@code o},
 * {@code b} or {@code c}, for a ball, a block or a cone, and five numbers of 1 to 3 ASCII digits: its middle's x and y
 * (0 to 200, from the top left), half its width and height (2 to 100), and degrees clockwise. A number out of range is
 * brought within it.
 *
 * <p>Any player's text is safe to pass, since only numbers worked out from it reach the picture. The result is a square
 * {@code <svg>} element with a clear background, which fills the room it is given. It serves as a file, or inline in
 * HTML any number of times.
 */
public final class Clay {
    private static final int TERRACOTTA = 0xc08d68;

    private Clay() {}

    /** Returns the shape as SVG in terracotta, or nothing if it is not {@code clay1}. Show such a shape as text. */
    public static Optional<String> toSvg(String shape) {
        return toSvg(shape, TERRACOTTA);
    }

    /**
     * Returns the shape as SVG, or nothing if it is not {@code clay1}.
     *
     * @param rgb the clay's colour as {@code 0xRRGGBB}; higher bits, such as an alpha, are ignored
     */
    public static Optional<String> toSvg(String shape, int rgb) {
        return Shape.read(requireNonNull(shape, "shape")).map(read -> SvgWriter.write(read, rgb));
    }
}
