package dev.facedown.examples.lab.speed;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Table;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link Host} on {@link Storage#inMemory}, with a scheduler of its own. A match's id is its game's seed. */
final class MemoryHost<C, E, V> implements AutoCloseable {
    private final Storage storage = Storage.inMemory();
    private final ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(2);
    private Host host = open();
    private @Nullable String latest;

    private Host open() {
        return Host.builder(storage)
                .random(id -> RandomSource.seeded(Long.parseLong(id)))
                .open(scheduler);
    }

    /** Returns work that has a new host load one stored match, and show it to a player. */
    static <C, E, V> Work loading(Recording<C, E, V> games) {
        MemoryHost<C, E, V> server = new MemoryHost<>();
        games.games().forEach(game -> game.playOn(server.create(game), game.moves.size() - 1));
        return new Work() {
            @Override
            public int prepare() {
                server.host.close();
                server.host = server.open();
                return games.games().size();
            }

            @Override
            public Object call(int index) {
                RecordedGame<C, E, V> game = games.games().get(index);
                return requireNonNull(
                        server.host.match(idOf(game), game.type).table().view(game.viewer));
            }

            @Override
            public void close() {
                server.close();
            }
        };
    }

    /** Creates a match in place of the last one, so that the storage does not fill the heap. */
    Table<C, E, V> only(RecordedGame<C, E, V> game) {
        if (latest != null) {
            host.delete(latest);
        }
        latest = idOf(game);
        return create(game);
    }

    private Table<C, E, V> create(RecordedGame<C, E, V> game) {
        List<Occupant> people = IntStream.range(0, Subject.PLAYERS)
                .mapToObj(seat -> Occupant.person("player" + seat))
                .toList();
        return host.create(idOf(game), game.type, MatchSetup.of(people).rules(game.rules))
                .table();
    }

    private static String idOf(RecordedGame<?, ?, ?> game) {
        return Integer.toString(game.seed);
    }

    @Override
    public void close() {
        host.close();
        scheduler.shutdownNow();
    }
}
