package dev.facedown.examples.lab.speed;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.table.GameJson;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Whole four-player games of random moves, played beforehand so that choosing a move is not part of what is timed. */
final class RecordedGames<C, E, V> {
    static final int PLAYERS = 4;
    static final int GAMES = 16;

    final GameJson<C, E, V> json;

    private final Supplier<Table.Builder<C, E, V>> newTable;
    private final List<List<Sent>> games = new ArrayList<>();
    private final List<Update<E, V>> updates = new ArrayList<>();

    /** A command as a server receives it. */
    record Sent(Seat seat, String command) {}

    private RecordedGames(GameJson<C, E, V> json, Supplier<Table.Builder<C, E, V>> newTable, Function<V, C> player) {
        this.json = json;
        this.newTable = newTable;
        for (int game = 0; game < GAMES; game++) {
            games.add(play(table(game).open(), player));
        }
    }

    static RecordedGames<?, ?, ?> of(String game) {
        RandomSource random = RandomSource.seeded(-1);
        if (game.equals("skull")) {
            return new RecordedGames<>(Skull.json(), () -> Skull.table(PLAYERS, SkullMoves.RULES), view -> {
                List<SkullCommand> legal = view.legalCommands();
                return legal.get(random.nextInt(legal.size()));
            });
        }
        return new RecordedGames<>(
                Barbarossa.json(),
                () -> Barbarossa.table(PLAYERS, BarbarossaRules.standard()),
                view -> BarbarossaMoves.randomCommand(view.choices(), random));
    }

    private List<Sent> play(Table<C, E, V> table, Function<V, C> player) {
        List<Sent> moves = new ArrayList<>();
        while (!table.isOver()) {
            Seat seat = table.awaiting().get(0);
            C command = player.apply(table.view(seat));
            long version = table.submit(seat, command).orThrow().version();
            moves.add(new Sent(seat, json.writeCommand(command)));
            updates.add(table.updateAt(Seat.of(updates.size() % PLAYERS), version));
        }
        return moves;
    }

    /** Starts setting up a table at which this game's moves can be made again. */
    Table.Builder<C, E, V> table(int game) {
        return newTable.get().random(RandomSource.seeded(game));
    }

    List<Sent> moves(int game) {
        return games.get(game);
    }

    /** Returns some players' updates, spread evenly over all the moves. */
    List<Update<E, V>> updates(int count) {
        List<Update<E, V>> sample = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            sample.add(updates.get(i * updates.size() / count));
        }
        return sample;
    }
}
