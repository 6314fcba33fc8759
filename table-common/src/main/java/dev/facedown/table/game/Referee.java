package dev.facedown.table.game;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Store;
import dev.facedown.table.StoreException;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes each move through its stages: check, decide, store, commit, announce. Used under the table's lock. */
final class Referee<C, E, V> {
    private final History<C, E, V> history;
    private final Listeners<E, V> listeners;
    private final RandomSource random;
    private final @Nullable Store<E, V> store;

    private record Entry<E, V>(long version, String line, Update<E, V> update) implements Store.Entry<E, V> {
        @Override
        public String toString() {
            return "Entry[version " + version + "]";
        }
    }

    Referee(History<C, E, V> history, Listeners<E, V> listeners, RandomSource random, @Nullable Store<E, V> store) {
        this.history = history;
        this.listeners = listeners;
        this.random = random;
        this.store = store;
    }

    void storeOpening() {
        if (store != null) {
            append(store, history.line(0), history.move(0), history.now());
        }
        announce(history.move(0), history.now());
    }

    Result<E> submit(Request<? extends C> request) {
        Result<E> screened = Admission.screen(request, history);
        return screened != null ? screened : play(request, draws());
    }

    List<Result<E>> submitTogether(List<Request<? extends C>> claims) {
        Map<Seat, Result<E>> results = new HashMap<>();
        List<Request<? extends C>> legal = new ArrayList<>();
        for (Request<? extends C> claim : claims) {
            Result<E> refusal = refusal(claim);
            if (refusal == null) {
                legal.add(claim);
            } else {
                results.put(claim.seat(), refusal);
            }
        }
        if (!legal.isEmpty()) {
            legal.sort(Comparator.comparing(Request::seat));
            CountedSource draws = draws();
            Request<? extends C> winner = legal.get(legal.size() == 1 ? 0 : draws.nextInt(legal.size()));
            Rejection outdrawn =
                    Rejection.of(Rejection.OUTDRAWN).with("seat", winner.seat().index());
            legal.forEach(claim -> results.put(claim.seat(), Result.rejected(outdrawn)));
            results.put(winner.seat(), play(winner, draws));
        }
        return claims.stream().map(Request::seat).map(results::get).toList();
    }

    Result<E> timeOut(Seat seat, long armedAt) {
        Result<E> screened = Admission.screenTimeOut(seat, armedAt, history.now());
        if (screened != null) {
            return screened;
        }
        CountedSource draws = draws();
        return settle(state().timeOut(seat, draws), seat, null, null, draws.count());
    }

    Result<E> abort() {
        return settle(state().abort(), null, null, null, 0);
    }

    void catchUp(List<String> lines) {
        for (StoredLine.Folded<C, E, V> next : SaveReader.news(history, lines)) {
            commit(next.move(), next.moment(), next.line());
        }
    }

    private @Nullable Result<E> refusal(Request<? extends C> claim) {
        Result<E> screened = Admission.screen(claim, history);
        return screened != null
                ? screened
                : state().check(claim.seat(), claim.command())
                        .map(Result::<E>rejected)
                        .orElse(null);
    }

    private Result<E> play(Request<? extends C> request, CountedSource draws) {
        Step<? extends GameState<C, E, V>, E> step = state().play(request.seat(), request.command(), draws);
        return settle(step, request.seat(), request.id().orElse(null), request.command(), draws.count());
    }

    private <S extends GameState<C, E, V>> Result<E> settle(
            Step<S, E> step, @Nullable Seat seat, @Nullable String id, @Nullable C command, int draws) {
        if (step instanceof Step.Rejected<S, E> rejected) {
            return Result.rejected(rejected.reason());
        }
        Step.Played<S, E> played = step.orThrow();
        Move<C, E> move = new Move<>(seat, id, command, played.events(), draws);
        Moment<C, E, V> next = history.now().after(move, played.state(), history.game);
        Line line = null;
        if (store != null) {
            line = history.game.lines.line(next.version(), move, history.line(next.version() - 1));
            append(store, line, move, next);
        }
        commit(move, next, line);
        Viewer sender = seat == null ? Viewer.spectator() : seat;
        return Result.accepted(next.version(), SeenUpdate.redacted(move.events(), next.state(), sender), false);
    }

    private void append(Store<E, V> store, Line line, Move<C, E> move, Moment<C, E, V> moment) {
        Entry<E, V> entry = new Entry<>(moment.version(), line.text(), seen(move, moment, Viewer.spectator()));
        try {
            store.append(entry);
        } catch (Exception failure) {
            throw new StoreException(moment.version(), failure);
        }
    }

    private void commit(Move<C, E> move, Moment<C, E, V> moment, @Nullable Line line) {
        history.add(move, moment);
        if (line != null) {
            history.keep(line);
        }
        announce(move, moment);
    }

    private void announce(Move<C, E> move, Moment<C, E, V> moment) {
        listeners.announce(moment.version(), viewer -> seen(move, moment, viewer));
        if (Log.wantsMoves()) {
            Log.move(history.game.name, seen(move, moment, Viewer.spectator()));
        }
    }

    private Update<E, V> seen(Move<C, E> move, Moment<C, E, V> moment, Viewer viewer) {
        return SeenUpdate.of(history.game, move, moment, viewer);
    }

    private GameState<C, E, V> state() {
        return history.now().state();
    }

    private CountedSource draws() {
        return new CountedSource(random, history.now().draws());
    }
}
