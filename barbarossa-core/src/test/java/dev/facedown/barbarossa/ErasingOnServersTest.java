package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Styles.any;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.suites.MemoryStore;
import dev.facedown.table.Request;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.testkit.internal.Playthrough;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Servers that share a store with a unique key, and nothing else. */
class ErasingOnServersTest {
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);
    private static final long INSULT = 10;

    private record Draft(long question, Save erased) {}

    private static boolean catchUp(Table<?, ?, ?> table, MemoryStore<?, ?> store) {
        try {
            table.catchUp(store.linesAfter(table.version()));
            return false;
        } catch (SaveException refusal) {
            assertThat(refusal.code()).isEqualTo(SaveException.ERASED);
            table.catchUp(store.lines());
            return true;
        }
    }

    @Test
    void howeverMovesAndErasuresInterleaveNoMoveIsLostAndNoTextComesBack() {
        Set<String> met = new TreeSet<>();
        for (int seed = 0; seed < 10; seed++) {
            Random random = Playthrough.random(seed);
            var store = new MemoryStore<BarbarossaEvent, BarbarossaView>(
                    Sitting.game(4, "{'maxQuestions':999}", "sculpt; 0 spendGems 6; 0 ask 2 Insult?")
                            .table
                            .save());
            var builder = Barbarossa.restore(store.save()).store(store);
            var servers = List.of(builder.open(), builder.open(), builder.open());
            Map<Long, String> acknowledged = new HashMap<>();
            List<Long> questions = new ArrayList<>(List.of(INSULT));
            List<Long> erased = new ArrayList<>();
            List<Draft> drafts = new ArrayList<>();

            for (int step = 0; step < 120; step++) {
                var server = any(servers, random);
                int action = random.nextInt(6);
                if (action == 0) {
                    long version = any(questions, random);
                    if (!erased.contains(version)) {
                        drafts.add(new Draft(version, Barbarossa.eraseVersion(Save.of(store.save()), version)));
                    }
                } else if (action == 1 && !drafts.isEmpty()) {
                    Draft draft = drafts.remove(drafts.size() - 1);
                    boolean replaced = store.switchTo(draft.erased());
                    met.add(replaced ? "erased" : "erasure overtaken");
                    if (replaced) {
                        erased.add(draft.question());
                    }
                } else if (action <= 3) {
                    met.add(catchUp(server, store) ? "read again" : "caught up");
                } else {
                    boolean asking = server.awaiting().contains(ANN);
                    Request<BarbarossaCommand> request =
                            asking ? Request.of(ANN, new Ask(2, "Insult?")) : Request.of(BOB, new Answer(Reply.YES));
                    try {
                        long version = server.submit(request.withId("s" + step))
                                .orThrow()
                                .version();
                        assertThat(acknowledged.put(version, "s" + step)).isNull();
                        if (asking) {
                            questions.add(version);
                        }
                    } catch (StoreException refused) {
                        met.add("move stopped");
                    }
                }
            }

            List<String> lines = store.lines();
            acknowledged.forEach(
                    (version, id) -> assertThat(lines.get(version.intValue())).contains("\"" + id + "\""));
            questions.forEach(version ->
                    assertThat(lines.get(version.intValue()).contains("Insult")).isEqualTo(!erased.contains(version)));
            var restored = Barbarossa.restore(store.save()).open();
            assertThat(restored.version()).isEqualTo(INSULT + acknowledged.size() + erased.size());
            for (var server : servers) {
                catchUp(server, store);
                assertThat(server.save()).isEqualTo(store.save());
                assertThat(server.updatesSince(BOB, -1)).isEqualTo(restored.updatesSince(BOB, -1));
            }
        }
        assertThat(met).containsOnly("erased", "erasure overtaken", "read again", "caught up", "move stopped");
    }
}
