package dev.facedown.table.internal.table;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Store;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.table.internal.history.History;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.internal.history.RedactedUpdate;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.journal.Journal;
import dev.facedown.table.internal.journal.ReplayedMove;
import dev.facedown.table.internal.journal.SaveReader;
import dev.facedown.table.internal.journal.WriteAttempts;
import dev.facedown.table.internal.random.CountingSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes each move through its stages: check, decide, store, commit, announce. Used under the table's lock. */
final class MoveProcessor<C, E, V> {
    private final Journal<C, E, V> journal;
    private final History<C, E, V> history;
    private final Listeners<E, V> listeners;
    private final RandomSource random;
    private final @Nullable StoreWriter<C, E, V> store;

    MoveProcessor(
            Journal<C, E, V> journal, Listeners<E, V> listeners, RandomSource random, @Nullable Store<E, V> store) {
        this.journal = journal;
        this.history = journal.history();
        this.listeners = listeners;
        this.random = random;
        this.store = store == null ? null : new StoreWriter<>(journal, store);
    }

    void storeOpening(WriteAttempts openings) {
        if (store != null) {
            store.storeOpening(openings);
        }
        announce(history.move(0), history.now());
    }

    void watch(WriteWatcher watcher) {
        if (store != null) {
            store.watch(watcher);
        }
    }

    Result<E> submit(Request<? extends C> request) {
        Result<E> answer = RequestChecks.check(request, history);
        return answer != null ? answer : play(request, List.of(), draws());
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
            CountingSource draws = draws();
            List<Seat> claimants = legal.size() == 1
                    ? List.of()
                    : legal.stream().map(Request::seat).toList();
            Request<? extends C> winner = legal.get(claimants.isEmpty() ? 0 : draws.nextInt(claimants.size()));
            Rejection outdrawn =
                    Rejection.of(Rejection.OUTDRAWN).with("seat", winner.seat().index());
            legal.forEach(claim -> results.put(claim.seat(), Result.rejected(outdrawn)));
            results.put(winner.seat(), play(winner, claimants, draws));
        }
        return claims.stream().map(Request::seat).map(results::get).toList();
    }

    Result<E> timeOut(Seat seat, long armedAt) {
        Result<E> answer = RequestChecks.checkTimeOut(seat, armedAt, history.now());
        if (answer != null) {
            return answer;
        }
        CountingSource draws = draws();
        return storeAndCommit(state().timeOut(seat, draws), seat, null, null, List.of(), draws.count());
    }

    /** Returns false, and plays nothing, if the time-out would end the game. */
    boolean timeOutUnlessItEnds(Seat seat) {
        CountingSource draws = draws();
        Step.Played<? extends GameState<C, E, V>, E> step =
                state().timeOut(seat, draws).orThrow();
        if (step.state().isOver()) {
            return false;
        }
        storeAndCommit(step, seat, null, null, List.of(), draws.count());
        return true;
    }

    Result<E> abort() {
        return storeAndCommit(state().abort(), null, null, null, List.of(), 0);
    }

    void catchUp(List<String> lines) {
        List<ReplayedMove<C, E, V>> missing;
        try {
            missing = SaveReader.missingMoves(journal, lines);
        } catch (SaveException refusal) {
            switchTo(SaveReader.afterErasure(journal, lines).orElseThrow(() -> refusal));
            return;
        }
        if (store != null && !missing.isEmpty()) {
            store.found(missing.get(0).line());
        } else if (store != null && lines.isEmpty()) {
            store.foundNothing();
        }
        for (ReplayedMove<C, E, V> next : missing) {
            journal.addRead(next);
            announce(next.move(), next.after());
        }
    }

    private void switchTo(Journal<C, E, V> erased) {
        int known = history.now().version();
        if (store != null) {
            store.found(erased.line(known + 1));
        }
        journal.become(erased);
        for (VersionedState<C, E, V> at = history.at(known);
                at.version() < history.now().version(); ) {
            at = history.following(at);
            announce(history.move(at.version()), at);
        }
    }

    private @Nullable Result<E> refusal(Request<? extends C> claim) {
        Result<E> answer = RequestChecks.check(claim, history);
        return answer != null
                ? answer
                : state().check(claim.seat(), claim.command())
                        .map(Result::<E>rejected)
                        .orElse(null);
    }

    private Result<E> play(Request<? extends C> request, List<Seat> claimants, CountingSource draws) {
        Step<? extends GameState<C, E, V>, E> step = state().play(request.seat(), request.command(), draws);
        C recorded = history.game().tidied().apply(request.command());
        return storeAndCommit(step, request.seat(), request.id().orElse(null), recorded, claimants, draws.count());
    }

    private <S extends GameState<C, E, V>> Result<E> storeAndCommit(
            Step<S, E> step,
            @Nullable Seat seat,
            @Nullable String id,
            @Nullable C command,
            List<Seat> claimants,
            int draws) {
        if (step instanceof Step.Rejected<S, E> rejected) {
            return Result.rejected(rejected.reason());
        }
        Step.Played<S, E> played = step.orThrow();
        Move<C, E> move = new Move<>(seat, id, command, claimants, played.events(), draws, false);
        VersionedState<C, E, V> next = history.now().after(move, played.state(), history.game());
        if (store == null) {
            journal.addPlayed(move, next);
        } else {
            store.storeAndCommit(move, next);
        }
        announce(move, next);
        Viewer sender = seat == null ? Viewer.spectator() : seat;
        return Result.accepted(next.version(), RedactedUpdate.redacted(move.events(), next.state(), sender), false);
    }

    private void announce(Move<C, E> move, VersionedState<C, E, V> after) {
        listeners.announce(after.version(), viewer -> updateFor(move, after, viewer));
        if (TableLog.isLoggingMoves()) {
            TableLog.move(history.game().name(), after.version(), move.events());
        }
    }

    private Update<E, V> updateFor(Move<C, E> move, VersionedState<C, E, V> after, Viewer viewer) {
        return RedactedUpdate.of(history.game(), move, after, viewer);
    }

    private GameState<C, E, V> state() {
        return history.now().state();
    }

    private CountingSource draws() {
        return new CountingSource(random, history.now().draws());
    }
}
