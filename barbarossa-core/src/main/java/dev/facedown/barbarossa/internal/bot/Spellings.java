package dev.facedown.barbarossa.internal.bot;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.meaning.TopicNames;
import dev.facedown.barbarossa.internal.text.Index;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** All the {@link Spelling}s of a list, in the order of its topics, and the index that finds them by a key. */
final class Spellings implements TopicNames {
    /** No key has a space, so the index keeps the length of its longest key under this. */
    private static final String LONGEST = " longest";

    private final List<Spelling> all = new ArrayList<>();

    /** Where each topic's spellings start, and then where the last topic's end. */
    private final int[] starts;

    private final Index byKey;
    private final Map<Locale, double[]> priors = new ConcurrentHashMap<>();

    Spellings(List<CatalogTopic> topics, Index.Source source) {
        starts = new int[topics.size() + 1];
        for (int index = 0; index < topics.size(); index++) {
            add(index, topics.get(index));
            starts[index + 1] = all.size();
        }
        byKey = source.open("names", this::indexesByKey);
    }

    private void add(int index, CatalogTopic topic) {
        for (Locale language : topic.names().languages()) {
            List<String> names = topic.names().in(language);
            for (int i = 0; i < names.size(); i++) {
                all.add(new Spelling(index, topic, language, i == 0, names.get(i)));
            }
        }
    }

    private Map<String, String> indexesByKey() {
        Map<String, StringBuilder> found = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            String name = Letters.key(all.get(i).name());
            String reading = Letters.key(all.get(i).reading());
            for (String key : name.equals(reading) ? List.of(name) : List.of(name, reading)) {
                found.computeIfAbsent(key, unused -> new StringBuilder())
                        .append(' ')
                        .append(i);
            }
        }
        Map<String, String> index = new HashMap<>();
        found.forEach((key, indexes) -> index.put(key, indexes.substring(1)));
        index.put(
                LONGEST,
                Integer.toString(
                        found.keySet().stream().mapToInt(String::length).max().orElse(0)));
        return index;
    }

    List<Spelling> all() {
        return all;
    }

    /** The index of a topic's first spelling. Its others follow, up to the next topic's first. */
    int start(int topic) {
        return starts[topic];
    }

    /** Returns the indexes of the spellings whose name or reading has this key. */
    int[] indexesOf(String key) {
        String found = byKey.get(key);
        String[] numbers = found == null ? new String[0] : found.split(" ", -1);
        int[] indexes = new int[numbers.length];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = Integer.parseInt(numbers[i]);
        }
        return indexes;
    }

    /** Returns a new array of each spelling's prior weight. Takes one of the list's languages. */
    double[] priors(Locale spoken) {
        return priors.computeIfAbsent(spoken, this::weigh).clone();
    }

    private double[] weigh(Locale spoken) {
        double[] weights = new double[all.size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = all.get(i).prior(spoken);
        }
        return weights;
    }

    @Override
    public List<CatalogTopic> withKey(String key) {
        List<CatalogTopic> topics = new ArrayList<>();
        for (int index : indexesOf(key)) {
            topics.add(all.get(index).topic());
        }
        return topics;
    }

    @Override
    public int longestKey() {
        return Integer.parseInt(requireNonNull(byKey.get(LONGEST)));
    }
}
