package dev.facedown.suites;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One whole game that follows from a seed: its set-up, its style of play, and the odd time-out or resignation. */
public final class Playthrough<C, E, V> {
    /** A game that runs longer is aborted, which keeps the suites quick and covers aborting too. */
    private static final int LONGEST = 250;

    public final Subject.SetUp setUp;
    public final Table<C, E, V> table;
    public final List<Turn<C>> turns = new ArrayList<>();

    private final Subject<C, E, V> subject;
    private final long seed;

    /** A command, a time-out (no command) or an abort (no seat). */
    public record Turn<C>(Seat seat, C command, String id) {
        public <E> Result<E> playAt(Table<C, E, ?> table) {
            if (seat == null) {
                return table.abort();
            }
            return command == null ? table.timeOut(seat, table.version()) : table.submit(request());
        }

        public Request<C> request() {
            return Request.of(seat, command).withId(id);
        }

        Turn<C> with(C other) {
            return new Turn<>(seat, other, id);
        }
    }

    public Playthrough(Subject<C, E, V> subject, long seed) {
        this.subject = subject;
        this.seed = seed;
        Random random = random(seed);
        setUp = subject.setUp(random);
        table = builder().open();
        playOn(subject, table, random, turns);
    }

    /** Neighbouring seeds start {@link Random} off alike, so the seed is scrambled first. */
    public static Random random(long seed) {
        return new Random(RandomSource.seeded(seed).nextInt(Integer.MAX_VALUE));
    }

    /** Plays a table to its end, and notes each turn. */
    public static <C, E, V> void playOn(
            Subject<C, E, V> subject, Table<C, E, V> table, Random random, List<Turn<C>> turns) {
        Subject.Policy<C, V> policy = subject.policy(random);
        int mishapOdds = random.nextBoolean() ? 1000 : 25;
        while (!table.isOver()) {
            Turn<C> turn = turns.size() < LONGEST
                    ? next(subject, table, policy, mishapOdds, random)
                    : new Turn<>(null, null, null);
            turn.playAt(table).orThrow();
            turns.add(turn);
        }
    }

    private static <C, V> Turn<C> next(
            Subject<C, ?, V> subject,
            Table<C, ?, V> table,
            Subject.Policy<C, V> policy,
            int mishapOdds,
            Random random) {
        String id = "move " + table.version();
        Seat awaited = table.awaiting().get(random.nextInt(table.awaiting().size()));
        Seat anyone = Seat.of(random.nextInt(table.players()));
        if (random.nextInt(mishapOdds) < 2) {
            return new Turn<>(awaited, null, null);
        }
        if (random.nextInt(mishapOdds * 2) == 0) {
            return new Turn<>(awaited, subject.resign(), id);
        }
        Optional<C> interruption =
                table.awaiting().contains(anyone) ? Optional.empty() : policy.choose(table.view(anyone), random);
        return interruption
                .map(command -> new Turn<>(anyone, command, id))
                .orElseGet(() -> new Turn<>(
                        awaited, policy.choose(table.view(awaited), random).orElseThrow(), id));
    }

    /** Returns a builder for the same game again, with the same luck. */
    public Table.Builder<C, E, V> builder() {
        return subject.game().table(setUp.players(), Json.parse(setUp.rules())).random(luck());
    }

    public RandomSource luck() {
        return RandomSource.seeded(seed);
    }

    public List<Seat> seats() {
        return IntStream.range(0, setUp.players()).mapToObj(Seat::of).toList();
    }

    public List<Viewer> viewers() {
        return Stream.concat(Stream.of(Viewer.spectator()), seats().stream()).toList();
    }

    /** Returns the unredacted events of each version, as the journal has them. */
    public List<List<E>> events() {
        return table.save().lines().map(line -> events(subject, line)).toList();
    }

    static <E> List<E> events(Subject<?, E, ?> subject, String line) {
        return Trees.MAPPER
                .readTree(line)
                .get("events")
                .valueStream()
                .map(event -> subject.json().readEvent(event.toString()))
                .toList();
    }

    /** Returns the state at each version. */
    public List<GameState<C, E, V>> states() {
        List<GameState<C, E, V>> states = new ArrayList<>();
        GameState<C, E, V> state = subject.game().state(Save.of(table.save()).withVersion(0));
        states.add(state);
        for (List<E> events : events().subList(1, turns.size() + 1)) {
            for (E event : events) {
                state = state.apply(event);
            }
            states.add(state);
        }
        return states;
    }
}
