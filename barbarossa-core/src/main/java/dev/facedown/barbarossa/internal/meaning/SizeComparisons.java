package dev.facedown.barbarossa.internal.meaning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the gists that compare sizes, such as "small than horse" and "size of egg". */
final class SizeComparisons {
    /** Bulk says little of weight or height, unless two things are further apart than this. */
    private static final int ROUGH_MARGIN = 1;

    private static final Set<String> MORE = Set.of("big", "heavy", "tall");
    private static final Set<String> LESS = Set.of("small", "light");

    private final GistIndex index;

    SizeComparisons(GistIndex index) {
        this.index = index;
    }

    Optional<Meaning> read(List<String> gist) {
        if (startsWith(gist, "size", "of")) {
            return index.sizeOf(thing(gist)).map(size -> new Meaning.SameSize(index.scale(), size));
        }
        String adjective = gist.get(0);
        if (!startsWith(gist, adjective, "than") || !(MORE.contains(adjective) || LESS.contains(adjective))) {
            return Optional.empty();
        }
        boolean ofBulk = adjective.equals("big") || adjective.equals("small");
        List<String> biggerThan = new ArrayList<>(gist);
        biggerThan.set(0, "big");
        Optional<Meaning> bigger = index.trait(biggerThan)
                .filter(trait -> ofBulk)
                .or(() -> index.sizeOf(thing(gist))
                        .map(size -> new Meaning.Bigger(index.scale(), size, ofBulk ? 0 : ROUGH_MARGIN)));
        return MORE.contains(adjective) ? bigger : bigger.map(Meaning.Opposite::new);
    }

    private static boolean startsWith(List<String> gist, String first, String second) {
        return gist.size() > 2 && gist.get(0).equals(first) && gist.get(1).equals(second);
    }

    private static List<String> thing(List<String> gist) {
        return gist.subList(2, gist.size());
    }
}
