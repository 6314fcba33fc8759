package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some of one player's discs, with their faces: a hand, or all that they own. Each combination has one instance. */
public final class Discs {

    private static final Discs[] ALL =
            IntStream.range(0, (Board.DISCS_EACH + 1) * 4).mapToObj(Discs::new).toArray(Discs[]::new);

    static final Discs NONE = of(0, false, false);

    private final int index;
    private final List<Disc> row;
    private final List<Disc> faces;
    private final Set<Disc> faceSet = EnumSet.noneOf(Disc.class);

    /** The index is four times the flowers, plus 2 for Last Chance, plus 1 for the skull. */
    private Discs(int index) {
        this.index = index;
        List<Disc> discs = new ArrayList<>(Collections.nCopies(index / 4, Disc.FLOWER));
        if ((index & 2) != 0) {
            discs.add(Disc.LAST_CHANCE);
        }
        if ((index & 1) != 0) {
            discs.add(Disc.SKULL);
        }
        row = List.copyOf(discs);
        faceSet.addAll(discs);
        faces = List.copyOf(faceSet);
    }

    /** A view read from JSON may claim a skull in an empty hand, so the flowers may count below zero. */
    static Discs of(int flowers, boolean lastChance, boolean skull) {
        return ALL[Math.max(0, flowers) * 4 + (lastChance ? 2 : 0) + (skull ? 1 : 0)];
    }

    /** Returns every combination, in the order of {@link #index}. */
    static Stream<Discs> all() {
        return Stream.of(ALL);
    }

    int faceCount() {
        return faceSet.size();
    }

    int index() {
        return index;
    }

    public boolean contains(Disc disc) {
        return faceSet.contains(disc);
    }

    public boolean isEmpty() {
        return row.isEmpty();
    }

    /** Returns the discs in the order that a random draw indexes them: flowers, Last Chance, skull. */
    public List<Disc> row() {
        return row;
    }

    /** Returns each face once, in the order of {@link Disc}. */
    public List<Disc> faces() {
        return faces;
    }

    @Override
    public String toString() {
        return "Discs";
    }
}
