package dev.facedown.examples.lab.speed;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;

/** Jackson reading and writing the texts of the engine's updates, as trees. */
final class JacksonWork {
    /** A tree is far larger than its update, so a batch has only a share of them, to stay in the processor's caches. */
    private static final int ONE_TREE_IN = 7;

    private JacksonWork() {}

    static <C, E, V> Work reading(Recording<C, E, V> games) {
        ObjectMapper mapper = new ObjectMapper();
        return Work.of(textsOf(games), texts -> texts, (texts, text) -> mapper.readTree(text));
    }

    static <C, E, V> Work writing(Recording<C, E, V> games) {
        ObjectMapper mapper = new ObjectMapper();
        SplittableRandom random = new SplittableRandom(1);
        return Work.of(
                textsOf(games),
                texts -> trees(mapper, texts, random.nextInt(ONE_TREE_IN)),
                (texts, tree) -> mapper.writeValueAsString(tree));
    }

    private static <C, E, V> Supplier<List<String>> textsOf(Recording<C, E, V> games) {
        Function<RecordedGame<C, E, V>, List<String>> texts = Feature.once(RecordedGame::texts);
        return () -> texts.apply(games.next());
    }

    private static List<JsonNode> trees(ObjectMapper mapper, List<String> texts, int first) {
        List<JsonNode> trees = new ArrayList<>();
        try {
            for (int i = first; i < texts.size(); i += ONE_TREE_IN) {
                trees.add(mapper.readTree(texts.get(i)));
            }
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
        return trees;
    }
}
