package dev.facedown.barbarossa.internal.meaning;

import dev.facedown.barbarossa.internal.phrasing.Phrasebook;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the meaning of a question's {@linkplain Phrasebook#gist gist}. It is a trait if one of the trait's wordings has
 * that gist, so a host's own list is understood as the standard one is. Or it is built from traits: "non alive", "red or
 * green", "sea animal", "big than horse". Every word must be accounted for. A reader reads one question.
 */
final class GistReader {
    /** Nothing longer is a question that a list could answer, and this bounds the search. */
    private static final int MAX_WORDS = 12;

    /** An "or" that holds for more than this share of topics asks which of the two, and has no yes or no. */
    private static final double NEARLY_ALL = 0.8;

    private static final Set<String> RELATIONS = Set.of("related", "for", "in");

    private final Phrasebook phrasebook = Phrasebook.get();
    private final List<CatalogTopic> topics;

    private final GistIndex index;
    private final SizeComparisons sizes;

    /** The meanings of the phrasebook's plain questions that this question has led to. */
    private final Map<List<String>, Optional<Meaning>> plainMeanings = new HashMap<>();

    GistReader(GistIndex index, List<CatalogTopic> topics) {
        this.index = index;
        this.topics = topics;
        this.sizes = new SizeComparisons(index);
    }

    private Optional<Meaning> plainMeaning(List<String> plain) {
        if (!plainMeanings.containsKey(plain)) {
            // In a list with neither, "grey" leads to "grey or silver" and back. The second visit finds nothing.
            plainMeanings.put(plain, Optional.empty());
            plainMeanings.put(plain, read(plain));
        }
        return plainMeanings.getOrDefault(plain, Optional.empty());
    }

    Optional<Meaning> read(List<String> gist) {
        if (gist.isEmpty() || gist.size() > MAX_WORDS) {
            return Optional.empty();
        }
        if (isOneQuestion(gist)) {
            return index.hasTrait(gist)
                    ? index.trait(gist)
                    : phrasebook.plainer(gist).flatMap(this::plainMeaning);
        }
        if (gist.get(0).equals("have") && gist.get(gist.size() - 1).equals("in")) {
            return read(gist.subList(0, gist.size() - 1)); // As in "Does it have seeds in it?"
        }
        if (gist.contains("or")) {
            // With an "and" or a "non" too, it is not clear what the "or" joins.
            boolean clear = !gist.contains("and") && !gist.contains("non");
            return sizes.read(gist).or(() -> clear ? joined(gist, "or").filter(this::isYesOrNo) : Optional.empty());
        }
        if (gist.contains("and")) {
            return joined(gist, "and");
        }
        if (gist.get(0).equals("non")) {
            // Only the next word is denied in "non fly bird".
            return isOneQuestion(rest(gist, 1)) ? read(rest(gist, 1)).map(Meaning.Opposite::new) : Optional.empty();
        }
        return sizes.read(gist).or(() -> describedKind(gist)).or(() -> looselyRelated(gist));
    }

    private boolean isOneQuestion(List<String> gist) {
        return index.hasTrait(gist) || phrasebook.plainer(gist).isPresent();
    }

    /** A later part may borrow the first one's opening words, as "metal" does in "of wood or metal". */
    private Optional<Meaning> joined(List<String> gist, String conjunction) {
        int joint = gist.lastIndexOf(conjunction);
        List<String> first = gist.subList(0, gist.indexOf(conjunction));
        List<String> last = rest(gist, joint + 1);
        Set<Meaning> readings = new HashSet<>();
        // "Non" is not lent: "inedible and red" does not ask for what is not red.
        for (int borrowed = 1; borrowed < first.size() && !first.contains("non"); borrowed++) {
            read(concat(first.subList(0, borrowed), last)).ifPresent(readings::add);
        }
        // Alone, the "fruit" of "eat meat or fruit" would ask whether it is one.
        boolean isObject = first.size() > 1 && last.size() == 1 && phrasebook.isKind(last.get(0));
        if (!isObject) {
            read(last).ifPresent(readings::add);
        }
        Optional<Meaning> second = readings.size() == 1 ? readings.stream().findAny() : Optional.empty();
        Optional<Meaning> earlier = read(gist.subList(0, joint));
        return conjunction.equals("and") ? both(earlier, second) : either(earlier, second);
    }

    private boolean isYesOrNo(Meaning either) {
        return topics.stream()
                        .filter(topic -> either.fit(topic) != TraitFit.FAILS)
                        .count()
                <= NEARLY_ALL * topics.size();
    }

    /** People say "for music", "in music" and "music related" alike, and a list has only one of them. */
    private Optional<Meaning> looselyRelated(List<String> gist) {
        int last = gist.size() - 1;
        boolean relatedLast = gist.get(last).equals("related");
        if (!relatedLast && !RELATIONS.contains(gist.get(0))) {
            return Optional.empty();
        }
        List<String> subject = relatedLast ? gist.subList(0, last) : rest(gist, 1);
        // Never "in", as what is for trees need not be in one.
        return Stream.of("related", "for")
                .map(relation -> concat(List.of(relation), subject))
                .filter(this::isOneQuestion)
                .findFirst()
                .flatMap(this::read);
    }

    /** Reads "animal fly", and "red fruit" or "sea animal". */
    private Optional<Meaning> describedKind(List<String> gist) {
        int last = gist.size() - 1;
        if (last == 0) {
            return Optional.empty();
        }
        Optional<Meaning> before = Optional.empty();
        if (phrasebook.isKind(gist.get(last)) && phrasebook.isAdjective(gist.get(0))) {
            before = both(fragment(gist.subList(0, 1)), read(rest(gist, 1)));
        }
        // A lone noun after a kind makes another noun: a pet shop is no pet.
        boolean kindFirst = phrasebook.isKind(gist.get(0)) && (last > 1 || phrasebook.isAdjective(gist.get(1)));
        return before.or(() -> kindFirst ? both(read(gist.subList(0, 1)), fragment(rest(gist, 1))) : Optional.empty());
    }

    /** Reads a gist that may have lost its verb, as "wheels?" and "kitchen?" have. */
    Optional<Meaning> fragment(List<String> gist) {
        if (gist.contains("or")) {
            return read(gist);
        }
        return read(gist).or(() -> read(concat(List.of("in"), gist))).or(() -> read(concat(List.of("have"), gist)));
    }

    private static Optional<Meaning> both(Optional<Meaning> one, Optional<Meaning> other) {
        return one.flatMap(first -> other.map(second -> new Meaning.Both(first, second)));
    }

    private static Optional<Meaning> either(Optional<Meaning> one, Optional<Meaning> other) {
        return one.flatMap(first -> other.map(second -> new Meaning.Either(first, second)));
    }

    private static List<String> rest(List<String> words, int start) {
        return words.subList(start, words.size());
    }

    private static List<String> concat(List<String> start, List<String> end) {
        return Stream.concat(start.stream(), end.stream()).toList();
    }
}
