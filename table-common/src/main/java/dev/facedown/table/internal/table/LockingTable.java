package dev.facedown.table.internal.table;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Bot;
import dev.facedown.table.Outcome;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Subscription;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.table.internal.history.History;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.journal.Journal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The one implementation of {@link Table}. It checks the host's arguments, and lets one thread change it at a time. */
public final class LockingTable<C, E, V> implements Table<C, E, V> {
    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = Table.class;

    /** Not a monitor, which would pin a virtual thread for as long as the store takes. */
    private final ReentrantLock lock = new ReentrantLock();

    private final Listeners<E, V> listeners;
    private final Journal<C, E, V> journal;
    private final History<C, E, V> history;
    private final MoveProcessor<C, E, V> processor;
    private final BotSeats<C, E, V> bots = new BotSeats<>(this);

    LockingTable(Journal<C, E, V> journal, TableBuilder.Settings<E, V> settings) {
        this.listeners = new Listeners<>(settings.listenerExecutor());
        this.journal = journal;
        this.history = journal.history();
        this.processor = new MoveProcessor<>(journal, listeners, settings.random(), settings.store());
    }

    static <C, E, V> Table<C, E, V> opened(Journal<C, E, V> opening, TableBuilder.Settings<E, V> settings) {
        LockingTable<C, E, V> table = new LockingTable<>(opening, settings);
        table.processor.storeOpening(settings.openings());
        return table;
    }

    @Override
    public int players() {
        return state().players();
    }

    @Override
    public String rules() {
        return journal.rules().text();
    }

    @Override
    public long version() {
        return history.now().version();
    }

    @Override
    public List<Seat> awaiting() {
        return state().awaiting();
    }

    @Override
    public boolean isOver() {
        return state().isOver();
    }

    @Override
    public Optional<Outcome> outcome() {
        return state().outcome();
    }

    @Override
    public V view(Viewer viewer) {
        requirePresent(viewer);
        return state().view(viewer);
    }

    @Override
    public Result<E> submit(Seat seat, C command) {
        return submit(Request.of(seat, command));
    }

    @Override
    public Result<E> submit(Request<? extends C> request) {
        requirePresent(request.seat());
        return changeThenDeliver(() -> processor.submit(request));
    }

    @Override
    public List<Result<E>> submitTogether(List<? extends Request<? extends C>> claims) {
        List<Request<? extends C>> all = List.copyOf(claims);
        all.forEach(claim -> requirePresent(claim.seat()));
        if (all.stream().map(Request::seat).distinct().count() < all.size()) {
            throw new IllegalArgumentException("a seat may have only one of the claims");
        }
        return changeThenDeliver(() -> processor.submitTogether(all));
    }

    @Override
    public Result<E> timeOut(Seat seat, long armedAt) {
        requirePresent(seat);
        return changeThenDeliver(() -> processor.timeOut(seat, armedAt));
    }

    @Override
    public Result<E> abort() {
        return changeThenDeliver(processor::abort);
    }

    @Override
    public void catchUp(List<String> lines) {
        List<String> all = List.copyOf(lines);
        changeThenDeliver(() -> {
            processor.catchUp(all);
            return all;
        });
    }

    @Override
    public Update<E, V> updateAt(Viewer viewer, long version) {
        requirePresent(viewer);
        if (version < 0 || version > version()) {
            throw new IllegalArgumentException("the table has versions 0 to " + version() + ", not " + version);
        }
        return locked(() -> history.update(viewer, history.at((int) version)));
    }

    @Override
    public List<Update<E, V>> updatesSince(Viewer viewer, long version) {
        requirePresent(viewer);
        if (version < -1) {
            throw new IllegalArgumentException("-1 is before the opening, and " + version + " is no version");
        }
        return locked(() -> history.updatesSince(viewer, version));
    }

    @Override
    public Subscription subscribe(Viewer viewer, Consumer<? super Update<E, V>> listener) {
        return changeThenDeliver(() -> listen(viewer, version() - 1, listener));
    }

    @Override
    public Subscription subscribe(Viewer viewer, long version, Consumer<? super Update<E, V>> listener) {
        return changeThenDeliver(() -> listen(viewer, version, listener));
    }

    private Subscription listen(Viewer viewer, long after, Consumer<? super Update<E, V>> listener) {
        return listeners.add(viewer, after, updatesSince(viewer, after), requireNonNull(listener, "listener"));
    }

    @Override
    public Subscription seat(Seat seat, Bot<C, E, V> bot) {
        requirePresent(seat);
        requireNonNull(bot, "bot");
        return changeThenDeliver(() -> bots.seatToMoveAtOnce(seat, bot));
    }

    private void moveBotsAtOnce() {
        VersionedState<C, E, V> now = history.now();
        // Whoever moved while a bot was thinking found it busy, so this thread must ask it again.
        if (!bots.moveAtOnce(now.version(), now.state().awaiting()) && version() != now.version()) {
            listeners.whenIdle(this::moveBotsAtOnce);
        }
    }

    public BotSeats<C, E, V> bots() {
        return bots;
    }

    /** Returns the seats that are still in the game, or that it waits for all the same. */
    public List<Seat> seatsInPlay() {
        GameState<C, E, V> state = state();
        return IntStream.range(0, state.players())
                .mapToObj(Seat::of)
                .filter(seat -> state.isIn(seat) || state.awaiting().contains(seat))
                .toList();
    }

    /** Returns a request's first result, if it is a retry of one that was played. It plays nothing. */
    public Optional<Result<E>> repeatOf(Request<? extends C> request) {
        requirePresent(request.seat());
        return locked(() -> Optional.<Result<E>>ofNullable(RequestChecks.check(request, history)))
                .filter(Result.Accepted.class::isInstance);
    }

    public void watch(WriteWatcher watcher) {
        locked(() -> {
            processor.watch(watcher);
            return watcher;
        });
    }

    /**
     * Times a seat out if the table still has this version. Returns false, and plays nothing, if that would end the
     * game.
     */
    public boolean timeOutUnlessItEnds(Seat seat, long version) {
        return changeThenDeliver(() -> version() != version || processor.timeOutUnlessItEnds(seat));
    }

    /** Aborts the game if the table still has this version, so that a move which arrives just in time saves it. */
    public void abortAt(long version) {
        changeThenDeliver(
                () -> version() == version ? Optional.of(processor.abort().orThrow()) : Optional.empty());
    }

    @Override
    public String save() {
        return locked(journal::save);
    }

    private <T> T changeThenDeliver(Supplier<T> change) {
        if (lock.isHeldByCurrentThread()) {
            throw new IllegalStateException("a store or a random source must not call back into its table");
        }
        long before = version();
        T result = locked(change);
        if (bots.wantToMoveAtOnce(version() != before)) {
            listeners.whenIdle(this::moveBotsAtOnce);
        }
        listeners.deliver();
        return result;
    }

    private <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    private GameState<C, E, V> state() {
        return history.now().state();
    }

    private void requirePresent(Viewer viewer) {
        Seats.requirePresent(viewer, players());
    }

    @Override
    public String toString() {
        return "Table[" + history.game().name() + ", " + players() + " players, version " + version() + "]";
    }
}
