package dev.facedown.barbarossa.internal.topics;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Works out a topic's traits from its own words and from the kinds among them. Of what several kinds bring, the
 * strongest holds, so their order does not matter. A word on the topic's own line beats them all.
 */
final class Inheritance {
    /** Keeps the recursion off the stack's limit. */
    private static final int MAX_DEPTH = 50;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\t-\r\\p{Zs}\u0085\u2028\u2029,;、，]+");

    /** A word such as {@code hand?}. Its key is a trait's, a kind's, or both. */
    private record Word(String key, TraitFit fit, Optional<Integer> trait, Optional<Row> kind) {}

    private final Definitions<Integer> traits;
    private final Definitions<Row> kinds = new Definitions<>("kind");
    private final Map<String, Word> words = new HashMap<>();
    private final Map<Row, Map<Integer, TraitFit>> brought = new HashMap<>();
    private final Set<Row> beingResolved = new HashSet<>();

    Inheritance(Definitions<Integer> traits, List<Row> kindRows) {
        this.traits = traits;
        kindRows.forEach(row -> kinds.define(row, row));
        // So that a fault in a kind is reported though no topic uses it.
        kindRows.forEach(this::broughtBy);
    }

    /** Returns how each trait fits, by its index, given a cell such as {@code mammal hand? !legs}. */
    TraitFit[] fits(Row row, String cell) {
        TraitFit[] fits = new TraitFit[traits.size()];
        Arrays.fill(fits, TraitFit.FAILS);
        resolve(row, cell).forEach((trait, fit) -> fits[trait] = fit);
        return fits;
    }

    private Map<Integer, TraitFit> resolve(Row row, String cell) {
        Map<Integer, TraitFit> inherited = new HashMap<>();
        Map<Integer, TraitFit> own = new HashMap<>();
        for (String text : BETWEEN_WORDS.split(cell, -1)) {
            if (text.isEmpty()) {
                continue;
            }
            Word word = words.computeIfAbsent(text, unused -> read(row, text));
            if (word.trait().isPresent() && own.put(word.trait().get(), word.fit()) != null) {
                throw row.error("the trait \"" + word.key() + "\" is given twice");
            }
            if (word.kind().isPresent() && word.fit() != TraitFit.FAILS) {
                broughtBy(word.kind().get())
                        .forEach((trait, fit) -> inherited.merge(trait, fit.and(word.fit()), TraitFit::or));
            }
        }
        inherited.putAll(own);
        return inherited;
    }

    private Word read(Row row, String text) {
        boolean denied = text.startsWith("!") || text.startsWith("！");
        boolean partly = !denied && (text.endsWith("?") || text.endsWith("？"));
        String key = text.substring(denied ? 1 : 0, text.length() - (partly ? 1 : 0));
        Optional<Row> kind = kinds.find(key);
        Optional<Integer> trait = kind.isPresent() ? traits.find(key) : Optional.of(traits.lookUp(row, key));
        if (denied && trait.isEmpty()) {
            throw row.error("\"" + key + "\" is a kind with no question, and only a trait can be denied");
        }
        return new Word(key, denied ? TraitFit.FAILS : partly ? TraitFit.PARTLY : TraitFit.HOLDS, trait, kind);
    }

    private Map<Integer, TraitFit> broughtBy(Row kind) {
        Map<Integer, TraitFit> fits = brought.get(kind);
        if (fits == null) {
            if (!beingResolved.add(kind)) {
                throw kind.error("the kind \"" + kind.cell(0) + "\" inherits from itself");
            }
            if (beingResolved.size() > MAX_DEPTH) {
                throw kind.error("kinds inherit from kinds more than " + MAX_DEPTH + " deep");
            }
            // A spreadsheet's user may put the words under any heading.
            fits = resolve(
                    kind, String.join(" ", kind.cells().subList(1, kind.cells().size())));
            beingResolved.remove(kind);
            brought.put(kind, fits);
        }
        return fits;
    }
}
