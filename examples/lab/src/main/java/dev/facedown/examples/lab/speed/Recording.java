package dev.facedown.examples.lab.speed;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Games that were played beforehand and kept in a file. Choosing a move is then neither timed nor warmed up, and two
 * releases get the same moves. A line has a game's rules and then its moves, with tabs between.
 */
final class Recording<C, E, V> {
    private final Subject<C, E, V> subject;
    private final Length length;
    private final Path file;
    private final List<RecordedGame<C, E, V>> games = new ArrayList<>();
    private int next;

    Recording(Subject<C, E, V> subject, Length length, Path folder) {
        this.subject = subject;
        this.length = length;
        this.file = folder.resolve(subject.name() + "-" + length + ".tsv");
    }

    /** Plays some games, each cut off if it reaches the most moves, and returns the file that it wrote. */
    Path record(int count, int mostMoves) throws IOException {
        return Files.write(
                file,
                IntStream.range(0, count)
                        .mapToObj(seed -> play(seed, mostMoves))
                        .toList());
    }

    private String play(int seed, int mostMoves) {
        String rules = subject.rules(length);
        Function<V, C> player = subject.player(length, RandomSource.seeded(-1 - seed));
        Table<C, E, V> table = subject.type()
                .table(Subject.PLAYERS, rules)
                .random(RandomSource.seeded(seed))
                .open();
        StringBuilder line = new StringBuilder(rules);
        while (!table.isOver() && table.version() < mostMoves) {
            Seat seat = table.awaiting().get(0);
            C command = player.apply(table.view(seat));
            table.submit(seat, command).orThrow();
            line.append('\t').append(seat.index()).append(subject.type().json().writeCommand(command));
        }
        return line.toString();
    }

    /** Reads the file when it is first needed, so that a row which needs no game starts with a cold engine. */
    List<RecordedGame<C, E, V>> games() {
        if (games.isEmpty()) {
            try {
                for (String line : Files.readAllLines(file)) {
                    games.add(read(List.of(line.split("\t", -1)), games.size()));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return games;
    }

    private RecordedGame<C, E, V> read(List<String> cells, int seed) {
        List<RecordedGame.Move> moves = cells.stream()
                .skip(1)
                .map(cell -> new RecordedGame.Move(Seat.of(cell.charAt(0) - '0'), cell.substring(1)))
                .toList();
        return new RecordedGame<>(subject, length, seed, cells.get(0), moves);
    }

    /** Returns each game in turn, round and round. */
    RecordedGame<C, E, V> next() {
        return games().get(next++ % games().size());
    }
}
