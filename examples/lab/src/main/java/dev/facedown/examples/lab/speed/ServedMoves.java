package dev.facedown.examples.lab.speed;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** All that the engine does for a server's move. A call returns the result's JSON once every seat has been sent its own. */
final class ServedMoves<C, E, V> implements Work {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    final List<Client> clients = new ArrayList<>();

    /** The store and the clients keep their text, so that the JIT cannot drop making it as dead code. */
    String lastLine = "";

    private final Recording<C, E, V> games;
    private final Sending sending;
    private final @Nullable MemoryHost<C, E, V> host;
    private RecordedGame<C, E, V> game;
    private @Nullable Table<C, E, V> table;

    /** What each seat is sent. */
    enum Sending {
        PATCH_AND_SENTENCES,
        WHOLE_UPDATE
    }

    /** @param host null for a plain table with a store */
    ServedMoves(Recording<C, E, V> games, Sending sending, @Nullable MemoryHost<C, E, V> host) {
        this.games = games;
        this.sending = sending;
        this.host = host;
        this.game = games.games().get(0);
    }

    @Override
    public int prepare() {
        game = games.next();
        table = host == null
                ? game.builder().store(entry -> lastLine = entry.line()).open()
                : host.only(game);
        game.playOn(table, game.start);
        clients.clear();
        for (int seat = 0; seat < Subject.PLAYERS; seat++) {
            Client client = new Client(Seat.of(seat));
            clients.add(client);
            table.subscribe(client.seat, client::hear);
        }
        awaitClients(game.start);
        return game.timedMoves().size();
    }

    @Override
    public String call(int index) {
        int version = game.start + index;
        String result = game.json.writeResult(game.submit(requireNonNull(table), game.moves.get(version)));
        awaitClients(version + 1);
        return result;
    }

    /** A host's listeners run on its scheduler. A table only logs what a listener throws, so this waits in vain then. */
    @SuppressWarnings("ThreadPriorityCheck")
    private void awaitClients(long version) {
        for (Client client : clients) {
            if (client.version < version) {
                long began = System.nanoTime();
                while (client.version < version) {
                    if (System.nanoTime() - began > PATIENCE_NANOS) {
                        throw new IllegalStateException(client.seat + " was never sent version " + version);
                    }
                    Thread.yield(); // To sleep would add the time of waking up.
                }
            }
        }
    }

    @Override
    public void close() {
        if (host != null) {
            host.close();
        }
    }

    /** One seat's connection. */
    final class Client {
        final Seat seat;
        String text = "";
        List<String> sentences = List.of();
        private @Nullable Update<E, V> previous;
        private volatile long version = -1;

        Client(Seat seat) {
            this.seat = seat;
        }

        private void hear(Update<E, V> update) {
            if (previous != null && sending == Sending.WHOLE_UPDATE) {
                text = game.json.writeUpdate(update);
            } else if (previous != null) {
                text = game.json.writePatch(previous, update);
                sentences = game.narrator().tell(update, seat);
            }
            previous = update;
            version = update.version();
        }
    }
}
