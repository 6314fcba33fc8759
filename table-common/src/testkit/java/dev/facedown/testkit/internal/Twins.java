package dev.facedown.testkit.internal;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.testkit.GameUnderTest;
import dev.facedown.testkit.internal.Playthrough.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/**
 * Plays two games that differ only in what one viewer may not know, and compares all that the viewer is given.
 *
 * <p>A comparison ends when the rules show the viewer a difference. So that late parts of a game are tested too, some
 * twins begin to differ late, and some differ in one secret only.
 */
public final class Twins<C, E, V> {
    /** A game gets more twins until this many versions have been compared, so a short game gets many. */
    private static final int ENOUGH_VERSIONS = 40;

    private static final int MAX_TWINS = 20;

    /** How often to look for a draw that can change without the viewer's being shown anything else. */
    private static final int TRIES = 8;

    private final GameUnderTest<C, E, V> subject;
    private final Playthrough<C, E, V> original;
    private final Random random;
    private final Viewer viewer;
    private final int firstChange;
    private final boolean keepsChanging;
    private final RandomSource luck;
    private final WatchedTable<C, E, V> first;
    private String firstDifference = "";
    private int compared;

    private Twins(GameUnderTest<C, E, V> subject, Playthrough<C, E, V> original, Random random) {
        this.subject = subject;
        this.original = original;
        this.random = random;
        viewer = original.viewers().get(random.nextInt(original.viewers().size()));
        firstChange = random.nextBoolean() ? 0 : random.nextInt(original.turns.size() + 1);
        keepsChanging = random.nextBoolean();
        luck = original.luck();
        first = new WatchedTable<>(subject, original, luck);
    }

    /** Compares a game with some twins, and returns at how many versions their secrets differed. */
    public static <C, E, V> int compare(GameUnderTest<C, E, V> subject, Playthrough<C, E, V> original) {
        Random random = Playthrough.random(~original.seed);
        int compared = 0;
        for (int count = 0; count < MAX_TWINS && compared < ENOUGH_VERSIONS; count++) {
            Twins<C, E, V> twins = new Twins<>(subject, original, random);
            twins.luckForTwin(draws -> new WatchedTable<>(subject, original, draws).events)
                    .ifPresent(draws -> twins.playBeside(new WatchedTable<>(subject, original, draws)));
            compared += twins.compared;
        }
        return compared;
    }

    private void playBeside(WatchedTable<C, E, V> second) {
        compareWith(second);
        for (Turn<C> turn : original.turns) {
            first.play(turn, luck);
            Turn<C> twin = twinOf(turn, second);
            // The same command may be illegal in the twin, as when it plays a card that the twin's seat lacks.
            boolean played = mayChange()
                    ? tryToPlay(twin, second) || tryToPlay(turn, second)
                    : tryToPlay(turn, second) || tryToPlay(twin, second);
            if (!played) {
                return;
            }
            compareWith(second);
        }
    }

    private boolean mayChange() {
        return first.table.version() >= firstChange && (keepsChanging || firstDifference.isEmpty());
    }

    private Turn<C> twinOf(Turn<C> turn, WatchedTable<C, E, V> second) {
        Seat seat = turn.seat();
        C command = turn.command();
        return seat == null || command == null
                ? turn
                : new Turn<>(seat, subject.twin(command, seat, second.table.view(seat), viewer, random), turn.id());
    }

    /** Plays a turn in the twin, unless it is illegal there or would show the viewer something else. */
    private boolean tryToPlay(Turn<C> turn, WatchedTable<C, E, V> second) {
        if (step(second.state, turn, random::nextInt) instanceof Step.Rejected) {
            return false;
        }
        Optional<RandomSource> draws =
                luckForTwin(trial -> step(second.state, turn, trial).orThrow().events());
        draws.ifPresent(source -> second.play(turn, source));
        return draws.isPresent();
    }

    private Step<? extends GameState<C, E, V>, E> step(GameState<C, E, V> state, Turn<C> turn, RandomSource draws) {
        Seat seat = turn.seat();
        C command = turn.command();
        if (seat == null) {
            return state.abort();
        }
        return command == null ? state.timeOut(seat, draws) : state.play(seat, command, draws);
    }

    /**
     * Returns the first game's latest draws with one of them changed, or else unchanged, such that the twin's move
     * shows the viewer the same. Returns nothing if the rules tell the games apart either way.
     */
    private Optional<RandomSource> luckForTwin(Function<RandomSource, List<E>> move) {
        List<Integer> known = first.draws;
        for (int left = known.isEmpty() || !mayChange() ? 0 : TRIES; left >= 0; left--) {
            int changed = left == 0 ? -1 : random.nextInt(known.size());
            List<Integer> draws = new ArrayList<>();
            List<E> events = move.apply(bound -> {
                int n = draws.size();
                boolean same = n != changed && n < known.size() && known.get(n) < bound;
                draws.add(same ? known.get(n) : random.nextInt(bound));
                return draws.get(n);
            });
            if (shown(events).equals(shown(first.events))) {
                return Optional.of(RandomSource.scripted(
                        draws.stream().mapToInt(Integer::intValue).toArray()));
            }
        }
        return Optional.empty();
    }

    private List<?> shown(List<E> events) {
        return events.stream()
                .flatMap(event -> subject.shows(event, viewer).stream())
                .toList();
    }

    private void compareWith(WatchedTable<C, E, V> second) {
        if (first.hasTheSameSecretsAs(second)) {
            return;
        }
        long version = first.table.version();
        if (firstDifference.isEmpty()) {
            firstDifference =
                    "at version %d, with %s against %s".formatted(version, first.eventsAsJson(), second.eventsAsJson());
        }
        compared++;
        Playthrough.within("version " + version, () -> {
            List<C> commands = subject.commandsToTry(first.table.view(viewer), random);
            assertSame(
                    first.given(viewer, commands),
                    second.given(viewer, commands),
                    "This is a leak, unless the rules show it to that viewer and shows() leaves it out.");
            assertSame(first.printed(), second.printed(), "A toString may show only what a spectator knows.");
        });
    }

    private void assertSame(Map<String, Object> inFirst, Map<String, Object> inSecond, String advice) {
        inFirst.forEach((what, value) -> {
            if (!Objects.equals(value, inSecond.get(what))) {
                throw new AssertionError(
                        """
                        %s can tell two games apart by %s.
                          one game: %s
                          its twin: %s
                        The games' secrets first differed %s.
                        %s""".formatted(viewer, what, value, inSecond.get(what), firstDifference, advice));
            }
        });
    }
}
