package dev.facedown.examples.lab.speed;

import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.SplittableRandom;
import java.util.UUID;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * All that the engine does for a server's move: it reads the command from JSON, checks its id, hands the store a
 * journal line, and writes the result and four players' updates as JSON. An operation is one move.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameter in, and then calls open.
public class HostedMoves {
    @Param({"skull", "barbarossa"})
    public String game;

    /** The store and the listeners put their text here, so that the JIT cannot drop making it as dead code. */
    String lastLine;

    final String[] lastUpdates = new String[RecordedGames.PLAYERS];

    private Server<?, ?, ?> server;

    @Setup
    public void open() {
        server = new Server<>(RecordedGames.of(game));
    }

    @Benchmark
    public String move() {
        return server.move();
    }

    /** Goes round the recorded games, each at a new table. */
    private final class Server<C, E, V> {
        private final RecordedGames<C, E, V> games;
        private final SplittableRandom ids = new SplittableRandom(1);
        private int playing;
        private Table<C, E, V> table;

        Server(RecordedGames<C, E, V> games) {
            this.games = games;
            this.table = newTable();
        }

        String move() {
            if (table.isOver()) {
                playing = (playing + 1) % RecordedGames.GAMES;
                table = newTable();
            }
            RecordedGames.Sent sent = games.moves(playing).get((int) table.version());
            Request<C> request = Request.of(sent.seat(), games.json.readCommand(sent.command()))
                    .withId(new UUID(ids.nextLong(), ids.nextLong()).toString());
            return games.json.writeResult(table.submit(request).orThrow());
        }

        private Table<C, E, V> newTable() {
            Table<C, E, V> opened =
                    games.table(playing).store(entry -> lastLine = entry.line()).open();
            for (int i = 0; i < lastUpdates.length; i++) {
                int seat = i;
                opened.subscribe(Seat.of(seat), update -> lastUpdates[seat] = games.json.writeUpdate(update));
            }
            return opened;
        }
    }
}
