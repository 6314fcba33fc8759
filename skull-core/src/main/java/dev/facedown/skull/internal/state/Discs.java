package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some of one player's discs, with their faces: a hand, or all that they own. They lie in the row that a random draw
 * indexes: flowers, Last Chance, skull.
 */
public final class Discs {

    static final Discs NONE = of(0, 0, 0);

    private static final List<List<Disc>> ROWS = all().map(Discs::layOut).toList();

    /** Four times the flowers, plus 2 for Last Chance, plus 1 for the skull. */
    private final int index;

    private Discs(int index) {
        this.index = index;
    }

    /** A view read from JSON may claim a skull in an empty hand, so the flowers may count below zero. */
    static Discs of(int flowers, int lastChances, int skulls) {
        return new Discs(Math.max(0, flowers) * 4 + lastChances * 2 + skulls);
    }

    /** Returns every combination, in the order of {@link #index}. */
    static Stream<Discs> all() {
        return IntStream.range(0, (Board.DISCS_EACH + 1) * 4).mapToObj(Discs::new);
    }

    int index() {
        return index;
    }

    private int flowers() {
        return index >> 2;
    }

    private int lastChances() {
        return (index >> 1) & 1;
    }

    private int skulls() {
        return index & 1;
    }

    public int size() {
        return flowers() + lastChances() + skulls();
    }

    public boolean isEmpty() {
        return index == 0;
    }

    public boolean contains(Disc disc) {
        if (disc == Disc.FLOWER) {
            return flowers() > 0;
        }
        return (disc == Disc.SKULL ? skulls() : lastChances()) > 0;
    }

    /** Returns the disc at a position in the row, from 0 and below the size. */
    public Disc get(int position) {
        if (position < flowers()) {
            return Disc.FLOWER;
        }
        return position < flowers() + lastChances() ? Disc.LAST_CHANCE : Disc.SKULL;
    }

    public List<Disc> row() {
        return ROWS.get(index);
    }

    private List<Disc> layOut() {
        return List.copyOf(IntStream.range(0, size()).mapToObj(this::get).toList());
    }

    /** Returns each face once, in the order of {@link Disc}. */
    List<Disc> faces() {
        return Stream.of(Disc.values()).filter(this::contains).toList();
    }

    @Override
    public String toString() {
        return "Discs";
    }
}
