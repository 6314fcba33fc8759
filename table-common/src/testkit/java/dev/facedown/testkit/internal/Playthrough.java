package dev.facedown.testkit.internal;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.GameJson;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import dev.facedown.testkit.GameUnderTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One whole game that follows from a seed: its set-up, its style of play, and the odd time-out or resignation. */
public final class Playthrough<C, E, V> {
    private static final Codec<List<Json>> EVENTS_OF_LINE =
            Codecs.object("Line", f -> f.field("events", Codecs.JSON.list(), events -> events));

    public final Table<C, E, V> table;
    public final List<Turn<C>> turns;
    public final long seed;

    private final GameUnderTest<C, E, V> subject;

    /** A command, a time-out (no command) or an abort (no seat). */
    public record Turn<C>(
            @Nullable Seat seat,
            @Nullable C command,
            @Nullable String id) {
        public <E> Result<E> playAt(Table<C, E, ?> table) {
            if (seat == null) {
                return table.abort();
            }
            return command == null ? table.timeOut(seat, table.version()) : table.submit(request());
        }

        public Request<C> request() {
            return Request.<C>of(requireNonNull(seat), requireNonNull(command)).withId(requireNonNull(id));
        }
    }

    public Playthrough(GameUnderTest<C, E, V> subject, long seed) {
        this.subject = subject;
        this.seed = seed;
        Random random = random(seed);
        table = subject.newTable(random).random(luck()).open();
        turns = playOn(subject, table, random);
    }

    /** Runs a check on each of the subject's games, and names the game in any failure. */
    public static <C, E, V> void checkEach(GameUnderTest<C, E, V> subject, Consumer<Playthrough<C, E, V>> check) {
        if (subject.games() < 1) {
            throw new AssertionError("games() must be at least 1, or nothing is tested");
        }
        LongStream.range(0, subject.games())
                .forEach(seed -> within("seed " + seed, () -> check.accept(new Playthrough<>(subject, seed))));
    }

    /** Runs a check on the state at each version, and names the version in any failure. */
    public void checkEachState(Consumer<GameState<C, E, V>> check) {
        List<GameState<C, E, V>> states = states();
        IntStream.range(0, states.size())
                .forEach(version -> within("version " + version, () -> check.accept(states.get(version))));
    }

    static void within(String place, Runnable check) {
        try {
            check.run();
        } catch (AssertionError failure) {
            throw new AssertionError(place + ": " + failure.getMessage(), failure);
        } catch (RuntimeException failure) {
            throw new AssertionError(place + ": " + failure, failure);
        }
    }

    /** Neighbouring seeds start {@link Random} off alike, so the seed is scrambled first. */
    public static Random random(long seed) {
        return new Random(RandomSource.seeded(seed).nextInt(Integer.MAX_VALUE));
    }

    /** Plays a table to its end, and returns the turns. */
    public static <C, E, V> List<Turn<C>> playOn(GameUnderTest<C, E, V> subject, Table<C, E, V> table, Random random) {
        Players<C, V> players = new Players<>(
                table,
                subject.playStyle(random),
                subject.type().resignCommand(),
                random.nextBoolean() ? 1000 : 25,
                random);
        List<Turn<C>> turns = new ArrayList<>();
        while (!table.isOver()) {
            within(
                    "version " + table.version(),
                    () -> turns.add(turns.size() < subject.maxMoves() ? players.move() : players.must(null, null)));
        }
        return turns;
    }

    private record Players<C, V>(
            Table<C, ?, V> table, Function<V, List<C>> style, Optional<C> resign, int mishapOdds, Random random) {

        Turn<C> move() {
            List<Seat> awaiting = table.awaiting();
            if (awaiting.isEmpty()) {
                throw new AssertionError("the game is not over, but it awaits nobody");
            }
            Seat awaited = awaiting.get(random.nextInt(awaiting.size()));
            Seat anyone = Seat.of(random.nextInt(table.players()));
            if (random.nextInt(mishapOdds) < 2) {
                return must(awaited, null);
            }
            if (random.nextInt(mishapOdds * 2) == 0 && resign.isPresent()) {
                return must(awaited, resign.get());
            }
            Optional<Turn<C>> interruption = awaiting.contains(anyone) ? Optional.empty() : firstLegal(anyone);
            return interruption
                    .or(() -> firstLegal(awaited))
                    .orElseThrow(() -> new AssertionError(awaited + " is awaited, but has no legal command to try"));
        }

        private Optional<Turn<C>> firstLegal(Seat seat) {
            for (C command : style.apply(table.view(seat))) {
                Turn<C> turn = turn(seat, command);
                if (turn.playAt(table) instanceof Result.Accepted) {
                    return Optional.of(turn);
                }
            }
            return Optional.empty();
        }

        Turn<C> must(@Nullable Seat seat, @Nullable C command) {
            Turn<C> turn = turn(seat, command);
            turn.playAt(table).orThrow();
            return turn;
        }

        private Turn<C> turn(@Nullable Seat seat, @Nullable C command) {
            return new Turn<>(seat, command, command == null ? null : "move " + table.version());
        }
    }

    /** Returns a builder for the same game again, with the same luck. */
    public Table.Builder<C, E, V> builder() {
        return subject.newTable(random(seed)).random(luck());
    }

    public RandomSource luck() {
        return RandomSource.seeded(seed);
    }

    public List<Seat> seats() {
        return IntStream.range(0, table.players()).mapToObj(Seat::of).toList();
    }

    public List<Viewer> viewers() {
        return Stream.concat(Stream.of(Viewer.spectator()), seats().stream()).toList();
    }

    /** Returns the unredacted events of each version, as the journal has them. */
    public List<List<E>> events() {
        GameJson<C, E, V> json = subject.type().json();
        return table.save().lines().map(line -> events(json, line)).toList();
    }

    static <E> List<E> events(GameJson<?, E, ?> json, String line) {
        return EVENTS_OF_LINE.readKnown(Json.parse(line)).stream()
                .map(event -> json.readEvent(event.text()))
                .toList();
    }

    /** Returns the state at each version. */
    public List<GameState<C, E, V>> states() {
        List<GameState<C, E, V>> states = new ArrayList<>();
        states.add(subject.game().state(Save.of(table.save()).withVersion(0)));
        for (List<E> events : events().subList(1, turns.size() + 1)) {
            states.add(applied(states.get(states.size() - 1), events));
        }
        return states;
    }

    public static <C, E, V> GameState<C, E, V> applied(GameState<C, E, V> before, List<E> events) {
        GameState<C, E, V> state = before;
        for (E event : events) {
            state = state.apply(event);
        }
        return state;
    }
}
