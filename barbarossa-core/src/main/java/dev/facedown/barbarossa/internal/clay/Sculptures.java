package dev.facedown.barbarossa.internal.clay;

import dev.facedown.barbarossa.internal.text.DataFile;
import dev.facedown.table.RandomSource;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The bots' sculptures, each under its topic's usual English name, spelled exactly. Immutable. */
public final class Sculptures {
    /** For bots that give clues in words. */
    public static final Sculptures NONE = new Sculptures(Map.of());

    private static final String STANDARD = "/dev/facedown/barbarossa/internal/clay/sculptures.txt";

    private final Map<String, Shape> shapes;

    private Sculptures(Map<String, Shape> shapes) {
        this.shapes = shapes;
    }

    public static Sculptures standard() {
        return StandardHolder.SCULPTURES;
    }

    static Sculptures parse(List<String> lines) {
        Map<String, Shape> shapes = new LinkedHashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).trim();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            String where = "sculptures, line " + (i + 1) + ": ";
            int bar = line.indexOf('|');
            Optional<Shape> shape = Shape.read(line.substring(bar + 1).trim());
            if (bar < 1 || !shape.isPresent()) {
                throw new IllegalArgumentException(where + "expected a name, a bar and a clay1 shape");
            }
            String name = line.substring(0, bar).trim();
            if (shapes.put(name, shape.get()) != null) {
                throw new IllegalArgumentException(where + name + " comes twice");
            }
        }
        return new Sculptures(shapes);
    }

    public boolean has(String name) {
        return shapes.containsKey(name);
    }

    /** Returns the names in the file's order. */
    public Set<String> names() {
        return Collections.unmodifiableSet(shapes.keySet());
    }

    /** Returns the sculpture in {@code clay1}, varied a little. A name that has none takes no draw. */
    public Optional<String> sculpt(String name, RandomSource random) {
        return Optional.ofNullable(shapes.get(name))
                .map(shape -> Variation.of(shape, random).text());
    }

    /** Returns the sculpture in {@code clay1}, as the file has it. */
    public Optional<String> plain(String name) {
        return Optional.ofNullable(shapes.get(name)).map(Shape::text);
    }

    /** The lazy holder idiom: the file is read only when it is first needed. */
    private static final class StandardHolder {
        static final Sculptures SCULPTURES = parse(DataFile.lines(STANDARD));
    }
}
