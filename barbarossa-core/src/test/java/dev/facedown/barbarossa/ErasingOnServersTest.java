package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Styles.any;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.testkit.Playthrough;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Holds the procedure in docs/hosting.md, and shows what goes wrong without it. */
class ErasingOnServersTest {
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);
    private static final int INSULT = 10;

    /** Each method is one transaction. */
    private static final class Database {
        List<String> lines = Sitting.game(4, "{'maxQuestions':999}", "sculpt; 0 spendGems 6; 0 ask 2 Insult?")
                .table
                .save()
                .lines()
                .toList();
        int generation;

        void append(int expectedGeneration, long version, String line) throws IOException {
            if (generation != expectedGeneration || version != lines.size()) {
                throw new IOException("no row was updated");
            }
            lines = new ArrayList<>(lines);
            lines.add(line);
        }

        boolean replace(int expectedGeneration, Save erased) {
            List<String> replacement = erased.text().lines().toList();
            if (generation != expectedGeneration || replacement.size() != lines.size()) {
                return false;
            }
            lines = replacement;
            generation++;
            return true;
        }

        Save save() {
            return Save.of(String.join("\n", lines));
        }
    }

    private static final class Server {
        final Database database;
        int generation;
        Table<BarbarossaCommand, BarbarossaEvent, BarbarossaView> table;

        Server(Database database) {
            this.database = database;
            load();
        }

        void load() {
            int loaded = database.generation;
            generation = loaded;
            table = Barbarossa.restore(database.save())
                    .store(entry -> database.append(loaded, entry.version(), entry.line()))
                    .open();
        }

        void catchUp() {
            if (database.generation == generation) {
                table.catchUp(database.lines.subList((int) table.version() + 1, database.lines.size()));
            } else {
                load();
            }
        }
    }

    @Test
    void withOnlyAUniqueKeyAnOldTableStoresAMoveThatRuinsTheJournal() {
        Database database = new Database();
        var old = Barbarossa.restore(database.save())
                .store(entry -> database.append(database.generation, entry.version(), entry.line()))
                .open();
        database.replace(0, Barbarossa.eraseVersion(database.save(), INSULT));

        old.submit(BOB, new Answer(Reply.YES)).orThrow();

        SaveException damage = catchThrowableOfType(SaveException.class, () -> Barbarossa.restore(database.save()));
        assertThat(List.of(damage.code(), damage.line())).containsExactly(SaveException.DAMAGED, 12);
    }

    @Test
    void anOldTableTakesInNoLineOfTheNewJournal() {
        Database database = new Database();
        var old = new Server(database).table;
        database.replace(0, Barbarossa.eraseVersion(database.save(), INSULT));
        new Server(database).table.submit(BOB, new Answer(Reply.YES)).orThrow();

        assertThat(catchThrowableOfType(SaveException.class, () -> old.catchUp(database.lines.subList(11, 12)))
                        .code())
                .isEqualTo(SaveException.DAMAGED);
        assertThat(catchThrowableOfType(SaveException.class, () -> old.catchUp(database.lines))
                        .code())
                .isEqualTo(SaveException.CONFLICT);
        assertThat(old.version()).isEqualTo(INSULT);
    }

    @Test
    void theGenerationStopsAnOldTableAndTheRetryIsPlayedAtANewOne() {
        Database database = new Database();
        Server server = new Server(database);
        database.replace(0, Barbarossa.eraseVersion(database.save(), INSULT));
        var request = Request.of(BOB, new Answer(Reply.YES)).withId("a").withVersion(INSULT);

        assertThatThrownBy(() -> server.table.submit(request)).isInstanceOf(StoreException.class);
        server.catchUp();

        assertThat(server.table.submit(request).orThrow().version()).isEqualTo(INSULT + 1);
        assertThat(server.table.save().strip())
                .isEqualTo(database.save().text())
                .doesNotContain("Insult");
    }

    private record Draft(int generation, long version, Save erased) {}

    @Test
    void howeverMovesAndErasuresInterleaveNoMoveIsLostAndNoTextComesBack() {
        Map<String, Integer> met = new TreeMap<>();
        for (int seed = 0; seed < 10; seed++) {
            Random random = Playthrough.random(seed);
            Database database = new Database();
            List<Server> servers = List.of(new Server(database), new Server(database), new Server(database));
            Map<Long, String> acknowledged = new HashMap<>();
            List<Long> questions = new ArrayList<>(List.of((long) INSULT));
            List<Long> erased = new ArrayList<>();
            List<Draft> drafts = new ArrayList<>();
            for (int step = 0; step < 120; step++) {
                Server server = any(servers, random);
                int action = random.nextInt(6);
                if (action == 0) {
                    long version = any(questions, random);
                    drafts.add(
                            new Draft(database.generation, version, Barbarossa.eraseVersion(database.save(), version)));
                } else if (action == 1 && !drafts.isEmpty()) {
                    Draft draft = drafts.remove(drafts.size() - 1);
                    boolean replaced = database.replace(draft.generation(), draft.erased());
                    met.merge(replaced ? "erased" : "erasure overtaken", 1, Integer::sum);
                    if (replaced) {
                        erased.add(draft.version());
                    }
                } else if (action <= 3) {
                    server.catchUp();
                } else {
                    boolean asking = server.table.awaiting().contains(ANN);
                    Request<BarbarossaCommand> request =
                            asking ? Request.of(ANN, new Ask(2, "Insult?")) : Request.of(BOB, new Answer(Reply.YES));
                    try {
                        Result.Accepted<BarbarossaEvent> result =
                                server.table.submit(request.withId("s" + step)).orThrow();
                        assertThat(acknowledged.put(result.version(), "s" + step))
                                .isNull();
                        if (asking) {
                            questions.add(result.version());
                        }
                        met.merge("played", 1, Integer::sum);
                    } catch (StoreException refused) {
                        boolean onlyFenced = refused.version() == database.lines.size();
                        met.merge(onlyFenced ? "old generation" : "old version", 1, Integer::sum);
                    }
                }
            }
            acknowledged.forEach((version, id) ->
                    assertThat(database.lines.get(version.intValue())).contains("\"" + id + "\""));
            questions.forEach(
                    version -> assertThat(database.lines.get(version.intValue()).contains("Insult"))
                            .isEqualTo(!erased.contains(version)));
            for (Server server : servers) {
                server.catchUp();
                assertThat(server.table.save().lines()).isEqualTo(database.lines);
            }
            assertThat(Barbarossa.restore(database.save()).open().version()).isEqualTo(INSULT + acknowledged.size());
        }
        assertThat(met).containsOnlyKeys("erased", "erasure overtaken", "played", "old generation", "old version");
    }
}
