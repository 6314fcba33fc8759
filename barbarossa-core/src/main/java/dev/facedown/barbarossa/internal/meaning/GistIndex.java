package dev.facedown.barbarossa.internal.meaning;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.facedown.barbarossa.internal.phrasing.Phrasebook;
import dev.facedown.barbarossa.internal.text.Index;
import dev.facedown.barbarossa.internal.text.Lazy;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.Wordings;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A list's questions and names by their {@linkplain Phrasebook#gist gists}, which are slow to work out. */
final class GistIndex {
    /** The value of a gist that two traits have, or topics of two sizes. */
    private static final String AMBIGUOUS = "?";

    /** No name has the empty gist, so the index of sizes keeps the traits of its scale there. */
    private static final String SCALE = "";

    private final List<Wordings> questions;
    private final List<CatalogTopic> topics;
    private final Lazy<Map<String, String>> builtTraits = new Lazy<>(this::traitsByGist);
    private final Index traits;
    private final Index sizes;

    GistIndex(List<Wordings> questions, List<CatalogTopic> topics, Index.Source source) {
        this.questions = questions;
        this.topics = topics;
        this.traits = source.open("gists", builtTraits::get);
        this.sizes = source.open("sizes", this::sizesByGist);
    }

    /** Whether any trait has this gist, or even two. */
    boolean hasTrait(List<String> gist) {
        return traits.get(key(gist)) != null;
    }

    Optional<Meaning> trait(List<String> gist) {
        return number(traits.get(key(gist))).map(Meaning.Trait::new);
    }

    /** There is none if topics of different sizes have names with this gist. */
    Optional<Integer> sizeOf(List<String> name) {
        return number(sizes.get(key(name)));
    }

    /** Call it only once {@link #sizeOf} has given a size. */
    SizeScale scale() {
        BitSet scale = new BitSet();
        for (String trait : requireNonNull(sizes.get(SCALE)).split(" ", -1)) {
            scale.set(Integer.parseInt(trait));
        }
        return new SizeScale(scale);
    }

    private Map<String, String> traitsByGist() {
        Map<String, String> byGist = new HashMap<>();
        Map<String, String> byPlainerGist = new HashMap<>();
        for (int trait = 0; trait < questions.size(); trait++) {
            int index = trait;
            for (List<String> gist : gists(questions.get(trait))) {
                put(byGist, gist, trait);
                Phrasebook.get().plainer(gist).ifPresent(plainer -> put(byPlainerGist, plainer, index));
            }
        }
        byPlainerGist.forEach(byGist::putIfAbsent);
        return byGist;
    }

    private Map<String, String> sizesByGist() {
        BitSet biggerThan = new BitSet();
        builtTraits.get().forEach((gist, trait) -> {
            if (gist.startsWith("big than ")) {
                number(trait).ifPresent(biggerThan::set);
            }
        });
        Map<String, String> byGist = new HashMap<>();
        if (!biggerThan.isEmpty()) {
            byGist.put(
                    SCALE,
                    IntStream.range(0, biggerThan.length())
                            .filter(biggerThan::get)
                            .mapToObj(Integer::toString)
                            .collect(joining(" ")));
            SizeScale scale = new SizeScale(biggerThan);
            topics.forEach(topic -> gists(topic.names()).forEach(name -> put(byGist, name, scale.sizeOf(topic))));
        }
        return byGist;
    }

    /** Only of the phrasebook's languages, since in any other a word that it drops may matter. */
    private static List<List<String>> gists(Wordings wordings) {
        return wordings.languages().stream()
                .filter(Phrasebook::knows)
                .flatMap(language -> wordings.in(language).stream())
                .map(Phrasebook.get()::gist)
                .filter(gist -> !gist.isEmpty())
                .toList();
    }

    private static void put(Map<String, String> index, List<String> gist, int number) {
        index.merge(key(gist), Integer.toString(number), (one, other) -> one.equals(other) ? one : AMBIGUOUS);
    }

    private static Optional<Integer> number(@Nullable String value) {
        return value == null || value.equals(AMBIGUOUS) ? Optional.empty() : Optional.of(Integer.valueOf(value));
    }

    private static String key(List<String> gist) {
        return String.join(" ", gist);
    }
}
