package dev.facedown.examples.lab.speed;

import dev.facedown.table.GameJson;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.game.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One recorded game, and the inputs that it gives. All of a usual game is timed, and the late moves of a long one. */
final class RecordedGame<C, E, V> {
    static final int LATE_MOVES = 100;

    final GameType<C, E, V> type;
    final GameJson<C, E, V> json;
    final int seed;
    final String rules;
    final List<Move> moves;

    /** The version from which moves are timed. */
    final int start;

    /** The seat whose updates are timed. It differs from game to game. */
    final Seat viewer;

    private final Subject<C, E, V> subject;
    private final SplittableRandom ids = new SplittableRandom(1);
    private @Nullable Narrator<E> narrator;

    /** A command as a server receives it. */
    record Move(Seat seat, String command) {}

    /** A state, and the move that was made from it. */
    record Turn<C, E, V>(GameState<C, E, V> state, Seat seat, C command) {
        V view() {
            return state.view(seat);
        }
    }

    /** Two updates in a row. */
    record Change<E, V>(Update<E, V> previous, Update<E, V> update) {}

    /** A view in which the viewer is to move, with the events from the opening on, and those since the last such view. */
    record Decision<E, V>(V view, List<E> seen, List<E> news) {}

    RecordedGame(Subject<C, E, V> subject, Length length, int seed, String rules, List<Move> moves) {
        this.subject = subject;
        this.type = subject.type();
        this.json = type.json();
        this.seed = seed;
        this.rules = rules;
        this.moves = moves;
        this.start = length == Length.USUAL ? 0 : moves.size() - LATE_MOVES;
        this.viewer = Seat.of(seed % Subject.PLAYERS);
    }

    RandomSource luck() {
        return RandomSource.seeded(seed);
    }

    Narrator<E> narrator() {
        if (narrator == null) {
            List<String> names = List.of("Ann", "Bob", "Chiyo", "Dieter");
            narrator = type.narrator(Locale.ENGLISH).withNames(seat -> names.get(seat.index()));
        }
        return narrator;
    }

    List<Move> timedMoves() {
        return moves.subList(start, moves.size());
    }

    Table.Builder<C, E, V> builder() {
        return type.table(Subject.PLAYERS, rules).random(luck());
    }

    /** Makes a move as a server does: read from JSON, and with a UUID for its id. */
    Result<E> submit(Table<C, E, V> table, Move move) {
        String id = new UUID(ids.nextLong(), ids.nextLong()).toString();
        return table.submit(Request.of(move.seat(), json.readCommand(move.command()))
                        .withId(id))
                .orThrow();
    }

    Table<C, E, V> playOn(Table<C, E, V> table, int toVersion) {
        moves.subList((int) table.version(), toVersion).forEach(move -> submit(table, move));
        return table;
    }

    /** Returns a new table that is one move from the recording's end. */
    Table<C, E, V> unfinished() {
        return playOn(builder().open(), moves.size() - 1);
    }

    /** Returns a new table at which the game is over. A game that was cut off is aborted. */
    Table<C, E, V> finished() {
        Table<C, E, V> table = playOn(builder().open(), moves.size());
        if (!table.isOver()) {
            table.abort().orThrow();
        }
        return table;
    }

    List<Save> save() {
        return List.of(Save.of(finished().save()));
    }

    /** Returns what a listener hears at a new table. */
    List<Update<E, V>> updates() {
        Table<C, E, V> table = playOn(builder().open(), start);
        List<Update<E, V>> updates = new ArrayList<>();
        table.subscribe(viewer, updates::add);
        playOn(table, moves.size());
        return updates;
    }

    List<Change<E, V>> changes() {
        List<Update<E, V>> updates = updates();
        return IntStream.range(1, updates.size())
                .mapToObj(i -> new Change<>(updates.get(i - 1), updates.get(i)))
                .toList();
    }

    List<String> texts() {
        return updates().stream().map(json::writeUpdate).toList();
    }

    List<Turn<C, E, V>> turns() {
        RandomSource luck = luck();
        GameState<C, E, V> state = subject.start(rules, luck);
        List<Turn<C, E, V>> turns = new ArrayList<>();
        for (Move move : moves) {
            C command = json.readCommand(move.command());
            turns.add(new Turn<>(state, move.seat(), command));
            state = state.play(move.seat(), command, luck).orThrow().state();
        }
        return List.copyOf(turns.subList(start, turns.size()));
    }

    List<Decision<E, V>> decisions() {
        List<Decision<E, V>> decisions = new ArrayList<>();
        List<E> seen = new ArrayList<>();
        int known = 0;
        for (Update<E, V> update : unfinished().updatesSince(viewer, -1)) {
            seen.addAll(update.events());
            if (moves.get((int) update.version()).seat().equals(viewer)) {
                if (update.version() >= start) {
                    List<E> soFar = List.copyOf(seen);
                    decisions.add(new Decision<>(update.view(), soFar, soFar.subList(known, soFar.size())));
                }
                known = seen.size();
            }
        }
        return decisions;
    }
}
