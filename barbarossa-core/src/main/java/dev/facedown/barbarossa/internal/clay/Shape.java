package dev.facedown.barbarossa.internal.clay;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lumps from back to front, and their text. It accepts exactly what the web example's {@code shape.js} does. */
public final class Shape {
    /** The canvas's width and height. */
    static final int SIZE = 200;

    private static final String MARK = "clay1";
    private static final int MOST_LUMPS = 64;
    private static final int LONGEST = MARK.length() + MOST_LUMPS * " o100,100,100,100,100".length();
    private static final Pattern LUMP =
            Pattern.compile("[obc]([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,3})");

    private final List<Lump> lumps;

    Shape(List<Lump> lumps) {
        this.lumps = List.copyOf(lumps);
    }

    /** Returns nothing for any other text. Anyone may have written it, so a long one is not even split. */
    public static Optional<Shape> read(String text) {
        if (text.length() > LONGEST || !text.startsWith(MARK + " ")) {
            return Optional.empty();
        }
        List<Lump> lumps = new ArrayList<>();
        for (String part : text.substring(MARK.length() + 1).split(" ", -1)) {
            Matcher lump = LUMP.matcher(part);
            if (lumps.size() == MOST_LUMPS || !lump.matches()) {
                return Optional.empty();
            }
            lumps.add(new Lump(
                    Kind.of(part.charAt(0)),
                    Integer.parseInt(lump.group(1)),
                    Integer.parseInt(lump.group(2)),
                    Integer.parseInt(lump.group(3)),
                    Integer.parseInt(lump.group(4)),
                    Integer.parseInt(lump.group(5))));
        }
        return Optional.of(new Shape(lumps));
    }

    List<Lump> lumps() {
        return lumps;
    }

    String text() {
        return MARK + " " + lumps.stream().map(Lump::text).collect(joining(" "));
    }
}
