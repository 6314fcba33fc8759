package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_SYNONYMS;
import static dev.facedown.barbarossa.internal.topics.Problems.refuseIf;

import dev.facedown.barbarossa.internal.text.MatchKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A list's topics so far. In each language, a name belongs to the first row that has it. */
final class TopicSet {
    private record Owner(int topic, int line, Traits traits) {}

    final List<CatalogTopic> topics = new ArrayList<>();
    private final Map<String, Owner> owners = new HashMap<>();

    /** The identities of each language's names. The topics share it, and it is complete once the last row is in. */
    final Map<Locale, Set<String>> listed = new HashMap<>();

    /**
     * Adds a row without the names that are taken. If a language's usual name is taken, the topic loses that language.
     * If that is the row's first language, the row is left out.
     */
    void add(Row row, Wordings names, Map<Locale, String> readings, Optional<Wordings> clue, Traits traits) {
        Owner owner = new Owner(topics.size(), row.line(), traits);
        Map<Locale, List<String>> kept = new LinkedHashMap<>();
        for (Locale language : names.languages()) {
            String usual = names.usual(language);
            if (claim(usual, language, owner)) {
                Predicate<String> isFree = name -> name.equals(usual) || claim(name, language, owner);
                kept.put(language, names.in(language).stream().filter(isFree).toList());
            } else if (kept.isEmpty()) {
                return;
            }
        }
        CatalogTopic topic = new CatalogTopic(new Wordings(kept), Map.copyOf(readings), clue, traits, listed);
        refuseIf(topic.hasTooManyNames(), "there are too many names: a sculpture takes %s synonyms", MAX_SYNONYMS);
        topics.add(topic);
    }

    private boolean claim(String name, Locale language, Owner claimant) {
        Owner owner = owners.computeIfAbsent(language + " " + MatchKey.spelling(name, language), unused -> claimant);
        boolean differs = owner.traits().differFrom(claimant.traits());
        refuseIf(differs, "the name %s matches one on line %s, with other traits", name, owner.line());
        listed.computeIfAbsent(language, unused -> new HashSet<>()).add(MatchKey.identity(name, language));
        return owner.topic() == claimant.topic();
    }
}
