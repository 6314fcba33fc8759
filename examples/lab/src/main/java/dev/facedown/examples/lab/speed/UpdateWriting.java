package dev.facedown.examples.lab.speed;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.table.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Writing one update to a string: by the engine from the update, and by Jackson from a tree that is already built. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameter in, and then calls prepare.
public class UpdateWriting {
    /** Few enough that Jackson's trees, which are far larger than the updates, stay in the processor's caches. */
    static final int UPDATES = 64;

    @Param({"skull", "barbarossa"})
    public String game;

    private final ObjectMapper mapper = new ObjectMapper();
    private final List<JsonNode> trees = new ArrayList<>();
    private IntFunction<String> writer;
    private int next;

    @Setup
    public void prepare() throws JsonProcessingException {
        writer = writerOf(RecordedGames.of(game));
        for (int i = 0; i < UPDATES; i++) {
            trees.add(mapper.readTree(writer.apply(i)));
        }
    }

    private static <E, V> IntFunction<String> writerOf(RecordedGames<?, E, V> games) {
        List<Update<E, V>> updates = games.updates(UPDATES);
        return index -> games.json.writeUpdate(updates.get(index));
    }

    @Benchmark
    public String writeUpdate() {
        return writer.apply(next());
    }

    @Benchmark
    public String jackson() throws JsonProcessingException {
        return mapper.writeValueAsString(trees.get(next()));
    }

    private int next() {
        next = (next + 1) % UPDATES;
        return next;
    }
}
