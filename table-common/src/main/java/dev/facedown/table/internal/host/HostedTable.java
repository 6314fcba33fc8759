package dev.facedown.table.internal.host;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Bot;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Subscription;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.host.log.Fact;
import dev.facedown.table.internal.table.Seats;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;

/** A match's table. It passes each call on to whichever copy of the match is loaded. */
final class HostedTable<C, E, V> implements Table<C, E, V> {
    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = Table.class;

    private final HostedMatch<C, E, V> handle;

    HostedTable(HostedMatch<C, E, V> handle) {
        this.handle = handle;
    }

    @Override
    public int players() {
        return handle.use(match -> match.state.table.players());
    }

    @Override
    public String rules() {
        return handle.use(match -> match.state.table.rules());
    }

    @Override
    public long version() {
        return handle.read(state -> state.table.version());
    }

    @Override
    public List<Seat> awaiting() {
        return handle.read(state -> state.table.awaiting());
    }

    @Override
    public boolean isOver() {
        return handle.read(state -> state.table.isOver());
    }

    @Override
    public Optional<Outcome> outcome() {
        return handle.read(state -> state.table.outcome());
    }

    @Override
    public V view(Viewer viewer) {
        return handle.read(state -> state.table.view(viewer));
    }

    @Override
    public String save() {
        return handle.read(state -> state.table.save());
    }

    @Override
    public List<Update<E, V>> updatesSince(Viewer viewer, long version) {
        return handle.read(state -> state.table.updatesSince(viewer, version));
    }

    @Override
    public Update<E, V> updateAt(Viewer viewer, long version) {
        return handle.use(match -> {
            if (match.watchers.isEmpty() || version > match.state.table.version()) {
                match.refreshIfPossible();
            }
            return match.state.table.updateAt(viewer, version);
        });
    }

    @Override
    public Result<E> submit(Seat seat, C command) {
        return submit(Request.of(seat, command));
    }

    @Override
    public Result<E> submit(Request<? extends C> request) {
        return handle.change(match -> {
            welcomeBack(match, request.seat());
            return match.state.isPaused() ? whilePaused(match, request) : match.state.table.submit(request);
        });
    }

    @Override
    public List<Result<E>> submitTogether(List<? extends Request<? extends C>> claims) {
        List<Request<? extends C>> all = List.copyOf(claims);
        return handle.change(match -> {
            all.forEach(claim -> welcomeBack(match, claim.seat()));
            return match.state.isPaused()
                    ? all.stream().map(claim -> whilePaused(match, claim)).toList()
                    : match.state.table.submitTogether(all);
        });
    }

    private void welcomeBack(LoadedMatch<C, E, V> match, Seat seat) {
        if (match.state.seating.hasStandIn(seat) && !match.state.table.isOver()) {
            match.log.append(new Fact.Returned(seat));
        }
    }

    private Result<E> whilePaused(LoadedMatch<C, E, V> match, Request<? extends C> request) {
        return match.state.table.repeatOf(request).orElseGet(HostedTable::paused);
    }

    private static <E> Result<E> paused() {
        return Result.rejected(Rejection.of(Rejection.PAUSED));
    }

    @Override
    public Result<E> timeOut(Seat seat, long armedAt) {
        return handle.change(match -> {
            Seats.requirePresent(seat, match.state.table.players());
            return match.state.isPaused() ? paused() : match.state.table.timeOut(seat, armedAt);
        });
    }

    @Override
    public Result<E> abort() {
        return handle.change(match -> match.state.table.abort());
    }

    /** Only the log can add a line. To ignore a new one would let a caller think that an erasure had been made. */
    @Override
    public void catchUp(List<String> lines) {
        List<String> unknown = new ArrayList<>(Limits.lines(String.join("\n", lines)));
        unknown.removeAll(new HashSet<>(Limits.lines(handle.use(match -> {
            match.refresh();
            return match.state.table.save();
        }))));
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException(
                    "a match takes lines only from its storage: to erase text, call its rewrite");
        }
    }

    @Override
    public Subscription subscribe(Viewer viewer, Consumer<? super Update<E, V>> listener) {
        return listen(viewer, latest -> latest - 1, listener);
    }

    @Override
    public Subscription subscribe(Viewer viewer, long version, Consumer<? super Update<E, V>> listener) {
        return listen(viewer, latest -> version, listener);
    }

    private Subscription listen(Viewer viewer, LongUnaryOperator after, Consumer<? super Update<E, V>> listener) {
        requireNonNull(listener, "listener");
        return handle.watchWith(match -> {
            Table<C, E, V> table = match.state.table;
            long heard = after.applyAsLong(table.version());
            table.updatesSince(viewer, heard < -1 ? heard : Long.MAX_VALUE); // Checks both, and makes no update.
            return new Subscriber<>(table, viewer, heard, listener, handle.matches.host.tasks).signal;
        });
    }

    /** To the log this bot is the seat's person, so it ends with this process, and the seat's clock runs. */
    @Override
    public Subscription seat(Seat seat, Bot<C, E, V> bot) {
        requireNonNull(bot, "bot");
        List<Subscription> seated = new ArrayList<>();
        Subscription watching = handle.watchWith(match -> {
            Seats.requirePresent(seat, match.state.table.players());
            if (match.state.occupants().get(seat.index()).isBot()) {
                throw new IllegalStateException(seat + " already has a bot: give the seat to a person first");
            }
            seated.add(match.localBots.seatToMoveAtOnce(seat, bot));
            return new Signal(handle.matches.host.tasks, () -> {
                if (!handle.isPaused()) {
                    match.localBots.moveAtOnce(match.state.table.version(), match.state.table.awaiting());
                }
            });
        });
        return () -> {
            seated.forEach(Subscription::close);
            watching.close();
        };
    }

    @Override
    public String toString() {
        return "Table[" + handle + "]";
    }
}
