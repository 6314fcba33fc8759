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

/** Plays two games that differ only in what one viewer may not know, and compares all that the viewer is given. */
public final class Twins<C, E, V> {
    /** How often to look for a draw that can change without the viewer's being shown anything else. */
    private static final int TRIES = 8;

    private final GameUnderTest<C, E, V> subject;
    private final Playthrough<C, E, V> original;
    private final Random random;
    private final Viewer viewer;
    private final RandomSource luck;
    private final WatchedTable<C, E, V> first;
    private int differing;

    private Twins(GameUnderTest<C, E, V> subject, Playthrough<C, E, V> original) {
        this.subject = subject;
        this.original = original;
        random = Playthrough.random(~original.seed);
        viewer = original.viewers().get(random.nextInt(original.viewers().size()));
        luck = original.luck();
        first = new WatchedTable<>(subject, original, luck);
    }

    /** Compares a game with a twin until the rules tell them apart. Returns at how many versions their secrets differed. */
    public static <C, E, V> int compare(GameUnderTest<C, E, V> subject, Playthrough<C, E, V> original) {
        Twins<C, E, V> twins = new Twins<>(subject, original);
        twins.otherLuck(draws -> new WatchedTable<>(subject, original, draws).events)
                .ifPresent(draws -> twins.playBeside(new WatchedTable<>(subject, original, draws)));
        return twins.differing;
    }

    private void playBeside(WatchedTable<C, E, V> second) {
        compareWith(second);
        for (Turn<C> turn : original.turns) {
            first.play(turn, luck);
            Turn<C> twin = twinOf(turn, second);
            if (step(second.state, twin, random::nextInt) instanceof Step.Rejected) {
                return;
            }
            Optional<RandomSource> draws =
                    otherLuck(trial -> step(second.state, twin, trial).orThrow().events());
            if (draws.isEmpty()) {
                return;
            }
            second.play(twin, draws.get());
            compareWith(second);
        }
    }

    private Turn<C> twinOf(Turn<C> turn, WatchedTable<C, E, V> second) {
        Seat seat = turn.seat();
        C command = turn.command();
        return seat == null || command == null
                ? turn
                : new Turn<>(seat, subject.twin(command, seat, second.table.view(seat), viewer, random), turn.id());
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
    private Optional<RandomSource> otherLuck(Function<RandomSource, List<E>> move) {
        List<Integer> known = first.draws;
        for (int left = known.isEmpty() ? 0 : TRIES; left >= 0; left--) {
            int changed = left == 0 ? -1 : random.nextInt(known.size());
            List<Integer> draws = new ArrayList<>();
            List<E> events = move.apply(bound -> {
                int n = draws.size();
                draws.add(
                        n != changed && n < known.size() && known.get(n) < bound
                                ? known.get(n)
                                : random.nextInt(bound));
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
        Playthrough.within("version " + first.table.version(), () -> {
            List<C> commands = subject.commandsToTry(first.table.view(viewer), random);
            Map<String, Object> inSecond = second.given(viewer, commands);
            first.given(viewer, commands).forEach((what, inFirst) -> {
                if (!Objects.equals(inFirst, inSecond.get(what))) {
                    throw new AssertionError("""
                            %s can tell two games apart by %s.
                              one game: %s
                              its twin: %s
                            If the rules show this to that viewer, return it from shows(). Otherwise a secret leaks.\
                            """.formatted(viewer, what, inFirst, inSecond.get(what)));
                }
            });
        });
        differing += first.state.equals(second.state) ? 0 : 1;
    }
}
