package dev.facedown.barbarossa.internal.meaning;

import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads the gists that compare sizes, such as "small than horse" and "size of egg". */
final class SizeComparisons {
    /** Bulk says little of weight or height, unless two things are further apart than this. */
    private static final int ROUGH_MARGIN = 1;

    private static final Set<String> MORE = Set.of("big", "heavy", "tall");
    private static final Set<String> LESS = Set.of("small", "light");

    /** By the gist of the thing in the question "Is it bigger than …?". */
    private final Map<List<String>, Meaning> traits = new HashMap<>();

    private final SizeScale scale;
    private final Map<List<String>, Set<Integer>> sizesByName = new HashMap<>();

    SizeComparisons(
            Map<List<String>, Optional<Meaning>> allTraits,
            List<CatalogTopic> topics,
            Function<CatalogTopic, List<List<String>>> gistsOfNames) {
        BitSet indexes = new BitSet();
        allTraits.forEach((gist, meaning) -> {
            if (startsWith(gist, "big", "than") && meaning.orElse(null) instanceof Meaning.Trait trait) {
                traits.put(thing(gist), trait);
                indexes.set(trait.index());
            }
        });
        scale = new SizeScale(indexes);
        if (!indexes.isEmpty()) {
            for (CatalogTopic topic : topics) {
                for (List<String> name : gistsOfNames.apply(topic)) {
                    sizesByName.computeIfAbsent(name, unused -> new TreeSet<>()).add(scale.sizeOf(topic));
                }
            }
        }
    }

    Optional<Meaning> read(List<String> gist) {
        if (startsWith(gist, "size", "of")) {
            return sizeOf(thing(gist)).map(size -> new Meaning.SameSize(scale, size));
        }
        String adjective = gist.get(0);
        if (!startsWith(gist, adjective, "than") || !(MORE.contains(adjective) || LESS.contains(adjective))) {
            return Optional.empty();
        }
        boolean ofBulk = adjective.equals("big") || adjective.equals("small");
        Optional<Meaning> bigger = Optional.ofNullable(ofBulk ? traits.get(thing(gist)) : null)
                .or(() -> sizeOf(thing(gist)).map(size -> new Meaning.Bigger(scale, size, ofBulk ? 0 : ROUGH_MARGIN)));
        return MORE.contains(adjective) ? bigger : bigger.map(Meaning.Opposite::new);
    }

    /** There is none if topics of different sizes have names with this gist. */
    private Optional<Integer> sizeOf(List<String> name) {
        Set<Integer> sizes = sizesByName.getOrDefault(name, Set.of());
        return sizes.size() == 1 ? sizes.stream().findAny() : Optional.empty();
    }

    private static boolean startsWith(List<String> gist, String first, String second) {
        return gist.size() > 2 && gist.get(0).equals(first) && gist.get(1).equals(second);
    }

    private static List<String> thing(List<String> gist) {
        return gist.subList(2, gist.size());
    }
}
