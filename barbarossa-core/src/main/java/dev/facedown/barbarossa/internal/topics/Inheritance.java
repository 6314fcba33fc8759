package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.topics.Problems.refuseIf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Works out a topic's traits from its own words and from the kinds among them. Of what several kinds bring, the
 * strongest holds, so their order does not matter. A word on the topic's own line beats them all.
 */
final class Inheritance {
    private static final int MAX_DEPTH = 50;
    private static final String TOO_DEEP = "kinds inherit from kinds more than " + MAX_DEPTH + " deep";

    /** A short list could otherwise give thousands of topics thousands of traits each. */
    private static final int MAX_INHERITED = 5_000_000;

    private static final Pattern WORD = Pattern.compile("[^" + Definitions.BETWEEN + "]+");

    /** The depth is the length of the longest chain of kinds that the traits came by. */
    record Resolved(Traits traits, int depth) {}

    private record Word(String key, TraitFit fit, Optional<Row> kind, Optional<Integer> trait) {}

    /** Thousands of rows use the same few words, so each is looked up once. */
    private final Map<String, Word> knownWords = new HashMap<>();

    private final Definitions<Integer> traits;
    private final Definitions<Row> kinds = new Definitions<>(Row.Type.KIND);
    private final Map<Integer, Resolved> byLine = new HashMap<>();
    private final Set<Integer> pendingLines = new HashSet<>();
    private final Problems problems;
    private int inherited;

    Inheritance(Definitions<Integer> traits, List<Row> kindRows, Problems problems) {
        this.traits = traits;
        this.problems = problems;
        problems.readEach(kindRows, row -> kinds.define(row.key(), row));
        kindRows.forEach(this::broughtBy);
    }

    /** Takes a cell such as {@code mammal hand? !legs}. */
    Resolved resolve(String cell) {
        Map<Integer, TraitFit> fits = new HashMap<>();
        Map<Integer, TraitFit> own = new HashMap<>();
        int depth = 0;
        for (Matcher words = WORD.matcher(cell); words.find(); ) {
            Word word = knownWords.computeIfAbsent(words.group(), this::read);
            TraitFit fit = word.fit();
            if (word.trait().isPresent() && own.put(word.trait().get(), fit) != null) {
                throw Problems.badRow("the trait %s is given twice", word.key());
            }
            if (word.kind().isPresent() && fit != TraitFit.FAILS) {
                Resolved brought = broughtBy(word.kind().get());
                depth = Math.max(depth, brought.depth());
                brought.traits().forEach((theirs, index) -> {
                    Problems.requireAtMost(MAX_INHERITED, ++inherited, "traits inherited from kinds");
                    fits.merge(index, theirs.and(fit), TraitFit::or);
                });
            }
        }
        fits.putAll(own);
        return new Resolved(Traits.of(fits), depth);
    }

    private Word read(String word) {
        boolean denied = word.startsWith("!") || word.startsWith("！");
        boolean partly = !denied && Row.endsInQuestionMark(word);
        String key = word.substring(denied ? 1 : 0, word.length() - (partly ? 1 : 0));
        Optional<Row> kind = kinds.find(key);
        Optional<Integer> trait = kind.isPresent() ? traits.find(key) : Optional.of(traits.lookUp(key));
        refuseIf(trait.isEmpty() && denied, "%s is a kind with no question, and only a trait can be denied", key);
        return new Word(key, denied ? TraitFit.FAILS : partly ? TraitFit.PARTLY : TraitFit.HOLDS, kind, trait);
    }

    private Resolved broughtBy(Row kind) {
        if (!byLine.containsKey(kind.line())) {
            refuseIf(!pendingLines.add(kind.line()), "the kind %s inherits from itself", kind.key());
            problems.read(kind.line(), () -> {
                // One check keeps the recursion short. The other finds a chain whose end was resolved earlier.
                refuseIf(pendingLines.size() > MAX_DEPTH, TOO_DEEP);
                // A spreadsheet's user may put the words under any heading.
                Resolved words = resolve(String.join(" ", kind.cells().subList(1, kind.width())));
                refuseIf(words.depth() == MAX_DEPTH, TOO_DEEP);
                byLine.put(kind.line(), new Resolved(words.traits(), words.depth() + 1));
            });
            pendingLines.remove(kind.line());
        }
        // A bad kind brings nothing, so that its heirs are not blamed too.
        return byLine.computeIfAbsent(kind.line(), line -> new Resolved(Traits.NONE, 0));
    }
}
