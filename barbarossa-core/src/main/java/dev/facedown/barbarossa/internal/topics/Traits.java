package dev.facedown.barbarossa.internal.topics;

import java.util.Arrays;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/** The traits that hold for one topic or kind, wholly or in part. The rest take no room. */
public final class Traits {
    static final Traits NONE = new Traits(new int[0]);

    /** Ascending. Each is twice a trait's index, and one more if the trait holds in part. */
    final int[] entries;

    Traits(int[] entries) {
        this.entries = entries;
    }

    static Traits of(Map<Integer, TraitFit> fits) {
        int[] entries = new int[fits.size()];
        int count = 0;
        for (Map.Entry<Integer, TraitFit> fit : fits.entrySet()) {
            if (fit.getValue() != TraitFit.FAILS) {
                entries[count++] = 2 * fit.getKey() + (fit.getValue() == TraitFit.HOLDS ? 0 : 1);
            }
        }
        Arrays.sort(entries, 0, count);
        return new Traits(Arrays.copyOf(entries, count));
    }

    public TraitFit fit(int trait) {
        int at = Arrays.binarySearch(entries, 2 * trait);
        boolean partly = at < 0 && ~at < entries.length && entries[~at] == 2 * trait + 1;
        return at >= 0 ? TraitFit.HOLDS : partly ? TraitFit.PARTLY : TraitFit.FAILS;
    }

    public void forEach(ObjIntConsumer<TraitFit> action) {
        for (int entry : entries) {
            action.accept(entry % 2 == 0 ? TraitFit.HOLDS : TraitFit.PARTLY, entry / 2);
        }
    }

    /** Adds to a table that has two cells for each trait: one for holding wholly, and then one for holding in part. */
    public void addTo(double[] table, double amount) {
        for (int entry : entries) {
            table[entry] += amount;
        }
    }

    boolean differFrom(Traits other) {
        return !Arrays.equals(entries, other.entries);
    }
}
