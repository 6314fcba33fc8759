package dev.facedown.table.game;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every move of one game. Only {@link #now()} may be read without the table's lock. */
final class History<C, E, V> {
    /** Past moments are folded again from the nearest kept one, which keeps a table small and a look back short. */
    private static final int KEEP_EVERY = 32;

    final Game<C, E, V> game;
    private final Json rules;
    private final List<Move<C, E>> moves = new ArrayList<>();
    private final List<Moment<C, E, V>> kept = new ArrayList<>();
    private final Map<Id, Integer> versionsById = new HashMap<>();

    /** The journal so far. Lines are written when first needed, so a table with no store pays nothing for them. */
    private final List<Line> lines = new ArrayList<>();

    private volatile Moment<C, E, V> now;

    private record Id(Seat seat, String id) {}

    History(Game<C, E, V> game, Json rules, Move<C, E> opening, Moment<C, E, V> moment) {
        this.game = game;
        this.rules = rules;
        this.now = moment;
        moves.add(opening);
        kept.add(moment);
    }

    History<C, E, V> copy() {
        History<C, E, V> copy = new History<>(game, rules, moves.get(0), kept.get(0));
        copy.moves.addAll(moves.subList(1, moves.size()));
        copy.kept.addAll(kept.subList(1, kept.size()));
        copy.versionsById.putAll(versionsById);
        copy.lines.addAll(lines);
        copy.now = now;
        return copy;
    }

    Moment<C, E, V> now() {
        return now;
    }

    void add(Move<C, E> move, Moment<C, E, V> moment) {
        moves.add(move);
        if (moment.version() % KEEP_EVERY == 0) {
            kept.add(moment);
        }
        if (move.seat() != null && move.id() != null) {
            versionsById.putIfAbsent(new Id(move.seat(), move.id()), moment.version());
        }
        now = moment;
    }

    /** Keeps the line of the move just added, as it was stored or read: a later release might write it otherwise. */
    void keep(Line line) {
        lines.add(line);
    }

    Move<C, E> move(int version) {
        return moves.get(version);
    }

    @Nullable
    Integer versionOf(Seat seat, String id) {
        return versionsById.get(new Id(seat, id));
    }

    Moment<C, E, V> moment(int version) {
        Moment<C, E, V> moment = version == now.version() ? now : kept.get(version / KEEP_EVERY);
        while (moment.version() < version) {
            moment = moment.after(moves.get(moment.version() + 1), game);
        }
        return moment;
    }

    List<Update<E, V>> updatesSince(Viewer viewer, long version) {
        if (version >= now.version()) {
            return List.of();
        }
        List<Update<E, V>> updates = new ArrayList<>();
        Moment<C, E, V> moment = moment((int) version + 1);
        updates.add(update(viewer, moment));
        while (moment.version() < now.version()) {
            moment = moment.after(moves.get(moment.version() + 1), game);
            updates.add(update(viewer, moment));
        }
        return List.copyOf(updates);
    }

    Update<E, V> update(Viewer viewer, Moment<C, E, V> moment) {
        return SeenUpdate.of(game, moves.get(moment.version()), moment, viewer);
    }

    Line line(int version) {
        if (lines.isEmpty()) {
            lines.add(game.lines.header(now.state().players(), rules, moves.get(0)));
        }
        for (int next = lines.size(); next <= version; next++) {
            lines.add(game.lines.line(next, moves.get(next), lines.get(next - 1)));
        }
        return lines.get(version);
    }

    String save() {
        StringBuilder save = new StringBuilder();
        for (int version = 0; version < moves.size(); version++) {
            save.append(line(version).text()).append('\n');
        }
        return save.toString();
    }
}
