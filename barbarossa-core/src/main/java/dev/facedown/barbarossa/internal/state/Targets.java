package dev.facedown.barbarossa.internal.state;

import dev.facedown.table.Seat;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** An ascending, immutable list of sculpture numbers, kept as one bit each. */
final class Targets extends AbstractList<Integer> implements RandomAccess {
    private final int bits;

    private Targets(int bits) {
        this.bits = bits;
    }

    static Targets of(Seat seat, List<SculptureData> sculptures) {
        int bits = 0;
        for (int number = 0; number < sculptures.size(); number++) {
            bits |= sculptures.get(number).isTargetOf(seat) ? 1 << number : 0;
        }
        return new Targets(bits);
    }

    @Override
    public Integer get(int index) {
        int rest = bits;
        for (int skip = Objects.checkIndex(index, size()); skip > 0; skip--) {
            rest &= rest - 1;
        }
        return Integer.numberOfTrailingZeros(rest);
    }

    @Override
    public int size() {
        return Integer.bitCount(bits);
    }
}
